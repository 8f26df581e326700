"use strict";
const IDLE_TIME = 8000;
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
function attribute(id, name) {
return String(/** @type {Element} */ (document.getElementById(id)).getAttribute(name));
}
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
function element(tag, properties, ...children) {
const made = Object.assign(document.createElement(tag), properties);
made.append(...children);
return made;
}
function fail(problem) {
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
root.lang = language ? "fr" : "en";
document.body.textContent = "";
document.body.append(main);
ways[0].focus();
addEventListener("hashchange", reload, true);
for (const type of ["keydown", "hashchange"]) {
addEventListener(type, (event) => event.stopImmediatePropagation(), true);
}
}
function onError({ error }) {
const stack = String(error && error.stack);
const isOurs = [attribute("glue", "href"), attribute("wasm", "href"), attribute("rest", "content")].some((name) => stack.includes(name));
if (isOurs || error instanceof WebAssembly.RuntimeError) fail(TEXTS.crashed);
}
function keepForOffline() {
const { serviceWorker, locks } = navigator;
if (!serviceWorker || !locks) return;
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
.then(({ active, installing, waiting }) => active && !installing && !waiting && active.postMessage("tidy"))
.catch(() => {});
}
async function load(address, run) {
let problem = TEXTS.unreachable;
try {
const glue = await import(`./${attribute("glue", "href")}`);
const response = await fetch(address);
if (response.ok) {
problem = TEXTS.crashed;
await glue.load(response);
if (document.querySelector(".failure")) return false;
run(glue);
return true;
}
} catch (error) {
console.error(error);
if (error instanceof WebAssembly.CompileError) problem = TEXTS.unsupported;
if (error instanceof TypeError) problem = TEXTS.unreachable;
}
fail(problem);
return false;
}
async function start() {
if (typeof WebAssembly !== "object") return fail(TEXTS.unsupported);
let rest;
const loadRest = () => {
rest = rest || load(attribute("rest", "content"), (glue) => glue.later_arrived());
};
if (!(await load(attribute("wasm", "href"), (glue) => glue.start(loadRest)))) return;
addEventListener("error", onError);
keepForOffline();
}
root.dataset.theme = setting("theme") || (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark");
addEventListener("DOMContentLoaded", start);
