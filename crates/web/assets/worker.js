// Hands each of the page's messages to the worker's WebAssembly module.

/**
 * @typedef {object} Glue
 * @property {(options: { module_or_path: string }) => Promise<unknown>} default
 * @property {(message: Uint8Array) => Uint8Array} answer
 */

/** @returns {Promise<Glue>} */
async function load() {
  const address = "./{{worker_js}}";
  /** @type {Glue} */
  const glue = await import(address);
  await glue.default({ module_or_path: "{{worker_wasm}}" });
  return glue;
}

const loaded = load();

addEventListener("message", async (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  try {
    const glue = await loaded;
    postMessage("started");
    postMessage(glue.answer(data));
  } catch {
    postMessage("failed");
  }
});
