async function load() {
const address = "./page-7c20483ce2.js";
const [glue, first, rest] = await Promise.all([import(address), fetch("page-766e15cea0.wasm"), fetch("rest-efe6d071e0.wasm")]);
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
