// Hands each of the page's messages to the worker's own instance of the WebAssembly module.

/**
 * @typedef {object} Glue
 * @property {(response: Response) => Promise<void>} load
 * @property {(message: Uint8Array) => Uint8Array} later_answer
 */

/** @returns {Promise<Glue>} */
async function load() {
  const address = "./{{page_js}}";
  /** @type {[Glue, Response, Response]} */
  const [glue, first, rest] = await Promise.all([import(address), fetch("{{page_wasm}}"), fetch("{{rest_wasm}}")]);
  await glue.load(first);
  await glue.load(rest);
  return glue;
}

const loaded = load();

addEventListener("message", async (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  try {
    const glue = await loaded;
    postMessage("started");
    postMessage(glue.later_answer(data));
  } catch {
    postMessage("failed");
  }
});
