// Keeps the site for offline use, in one cache a release.
//
// The page comes from the network whenever that answers, so a new release shows at the next load.
// It names its other files by their hashes, so two releases cannot mix.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "4d293495bd";
/** Every file but the page. */
const FILES = "engines-1c96923f9a.js engines-e66d001c46.wasm icon-192.png icon.svg loader-8c384330ab.js manifest.webmanifest page-2f6f34ae70.js page-8b60ac8953.wasm style-9e72b4e45a.css worker-5643993394.js".split(" ");
const HASHED = /^[\w-]+-[\da-f]{10}\.\w+$/;
/** Milliseconds that the network has to send the page, before the cached one is shown. */
const PATIENCE = 2500;

const { scope } = worker.registration;
/** Other sites may share the origin, and so its caches. */
const PREFIX = `${scope} `;
const CACHE = PREFIX + RELEASE;

/**
 * One of this release's files. Throws if the host has lost it, or has moved on to another release.
 * @param {string} name
 */
async function download(name) {
  const response = await fetch(scope + name, { cache: "no-cache" });
  const text = await response.clone().text();
  // Some hosts answer with the page for any file that they lack.
  const isRight = name ? !/^<!doctype html/i.test(text) : text.includes(RELEASE);
  if (!response.ok || !isRight) throw new Error(`cannot cache ${scope}${name}`);
  // The cached page is for when the server is away, and with it the player count.
  return name ? response : new Response(text.replace(/<meta name="graphe-players".*?>/, ""), response);
}

/** Caches the whole release, or none of it. */
async function precache() {
  if (await caches.match(scope, { cacheName: CACHE, ignoreVary: true })) return;
  // The page goes in last, and so marks a cache as whole.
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

/** Removes the releases that no tab is running. */
async function sweep() {
  for (const name of await caches.keys()) {
    const { installing, waiting } = worker.registration;
    // The next release's cache must not be taken for an old one.
    if (name.startsWith(PREFIX) && name !== CACHE && !installing && !waiting) {
      await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && caches.delete(name));
    }
  }
}

/** @param {Request} request */
async function page(request) {
  const fetched = fetch(request);
  const cached = await caches.match(scope, { cacheName: CACHE, ignoreVary: true }).catch(() => {});
  if (!cached) return fetched;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, cached));
  return Promise.race([fetched.then((fresh) => (fresh.status < 500 ? fresh : cached), () => cached), late]);
}

/**
 * @param {Request} request
 * @param {string} [cacheName] Without it, any release may have the file: an older tab needs its own.
 */
async function file(request, cacheName) {
  return (await caches.match(request, { cacheName, ignoreVary: true }).catch(() => {})) || fetch(request);
}

/**
 * The answer to a request, unless it is none of this site's business.
 * @param {Request} request
 */
function answer(request) {
  if (!request.url.startsWith(scope)) return;
  const [name] = request.url.slice(scope.length).split(/[?#]/);
  // Offline, an empty answer shows no count, and no error in the console.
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

// Each visit sends one. Old tabs may have closed since, or the cache have been cleared.
worker.addEventListener("message", (event) => {
  event.waitUntil(sweep().then(precache).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});
