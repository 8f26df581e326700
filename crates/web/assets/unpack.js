// Only the single file has this script. It gives addresses to the files that the page holds, so
// that the loader, the module and the worker find them as they do on a site.
"use strict";

Object.assign(window, {
  async unpack() {
    const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
    // Before any screen is drawn, the page is a template for further files.
    const template = new Blob([document.documentElement.outerHTML]);

    /**
     * @param {string} id
     * @param {string} type
     */
    async function inflate(id, type) {
      const { body } = await fetch(`data:;base64,${byId(id).textContent}`);
      const contents = body?.pipeThrough(new DecompressionStream("deflate"));
      return new Blob([await new Response(contents).arrayBuffer()], { type });
    }

    /**
     * A page on a disk has no origin to share with its worker, which may then not read its blobs.
     * @param {Blob} blob
     * @returns {Promise<string>}
     */
    function dataAddress(blob) {
      return new Promise((resolve, reject) => {
        const reader = new FileReader();
        reader.onload = () => resolve(String(reader.result));
        reader.onerror = reject;
        reader.readAsDataURL(blob);
      });
    }

    const [script, wasm] = ["text/javascript", "application/wasm"];
    let worker = await (await inflate("worker-js", script)).text();
    for (const [id, type] of [["engines-js", script], ["engines-wasm", wasm]]) {
      worker = worker.replace(`./${byId(id).dataset.file}`, await dataAddress(await inflate(id, type)));
    }
    byId("worker").setAttribute("content", URL.createObjectURL(new Blob([worker], { type: script })));
    byId("single-file").setAttribute("content", URL.createObjectURL(template));
    byId("glue").setAttribute("href", URL.createObjectURL(await inflate("page-js", script)));
    byId("wasm").setAttribute("href", URL.createObjectURL(await inflate("page-wasm", wasm)));
  },
});
