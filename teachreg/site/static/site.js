// Changes page without restarting Python, marks progress in the contents, and registers the offline worker.

import { startComponents } from "./components.js";
import { lessonCounts } from "./python.js";

const ROOT = new URL("../", import.meta.url);
// The last two lead to the front page, and on the front page itself they lead nowhere.
const SWAPPED = ["article", ".related-pages", ".sidebar-tree", ".sidebar-brand", ".header-center"];
let currentPath = location.pathname;

function markProgress() {
  for (const link of document.querySelectorAll(":is(.sidebar-tree, .toctree-wrapper) a")) {
    const [done, questions, toRevisit] = lessonCounts(link.pathname.split("/").at(-1).replace(".html", ""));
    link.querySelector(".standing")?.remove();
    if (!done && !toRevisit) continue;
    const textContent = done === questions ? "✓ done" : `${done}/${questions}`;
    link.append(Object.assign(document.createElement("span"), { className: "standing", textContent }));
  }
}

// A box that scrolls sideways has to be reachable by keyboard.
function makeWideBoxesFocusable() {
  for (const box of document.querySelectorAll("article :is(.output, .table-wrapper, .live, pre)")) {
    if (box.scrollWidth > box.clientWidth + 1) box.tabIndex = 0;
  }
}

async function setUpPage() {
  // Sphinx makes headings of the parts' names, and gives them no level.
  for (const caption of document.querySelectorAll(".caption[role=heading]")) caption.setAttribute("aria-level", 2);
  markProgress();
  document.fonts.ready.then(makeWideBoxesFocusable);
  await startComponents();
  makeWideBoxesFocusable();
}

// Each version of the site keeps its scripts in a folder of its own.
const versionOf = (page) => page.querySelector("script[src$='/site.js']")?.getAttribute("src");

async function swapPage(address, scrolled) {
  const text = await fetch(address).then((reply) => reply.text()).catch(() => "");
  if (location.pathname !== address.pathname) return;
  const page = new DOMParser().parseFromString(text, "text/html");
  // A newer version's page must not run on this version's Python.
  if (versionOf(page) !== versionOf(document)) return location.reload();
  for (const selector of SWAPPED) document.querySelector(selector).replaceWith(page.querySelector(selector));
  document.title = page.title;
  document.getElementById("__navigation").checked = false;
  currentPath = location.pathname;
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (target && scrolled === undefined) target.scrollIntoView({ behavior: "instant" });
  else scrollTo({ top: scrolled ?? 0, behavior: "instant" });
  Object.assign(document.querySelector("article h1"), { tabIndex: -1 }).focus({ preventScroll: true });
  setUpPage();
}

// The search page has scripts of its own, and a folder may hold another course. Both are loaded in the ordinary way.
const canSwap = ({ href, pathname }) => href.startsWith(ROOT.href) && /^(?!search\b)\w*(\.html)?$/.test(pathname.slice(ROOT.pathname.length));

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || !canSwap(link) || !canSwap(location) || link.pathname === currentPath) return;
  event.preventDefault();
  history.replaceState({ scrolled: scrollY }, "");
  history.pushState(null, "", link.href);
  swapPage(new URL(location));
});
addEventListener("popstate", ({ state }) => { if (location.pathname !== currentPath) swapPage(new URL(location), state?.scrolled); });
addEventListener("progress", markProgress);
addEventListener("storage", markProgress);

await setUpPage();
// Last, so that it does not compete with the first figure for the network.
navigator.serviceWorker?.register(new URL("offline.js", ROOT)).catch(() => {});
