// Changes page without restarting Python, marks progress in the contents, and registers the offline worker.

import { keepPlace, lastPlace, offerToCarryOn } from "./carry-on.js";
import { startComponents } from "./components.js";
import { markWideBoxes } from "./form.js";
import { currentPlace, goTo } from "./place.js";
import { lessonCounts } from "./python.js";

const ROOT = new URL("../", import.meta.url);
// The last two lead to the front page, and on the front page itself they lead nowhere.
const SWAPPED = ["article", ".related-pages", ".sidebar-tree", ".sidebar-brand", ".header-center"];
const SAVE_AFTER_MS = 250;
let currentPath = location.pathname, saveTimer, stopMarking;

function markProgress() {
  for (const link of document.querySelectorAll(":is(.sidebar-tree, .toctree-wrapper) a")) {
    const [done, questions, toRevisit] = lessonCounts(link.pathname.split("/").at(-1).replace(".html", ""));
    link.querySelector(".standing")?.remove();
    if (!done && !toRevisit) continue;
    const textContent = done === questions ? "✓ done" : `${done}/${questions}`;
    link.append(Object.assign(document.createElement("span"), { className: "standing", textContent }));
  }
  offerToCarryOn();
}

// The place is kept with the page's entry in the history, for Back, Forward and Reload.
function savePlace() {
  clearTimeout(saveTimer);
  if (location.pathname !== currentPath) return;
  const place = currentPlace();
  history.replaceState({ place }, "");
  keepPlace(place);
}

async function setUpPage() {
  // Sphinx makes headings of the parts' names, and gives them no level.
  for (const caption of document.querySelectorAll(".caption[role=heading]")) caption.setAttribute("aria-level", 2);
  markProgress();
  stopMarking?.();
  stopMarking = markWideBoxes(document.querySelector("article"));
  goTo(history.state?.place);
  if (!history.state) savePlace();
  const searching = document.querySelector(".searching");
  if (searching) import("./search.js").then(({ startSearch }) => startSearch(searching));
  await startComponents();
}

// Each version of the site keeps its scripts in a folder of its own.
const versionOf = (page) => page.querySelector("script[src$='/site.js']")?.getAttribute("src");

async function swapPage(address) {
  const text = await fetch(address).then((reply) => reply.text()).catch(() => "");
  if (location.pathname !== address.pathname) return;
  const page = new DOMParser().parseFromString(text, "text/html");
  // A newer version's page must not run on this version's Python.
  if (versionOf(page) !== versionOf(document)) return location.reload();
  for (const selector of SWAPPED) document.querySelector(selector).replaceWith(page.querySelector(selector));
  document.title = page.title;
  document.getElementById("__navigation").checked = false;
  currentPath = location.pathname;
  Object.assign(document.querySelector("article h1"), { tabIndex: -1 }).focus({ preventScroll: true });
  setUpPage();
}

// A folder may hold another course, which is loaded in the ordinary way.
const canSwap = ({ href, pathname }) => href.startsWith(ROOT.href) && /^\w*(\.html)?$/.test(pathname.slice(ROOT.pathname.length));

function visit(address, place) {
  savePlace();
  history.pushState(place && { place }, "", address);
  arrive();
}

function arrive() {
  clearTimeout(saveTimer);
  if (location.pathname !== currentPath || document.querySelector(".searching")) return swapPage(new URL(location));
  document.getElementById("__navigation").checked = false;
  goTo(history.state?.place);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || !canSwap(link) || !canSwap(location)) return;
  // The browser follows a link within the page, and moves the focus there.
  if (link.pathname === currentPath) return savePlace();
  event.preventDefault();
  visit(link.href, "resumes" in link.dataset ? lastPlace().place : null);
});
document.querySelector(".sidebar-search-container").addEventListener("submit", (event) => {
  event.preventDefault();
  visit(`${new URL("search.html", ROOT)}?${new URLSearchParams({ q: event.target.q.value })}`, null);
});
history.scrollRestoration = "manual";
addEventListener("popstate", arrive);
addEventListener("scroll", () => { clearTimeout(saveTimer); saveTimer = setTimeout(savePlace, SAVE_AFTER_MS); });
addEventListener("pagehide", savePlace);
addEventListener("progress", markProgress);
addEventListener("storage", markProgress);

await setUpPage();
// Last, so that it does not compete with the first figure for the network.
navigator.serviceWorker?.register(new URL("offline.js", ROOT)).catch(() => {});
