// Starts the WebAssembly module, which does everything else.

/**
 * The address in one of the page's preload links.
 * @param {string} id
 * @returns {string}
 */
function address(id) {
  return /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;
}

/** @type {{ default: (options: { module_or_path: string }) => Promise<unknown> }} */
const glue = await import(address("glue"));
await glue.default({ module_or_path: address("wasm") });
