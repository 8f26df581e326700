"use strict";
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "50f5e889ab";
const FILES = "icon-192.png icon.svg loader-af6e31180c.js manifest.webmanifest page-766e15cea0.wasm page-7c20483ce2.js rest-efe6d071e0.wasm style-43167d886a.css worker-3ee1bd870e.js".split(" ");
const HASHED = /^[\w-]+-[\da-f]{10}\.\w+$/;
const PATIENCE = 2500;
const { scope } = worker.registration;
const PREFIX = `${scope} `;
const CACHE = PREFIX + RELEASE;
async function download(name) {
const response = await fetch(scope + name, { cache: "no-cache" });
const text = await response.clone().text();
const isRight = name ? !/^<!doctype html/i.test(text) : text.includes(RELEASE);
if (!response.ok || !isRight) throw new Error(`cannot cache ${scope}${name}`);
return name ? response : new Response(text.replace(/<meta name="graphe-players".*?>/, ""), response);
}
async function precache() {
if (await caches.match(scope, { cacheName: CACHE, ignoreVary: true })) return;
const names = [...FILES, ""];
const responses = await Promise.all(names.map(download));
try {
const cache = await caches.open(CACHE);
for (const [index, name] of names.entries()) await cache.put(scope + name, responses[index]);
} catch (error) {
await caches.delete(CACHE);
throw error;
}
}
async function sweep() {
for (const name of await caches.keys()) {
const { installing, waiting } = worker.registration;
if (name.startsWith(PREFIX) && name !== CACHE && !installing && !waiting) {
await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && caches.delete(name));
}
}
}
async function page(request) {
const fetched = fetch(request);
const cached = await caches.match(scope, { cacheName: CACHE, ignoreVary: true }).catch(() => {});
if (!cached) return fetched;
const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, cached));
return Promise.race([fetched.then((fresh) => (fresh.status < 500 ? fresh : cached), () => cached), late]);
}
async function file(request, cacheName) {
return (await caches.match(request, { cacheName, ignoreVary: true }).catch(() => {})) || fetch(request);
}
function answer(request) {
if (!request.url.startsWith(scope)) return;
const [name] = request.url.slice(scope.length).split(/[?#]/);
if (/^players(\/[ab])?$/.test(name) && request.mode !== "navigate") {
return fetch(request).catch(() => new Response());
}
if (request.method !== "GET") return;
if (name === "" || name === "index.html") return page(request);
if (HASHED.test(name)) return file(request);
if (FILES.includes(name)) return file(request, CACHE);
}
worker.addEventListener("install", (event) => {
event.waitUntil(precache().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => {
event.waitUntil(worker.clients.claim().then(sweep));
});
worker.addEventListener("message", (event) => {
event.waitUntil(sweep().then(precache).catch(() => {}));
});
worker.addEventListener("fetch", (event) => {
const response = answer(event.request);
if (response) event.respondWith(response);
});
