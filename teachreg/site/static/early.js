// Lets a component take input before Python has come, from the first frames that early.py wrote into the page.

import { savedEntry } from "./python.js";

const WAITING = "Got it. Waiting for the page to load…";
const RESTORING = "Bringing back your work…";

const boxesIn = (form) => [...form.querySelectorAll("[name]")];
const isTicked = (box) => box.type === "radio" || box.type === "checkbox";
const normalised = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).innerHTML;
const isSameDrag = ({ message: one }, { message: other }) =>
  (one.to && other.to ? one.handle === other.handle : one.slides && other.slides && one.control === other.control);

function firstPart(shown, room) {
  const { narrow, ...part } = JSON.parse(shown.dataset.first);
  if (part.kind === "form") part.frame.html = shown.firstElementChild.innerHTML;
  else if (room < part.frame.leastRoom) part.frame = narrow;
  return part;
}

// Shows a returning reader what they had typed. These become the boxes' starting values, as Python will give them.
function fillIn(form, typed) {
  for (const box of boxesIn(form).filter(({ name }) => name in typed)) {
    if (isTicked(box)) box.defaultChecked = box.value === typed[box.name];
    else box.defaultValue = typed[box.name];
  }
}

// Repeats in the mounted form what was done to the plain one before the scripts came.
function carryOver(plain, mounted, focused) {
  const all = (form) => [...form.querySelectorAll("[name], button, details")];
  const twins = new Map(all(plain).map((node, at) => [node, all(mounted)[at]]));
  for (const [node, twin] of twins) {
    if (node.matches("details") && node.open !== twin.open) twin.querySelector("summary").click();
    const isChanged = node.options ? !node.selectedOptions[0]?.defaultSelected && node.selectedIndex > 0
      : isTicked(node) ? node.checked !== node.defaultChecked : node.value !== (node.defaultValue ?? node.value);
    if (!isChanged) continue;
    const property = node.type === "file" ? "files" : isTicked(node) ? "checked" : "value";
    twin[property] = node[property];
    for (const kind of ["input", "change"]) twin.dispatchEvent(new Event(kind, { bubbles: true }));
  }
  twins.get(focused)?.focus({ preventScroll: true });
  for (const event of plain.missed ?? []) {
    if (event.key === "Enter") twins.get(event.target)?.dispatchEvent(new KeyboardEvent("keydown", event));
    else if (event.type === "click") twins.get(event.target.closest("button"))?.click();
  }
}

// `place` holds the first frames, and `host` shows parts there. `onInput` is called when the reader is waiting for an answer.
export function showEarly(place, host, onInput) {
  const plain = [...place.children], focused = document.activeElement, room = place.parentElement.clientWidth;
  const parts = plain.map((shown) => firstPart(shown, room));
  const [key, expected = {}] = JSON.parse(place.dataset.saved ?? "null") ?? [];
  // A reader who has moved on to other numbers, or has already guessed, is not being shown their own form.
  const isAsShown = (entry) => Object.entries(expected).every(([name, value]) => (entry[name] ?? value) === value);
  const sign = Object.assign(document.createElement("p"), { className: "waiting", role: "status" });
  const queue = [], saved = savedEntry(key), typedAtFirst = isAsShown(saved) ? saved.typed ?? {} : {};
  let isTouched = false;

  function say(text) {
    if (sign.textContent !== text) sign.replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
  }

  return {
    room,
    mount() {
      for (const kind of ["pointerdown", "keydown", "input", "click"]) place.addEventListener(kind, () => { isTouched = true; }, true);
      host.update(parts);
      place.after(sign);
      parts.forEach(({ part, kind }, at) => {
        const { el } = host.views.get(part);
        if (kind === "figure") return el.prepend(...plain[at].children);
        fillIn(el, typedAtFirst);
        if (isAsShown(saved)) carryOver(plain[at], el, focused);
      });
      place.inert = !isAsShown(saved);
      if (place.inert) say(RESTORING);
    },
    keep(input) {
      // Of a drag, only its first and last places matter.
      if (queue.length > 1 && queue.slice(-2).every((earlier) => isSameDrag(earlier, input))) queue.pop();
      queue.push(input);
      if (!isTouched) return;
      say(WAITING);
      onInput();
    },
    // Sends what has been kept, in order, and then has `run` draw the replies. `opened` is Python's reply to the call.
    async catchUp(opened, send, run) {
      const isDrawn = ({ part, frame }) => parts.some((first) =>
        first.part === part && first.kind === "form" && frame?.edition === first.frame.edition && normalised(frame.html) === first.frame.html);
      // A form is not drawn again for nothing, since that would lose a press that has begun.
      const replies = [opened.parts.map((each) => (isDrawn(each) ? { ...each, frame: null } : each))];
      const typedSince = savedEntry(key).typed;
      let progress;
      while (queue.length) {
        const { part, message } = queue.shift();
        // After Another one, the rest was meant for numbers that have gone.
        if (!isAsShown(savedEntry(key, progress)) && !message.room) continue;
        // A box that the reader has left alone keeps whatever is saved for it.
        const changed = Object.entries(message.values ?? {}).filter(([name, value]) => value !== (typedAtFirst[name] ?? ""));
        const values = message.values && { ...message.values, ...typedSince, ...Object.fromEntries(changed) };
        const reply = await send({ part, message: { ...message, values } });
        progress = reply.progress ?? progress;
        replies.push(reply.parts);
      }
      run(replies);
      for (const picture of place.querySelectorAll(".teachreg-figure > picture")) picture.remove();
      place.inert = false;
      sign.remove();
    },
  };
}
