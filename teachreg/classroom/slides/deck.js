// Shows one screenful of one slide at a time, and carries messages between its views and Python.

import figure from "./figure.js";
import form from "./form.js";
import { stepsOf } from "./steps.js";

const VIEWS = { figure, form };
// Clickers differ in which of these they send.
const KEYS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
// A figure's words are this many of its units high, and are shown at 1rem.
const UNITS_IN_A_REM = 12;
const BLOCKS = "form > div > :not(.buttons, .heading)";

const find = (selector) => document.querySelector(selector);
const stage = find("main"), slides = [...stage.children];
const page = Math.random().toString(36).slice(2);
const partsOf = new Map();
let at = 0, step = 0, steps = [], queue = Promise.resolve(), waiting = 0;

// Messages go one at a time, so that Python hears them in order.
function ask(slide, part, message) {
  stage.ariaBusy = Boolean(++waiting);
  queue = queue
    .then(() => fetch("answer", { method: "POST", body: JSON.stringify({ page, slide, part, message }) }))
    .then((response) => response.json())
    .then((news) => { find(".stopped").hidden = true; receive(slide, news, message?.action); })
    .catch((error) => { find(".stopped").hidden = false; console.error(error); })
    .finally(() => { stage.ariaBusy = Boolean(--waiting); });
}

function addPart(slide, number, { kind, frame }) {
  const el = slides[slide].appendChild(document.createElement("div"));
  const part = { el, frame, listeners: [] };
  const model = {
    get: (name) => (name === "frame" ? part.frame : ""),
    on: (_, listener) => part.listeners.push(listener),
    send: (message) => ask(slide, number, message),
  };
  VIEWS[kind].render({ model, el });
  return part;
}

function receive(slide, news, action) {
  const parts = partsOf.get(slide), blocks = () => [...slides[slide].querySelectorAll(BLOCKS)];
  const before = new Set(action ? blocks().map((block) => block.textContent) : []);
  news.forEach((each, number) => {
    if (!parts[number]) {
      parts[number] = addPart(slide, number, each);
    } else if (each.frame) {
      parts[number].frame = each.frame;
      parts[number].listeners.forEach((listener) => listener());
    }
  });
  if (slide !== at) return;
  fit();
  // A press leads to what it has changed: a prediction's figure, or else the first new words.
  const changed = action && (parts[1]?.el ?? blocks().find((block) => !before.has(block.textContent)));
  if (changed) bringIntoSight(changed);
}

// A figure is drawn for the room that its controls and its question leave.
function tellFigureItsRoom(part, number) {
  if (!part.el.matches(".teachreg-figure")) return;
  const { width, height } = part.el.querySelector("svg").getBoundingClientRect();
  const unit = parseFloat(getComputedStyle(document.documentElement).fontSize) / UNITS_IN_A_REM;
  const screen = [width, height].map((pixels) => Math.floor(pixels / unit));
  if (String(screen) !== part.screen) ask(at, number, { screen });
  part.screen = String(screen);
}

function fit() {
  partsOf.get(at)?.forEach(tellFigureItsRoom);
  steps = stepsOf(slides[at], stage.clientHeight);
  show(step);
}

function show(wanted) {
  step = Math.min(wanted, steps.length - 1);
  const { top, bottom } = steps[step];
  slides[at].style.translate = `0 ${-top}px`;
  slides[at].style.clipPath = `inset(${top}px -1rem calc(100% - ${bottom}px))`;
  const part = steps.length > 1 ? ` (${step + 1} of ${steps.length})` : "";
  find(".counter").textContent = `${at + 1}/${slides.length}${part}`;
}

function bringIntoSight(node) {
  const down = node.getBoundingClientRect().top - slides[at].getBoundingClientRect().top;
  show(Math.max(steps.findIndex(({ bottom }) => down + 1 < bottom), 0));
}

function go(slide, wanted) {
  if (!slides[slide]) return;
  slides[at].hidden = true;
  [at, step] = [slide, wanted];
  slides[at].hidden = false;
  find("h1").textContent = slides[at].ariaLabel;
  history.replaceState(null, "", `#${at + 1}`);
  if (slides[at].matches(".live") && !partsOf.has(at)) {
    partsOf.set(at, []);
    ask(at);
  }
  fit();
}

function move(by) {
  // What goes out of sight must not go on taking keys.
  if (stage.contains(document.activeElement)) document.activeElement.blur();
  const nextLine = by > 0 && slides[at].querySelector("[data-action=next]");
  if (steps[step + by]) show(step + by);
  else if (nextLine) nextLine.click();
  else go(at + by, by > 0 ? 0 : Infinity);
}

// These keys are taken before any control sees them. With Shift they are the control's.
addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  move(KEYS[event.key]);
}, true);
stage.addEventListener("keyup", ({ key, target }) => key === "Tab" && bringIntoSight(target));
stage.addEventListener("toggle", fit, true);
// Typing takes away the mark beside a box.
stage.addEventListener("input", ({ target }) => target.name && fit());
find(".back").onclick = () => move(-1);
find(".on").onclick = () => move(1);
addEventListener("resize", fit);

const goToHash = () => go(Math.min(Math.max(parseInt(location.hash.slice(1)) || 1, 1), slides.length) - 1, 0);
addEventListener("hashchange", goToHash);
goToHash();
