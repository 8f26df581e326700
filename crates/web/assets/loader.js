// Starts the WebAssembly module, and does what the module cannot: what comes before it, what is
// left when it fails, and keeping the site for offline use. It runs before the first paint.
"use strict";

/**
 * @typedef {object} Glue
 * @property {(options: { module_or_path: Response }) => Promise<unknown>} default
 * @property {() => void} start
 */

/** Milliseconds after which the site is fetched for offline use, even if nobody has played. */
const IDLE_TIME = 8000;

/** In English, then in French. */
const TEXTS = {
  unsupported: [
    "Graphe needs WebAssembly. Turn it on, or use a recent browser.",
    "Graphe a besoin de WebAssembly. Activez-le, ou utilisez un navigateur récent.",
  ],
  unreachable: [
    "Graphe could not be loaded. Check your connection.",
    "Graphe n’a pas pu être chargé. Vérifiez votre connexion.",
  ],
  crashed: [
    "Something went wrong. Your progress is saved.",
    "Une erreur est survenue. Votre progression est enregistrée.",
  ],
  reload: ["Reload", "Recharger"],
  home: ["Home", "Accueil"],
};

const root = document.documentElement;

/**
 * An attribute of one of the elements above this script.
 * @param {string} id
 * @param {string} name
 */
function attribute(id, name) {
  return String(/** @type {Element} */ (document.getElementById(id)).getAttribute(name));
}

/**
 * What the player chose in the settings, if anything.
 * @param {string} name
 */
function setting(name) {
  try {
    const found = String(localStorage.getItem("graphe.settings")).match(`\n${name} (\\w+)`);
    return found && found[1];
  } catch {
    return null;
  }
}

function isFrench() {
  const tags = [setting("language") || "", ...navigator.languages];
  return /^fr/.test(tags.find((tag) => /^(en|fr)\b/.test(tag)) || "");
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
 * @param {string[]} problem
 * @param {unknown} [cause] What was thrown: for a panic, its message and its place.
 */
function fail(problem, cause) {
  if (document.querySelector(".failure")) return;
  const language = Number(isFrench());
  const reload = () => location.reload();
  const ways = [element("button", { className: "button primary", onclick: reload }, TEXTS.reload[language])];
  if (problem === TEXTS.crashed) {
    ways.push(element("a", { className: "button", href: "./" }, TEXTS.home[language]));
  }
  const main = element(
    "main",
    { className: "splash failure" },
    element("h1", {}, "Graphe"),
    element("p", { role: "alert" }, problem[language]),
    element("div", { className: "row" }, ...ways),
  );
  if (problem === TEXTS.crashed) main.append(element("pre", { className: "cause", lang: "en" }, String(cause)));
  root.lang = language ? "fr" : "en";
  document.body.textContent = "";
  document.body.append(main);
  ways[0].focus();
  // The module's state can no longer be trusted, so its listeners must hear nothing more.
  addEventListener("hashchange", reload, true);
  for (const type of ["keydown", "hashchange"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  }
}

/**
 * A panic, a trap or any other exception that goes through the module leaves it broken, unlike one
 * from a browser extension.
 * @param {ErrorEvent} event
 */
function onError({ error }) {
  const stack = String(error && error.stack);
  const isOurs = [attribute("glue", "href"), attribute("wasm", "href")].some((name) => stack.includes(name));
  if (isOurs || error instanceof WebAssembly.RuntimeError) fail(TEXTS.crashed, error);
}

/** Has the service worker cache the site, once that can no longer delay the first move. */
function keepForOffline() {
  // Both exist only over HTTPS and on loopback.
  const { serviceWorker, locks } = navigator;
  if (!serviceWorker || !locks) return;
  // The service worker keeps a release's cache for as long as a tab holds the lock of that name.
  const cache = `${new URL(".", location.href)} ${attribute("release", "content")}`;
  locks.request(cache, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  new Promise((resolve) => {
    setTimeout(resolve, IDLE_TIME);
    for (const type of ["pointerup", "keyup"]) {
      addEventListener(type, ({ target }) => {
        if (target instanceof Element && target.closest(".surface")) resolve(type);
      }, true);
    }
  })
    .then(() => serviceWorker.register("service-worker.js"))
    // Waking a service worker that is being replaced would hold up the next for minutes.
    .then(({ active, installing, waiting }) => active && !installing && !waiting && active.postMessage("tidy"))
    // Where storage is forbidden, the games still work online.
    .catch(() => {});
}

async function start() {
  if (typeof WebAssembly !== "object") return fail(TEXTS.unsupported);
  let problem = TEXTS.unreachable;
  try {
    /** @type {Glue} */
    const glue = await import(`./${attribute("glue", "href")}`);
    const response = await fetch(attribute("wasm", "href"));
    if (!response.ok) return fail(problem);
    problem = TEXTS.crashed;
    await glue.default({ module_or_path: response });
    glue.start();
  } catch (error) {
    console.error(error);
    if (error instanceof WebAssembly.CompileError) problem = TEXTS.unsupported;
    // The download was cut short.
    if (error instanceof TypeError) problem = TEXTS.unreachable;
    return fail(problem, error);
  }
  addEventListener("error", onError);
  keepForOffline();
}

root.dataset.theme = setting("theme") || (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark");
addEventListener("DOMContentLoaded", start);
