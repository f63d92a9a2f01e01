// Puts a live figure or form in place of each still. The views are those of the notebooks.

import figure from "./figure.js";
import form from "./form.js";
import { ask, python, recount } from "./python.js";

const VIEWS = { figure, form };
const ASLEEP = "That is taking a while. If it lasts, reload the page. Your checked answers are kept.";
// Longer than a form waits before it reports what was last typed in it.
const LINGER_MS = 2000;
const awake = new Map();
let count = 0, lastTouched = 0;

// What a view needs of a notebook's widget.
function mount(kind, frame, send) {
  const listeners = [], el = document.createElement("div");
  const model = { get: (name) => ({ frame, asleep: ASLEEP })[name], on: (_, listener) => listeners.push(listener), send };
  const close = VIEWS[kind].render({ model, el });
  return { el, close, show(next) { frame = next; listeners.forEach((listener) => listener()); } };
}

async function wake(place) {
  const id = ++count, views = new Map();
  awake.set(id, views);

  async function tell(request) {
    const { parts } = await ask({ id, room: place.clientWidth, ...request });
    if (!awake.has(id)) return;
    for (const { part, kind, frame } of parts) {
      if (views.has(part)) { if (frame) views.get(part).show(frame); continue; }
      views.set(part, mount(kind, frame, (message) => { lastTouched = Date.now(); tell({ part, message }); }));
    }
    const wanted = parts.map(({ part }) => views.get(part).el);
    for (const [part, { el, close }] of views) {
      if (!wanted.includes(el)) { close(); views.delete(part); }
    }
    // A part that stays is not moved, and so keeps the focus.
    for (const child of [...place.children]) if (!wanted.includes(child)) child.remove();
    wanted.forEach((el, at) => { if (place.children[at] !== el) place.insertBefore(el, place.children[at] ?? null); });
    for (const link of place.querySelectorAll("a[href*='.ipynb']")) {
      link.href = link.getAttribute("href").replace(".ipynb", ".html");
      link.removeAttribute("target");
    }
    place.classList.add("awake");
  }
  await tell({ call: JSON.parse(place.dataset.call) });
}

const distance = (place) => {
  const { top, bottom } = place.getBoundingClientRect();
  return Math.max(top - innerHeight, -bottom, 0) - (place.matches(".figure, .guess") ? innerHeight : 0);
};

// One at a time, the nearest first, and never while the reader is moving something.
export async function wakePage() {
  const forget = [...awake.keys()];
  for (const views of awake.values()) views.forEach(({ close }) => close());
  awake.clear();
  if (forget.length) setTimeout(() => ask({ forget }), LINGER_MS);
  const asleep = [...document.querySelectorAll("[data-call]")];
  if (!asleep.length) return;
  try { await python(); } catch { return; }
  while (asleep[0]?.isConnected) {
    if (Date.now() - lastTouched < 400) await new Promise((resolve) => setTimeout(resolve, 400));
    else await wake(asleep.sort((one, other) => distance(one) - distance(other)).shift()).catch(reportError);
  }
  await recount();
}
