// Shows a form or figure on a page that is not a notebook, with the notebooks' own views. host.py is the other half.

import figure from "./figure.js";
import form from "./form.js";

const VIEWS = { figure, form };

// Renders one part. `model` has as much of an anywidget model as the views use.
function mount(kind, frame, send, timeoutText) {
  const listeners = [], el = document.createElement("div");
  const model = { get: (name) => ({ frame, timeoutText })[name], on: (_, listener) => listeners.push(listener), send };
  const close = VIEWS[kind].render({ model, el });
  return { el, close, show(next) { frame = next; listeners.forEach((listener) => listener()); } };
}

// Keeps one component's parts in `container`. The caller's `send({ part, message })` takes a message to Python,
// and hands the reply's parts to `update`. A form shows `timeoutText` when a reply is late.
export function hostIn(container, send, timeoutText = "") {
  const views = new Map();

  function update(parts) {
    for (const { part, kind, frame } of parts) {
      if (!views.has(part)) views.set(part, mount(kind, frame, (message) => send({ part, message }), timeoutText));
      else if (frame) views.get(part).show(frame);
    }
    const wanted = parts.map(({ part }) => views.get(part).el);
    for (const [part, { el, close }] of views) {
      if (!wanted.includes(el)) { close(); views.delete(part); }
    }
    // A part that stays is not moved, and so keeps the focus.
    for (const child of [...container.children]) if (!wanted.includes(child)) child.remove();
    wanted.forEach((el, at) => { if (container.children[at] !== el) container.insertBefore(el, container.children[at] ?? null); });
  }
  return { views, update, close: () => views.forEach(({ close }) => close()) };
}
