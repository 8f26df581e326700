// Hands each of the page's messages to the module that holds the solvers and the generators.
"use strict";

/**
 * @typedef {object} Glue
 * @property {(options: { module_or_path: Response }) => Promise<unknown>} default
 * @property {(message: Uint8Array) => Uint8Array} answer
 */

/** @returns {Promise<Glue>} */
async function load() {
  const address = "./{{engines_js}}";
  /** @type {[Glue, Response]} */
  const [glue, response] = await Promise.all([import(address), fetch("./{{engines_wasm}}")]);
  await glue.default({ module_or_path: response });
  return glue;
}

const loaded = load();

addEventListener("message", async (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  try {
    const glue = await loaded;
    postMessage("started");
    postMessage(glue.answer(data));
  } catch (error) {
    console.error(error);
    postMessage("failed");
  }
});
