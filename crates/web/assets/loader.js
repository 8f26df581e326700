// Starts the WebAssembly module, and does what the module cannot: what comes before it, what is
// left when it fails, and keeping the site for offline use. It runs before the first paint.
"use strict";

/**
 * @typedef {object} Glue
 * @property {(options: { module_or_path: Response }) => Promise<unknown>} default
 * @property {() => unknown} start
 */

/** @typedef {"unsupported" | "outdated" | "unreachable" | "crashed"} Problem */
/** @typedef {Record<Problem | "tag" | "reload" | "home", string>} Words */

const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

const root = document.documentElement;

/** @type {(() => Promise<void>) | undefined} Only the single file has this. */
const unpackFiles = Reflect.get(window, "unpack");

/**
 * One of the elements above this script.
 * @param {string} id
 */
function byId(id) {
  return /** @type {Element} */ (document.getElementById(id));
}

/**
 * @param {string} id
 * @param {string} name
 */
function attribute(id, name) {
  return String(byId(id).getAttribute(name));
}

/**
 * What the player chose in the settings, if anything.
 * @param {string} name
 */
function setting(name) {
  try {
    // Earlier releases kept all the settings here, until the module has moved them.
    const look = localStorage.getItem("graphe.look") ?? localStorage.getItem("graphe.settings");
    return look?.match(`(?:^|\n)${name} ([\\w-]+)`)?.[1];
  } catch {
    return undefined;
  }
}

/** The words of the player's language, as the module would choose it. */
function chooseWords() {
  /** @type {Words[]} */
  const languages = JSON.parse(String(byId("words").textContent));
  const named = (/** @type {string} */ wanted) => languages.find(({ tag }) => tag.toLowerCase() === wanted.toLowerCase());
  const tags = [setting("language") ?? "", ...navigator.languages];
  return tags.map((tag) => named(tag) ?? named(tag.split("-")[0])).find(Boolean) ?? languages[0];
}

/** Colours the page, and the browser's bars, as the module will. */
function applyTheme() {
  root.dataset.theme = setting("theme") ?? (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark");
  byId("theme-color").setAttribute("content", getComputedStyle(root).getPropertyValue("--sky").trim());
}

/**
 * @param {string} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Replaces the page with what went wrong, and the ways back.
 * @param {Problem} problem
 * @param {unknown} [cause] What was thrown: for a panic, its message and its place.
 */
function fail(problem, cause) {
  if (document.querySelector(".failure")) return;
  const words = chooseWords();
  const reload = () => location.reload();
  const button = element("button", { className: "button primary", onclick: reload }, words.reload);
  const ways = element("div", { className: "row" }, button);
  const main = element(
    "main",
    { className: "splash failure" },
    element("h1", {}, "Graphe"),
    element("p", { role: "alert" }, words[problem]),
    ways,
  );
  if (problem === "crashed") {
    ways.append(element("a", { className: "button", href: location.pathname }, words.home));
    main.append(element("pre", { className: "cause", lang: "en" }, String(cause)));
  }
  root.lang = words.tag;
  document.body.textContent = "";
  document.body.append(main);
  button.focus();
  // The module's state can no longer be trusted, so its listeners must hear nothing more.
  addEventListener("hashchange", reload, true);
  for (const type of ["keydown", "hashchange", "storage", "visibilitychange", "pagehide", "offline-ready"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  }
}

/**
 * A panic, a trap or any other exception that goes through the module leaves it broken, unlike one
 * from a browser extension.
 * @param {ErrorEvent} event
 */
function onError({ error }) {
  const stack = String(error?.stack);
  const isOurs = ["glue", "wasm"].some((id) => stack.includes(attribute(id, "href")));
  if (isOurs || error instanceof WebAssembly.RuntimeError) fail("crashed", error);
}

/** Safari 15 has WebAssembly, but refuses to compile it under the site's security policy. */
function compilesWebAssembly() {
  try {
    return Boolean(new WebAssembly.Instance(new WebAssembly.Module(EMPTY_MODULE)));
  } catch {
    return false;
  }
}

/**
 * The worker imports a module, which came to browsers with module workers. Only a browser that has
 * those reads their `type`. Throwing there starts none.
 */
function hasModuleWorkers() {
  const asked = new Error();
  try {
    new Worker("data:,", {
      /** @returns {WorkerType} */
      get type() {
        throw asked;
      },
    }).terminate();
    return false;
  } catch (error) {
    return error === asked;
  }
}

function isRecentEnough() {
  const classes = ["HTMLDialogElement", "PointerEvent", "ResizeObserver"];
  if (unpackFiles) classes.push("DecompressionStream");
  return classes.every((name) => name in window) && compilesWebAssembly() && hasModuleWorkers();
}

/** Has the service worker cache the site, and tells the page once the copy is whole. */
async function keepForOffline() {
  // Both exist only over HTTPS and on loopback.
  const { serviceWorker, locks } = navigator;
  if (!serviceWorker || !locks || unpackFiles) return;
  const scope = new URL(".", location.href).href;
  const cacheName = `${scope} ${attribute("release", "content")}`;
  // The service worker keeps a release's cache for as long as a tab holds the lock of that name.
  locks.request(cacheName, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

  const tellIfWhole = async () => {
    const isWhole = await caches.match(scope, { cacheName, ignoreVary: true }).catch(() => {});
    if (!isWhole || root.dataset.offline) return;
    root.dataset.offline = "ready";
    dispatchEvent(new Event("offline-ready"));
  };
  serviceWorker.onmessage = tellIfWhole;
  if (serviceWorker.controller) tellIfWhole();

  const registration = await serviceWorker.register("service-worker.js");
  if (!registration.active) return;
  // Waking a service worker that is being replaced would hold up the next for minutes.
  await registration.update().catch(() => {});
  if (!registration.installing && !registration.waiting) registration.active.postMessage("tidy");
}

/**
 * Keeps the browser's offer to install the site, which may come before the module has started, for
 * the page's own button. The browser takes one answer to each offer.
 * @param {Event & { prompt?: () => void }} offer
 */
function keepInstallOffer(offer) {
  offer.preventDefault();
  root.dataset.install = "offered";
  const accept = () => {
    if (root.dataset.install) offer.prompt?.();
    delete root.dataset.install;
  };
  Object.assign(window, { install: accept });
}

async function start() {
  if (typeof WebAssembly !== "object") return fail("unsupported");
  if (!isRecentEnough()) return fail("outdated");
  /** @type {Problem} */
  let problem = "unreachable";
  try {
    await unpackFiles?.();
    const address = new URL(attribute("glue", "href"), location.href).href;
    // WebKit remembers that a preloaded script failed, even after a reload.
    /** @type {Glue} */
    const glue = await import(address).catch(() => import(`${address}?again`));
    const response = await fetch(attribute("wasm", "href"));
    if (!response.ok) return fail(problem);
    problem = "crashed";
    await glue.default({ module_or_path: response });
    await glue.start();
  } catch (error) {
    console.error(error);
    if (error instanceof WebAssembly.CompileError) problem = "outdated";
    // The download was cut short.
    if (error instanceof TypeError) problem = "unreachable";
    return fail(problem, error);
  }
  addEventListener("error", onError);
  // The first move has all that it needs, so the line is free. Where storage is forbidden, the
  // games still work online.
  keepForOffline().catch(() => {});
}

applyTheme();
addEventListener("beforeinstallprompt", keepInstallOffer);
addEventListener("appinstalled", () => delete root.dataset.install);
addEventListener("DOMContentLoaded", start);
