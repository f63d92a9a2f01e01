// For a form whose state is all in Python: it reports only what was edited, and changes only what differs.
// Nothing is replaced needlessly, so a reply cannot take away a caret, an open menu or a button that is being pressed.

const PAUSE_MS = 500;
// A box with more than this is slow to type in, so its text is taken as a file.
const LONGEST_TEXT = 300_000;

// Which old node a new one may stand in for.
function keyOf(node) {
  if (!node.querySelector) return node.nodeName;
  const box = node.matches("[name], [data-action]") ? node : node.matches("label, .asked, fieldset") && node.querySelector("[name], [data-action]");
  const heading = node.matches("details") && node.querySelector("summary")?.textContent;
  return `${node.nodeName} ${box?.name || box?.dataset?.action || heading || node.classList[0] || ""}`;
}

function patchNode(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!old.attributes) return void (old.nodeValue = fresh.nodeValue);
  // A step of a working stays as its reader left it, and a wide box as in_sight.js marked it.
  const isOwn = (name) => name === "data-more" || (name === "open" && !("fold" in old.dataset));
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name) && !isOwn(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value && !isOwn(name)) old.setAttribute(name, value);
  patchChildren(old, fresh);
}

function patchChildren(parent, fresh) {
  const spare = new Map();
  for (const node of [...parent.childNodes].reverse()) {
    const key = keyOf(node);
    (spare.get(key) ?? spare.set(key, []).get(key)).push(node);
  }
  const pairs = [...fresh.childNodes].map((node) => [spare.get(keyOf(node))?.pop(), node]);
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const [old, node] of pairs) {
    if (old) patchNode(old, node);
    if (old === next) next = next.nextSibling;
    else parent.insertBefore(old ?? node, next);
  }
}

function resetBox(box) {
  if (box.matches("select")) box.selectedIndex = [...box.options].findIndex((option) => option.defaultSelected);
  else if (box.matches("[type=radio], [type=checkbox]")) box.checked = box.defaultChecked;
  else if (box.value !== box.defaultValue) box.value = box.defaultValue;
}

function trackEdits(form, press) {
  // By name: each edit that Python has not yet answered, and the number of the press that carried it.
  const edits = new Map();
  let pause;
  const boxes = () => [...form.querySelectorAll("[name]")];
  // Until then, the results below are dimmed.
  const markEdited = () => form.parentElement.classList.toggle("edited", [...edits.values()].some(({ isFold }) => !isFold));

  function note(box) {
    edits.set(box.name, { value: box.type === "checkbox" ? (box.checked ? "yes" : "no") : box.value });
    markEdited();
  }
  const report = () => [...edits.values()].some((edit) => !edit.press) && press("update");

  form.addEventListener("input", ({ target: box, inputType }) => {
    if (!box.name) return;
    if (box.dataset.mostBytes && box.value.length > LONGEST_TEXT) {
      sendFile(new File([box.value], "pasted.txt"), box.dataset.mostBytes, press);
      edits.delete(box.name);
      return resetBox(box);
    }
    note(box);
    clearTimeout(pause);
    // One line of text waits for Enter, since half of an answer would be marked wrong.
    if (box.type !== "text") pause = setTimeout(report, box.type === "textarea" && inputType !== "insertFromPaste" ? PAUSE_MS : 0);
  });
  form.addEventListener("change", async ({ target: box }) => {
    if (!box.files?.length) return report();
    await sendFile(box.files[0], box.dataset.mostBytes, press);
    // So that the same file, once mended, can be chosen again.
    box.value = "";
  });
  form.addEventListener("click", (event) => {
    const fold = event.target.closest("[data-fold] > summary")?.parentElement;
    if (!fold) return;
    event.preventDefault();
    fold.open = !fold.open;
    edits.set(fold.dataset.fold, { value: fold.open ? "yes" : "no", isFold: true });
    report();
  });
  // A box that is changed and changed back reports no change as it is left.
  form.addEventListener("focusout", ({ target: box }) => {
    if (box.value === box.defaultValue && edits.has(box.name) && !edits.get(box.name).press) edits.delete(box.name);
    markEdited();
  });

  return {
    take(number) {
      const unsent = [...edits].filter(([, edit]) => !edit.press);
      for (const [, edit] of unsent) edit.press = number;
      return Object.fromEntries(unsent.map(([name, { value }]) => [name, value]));
    },
    show(html, answered) {
      for (const [name, edit] of edits) if (edit.press <= answered) edits.delete(name);
      const fresh = Object.assign(document.createElement("div"), { innerHTML: html });
      for (const fold of fresh.querySelectorAll("[data-fold]")) {
        if (edits.has(fold.dataset.fold)) fold.open = edits.get(fold.dataset.fold).value === "yes";
      }
      const focused = form.contains(document.activeElement) ? document.activeElement : null;
      patchChildren(form, fresh);
      for (const box of boxes()) {
        const edit = edits.get(box.name);
        if (!edit) resetBox(box);
        else if (box.type === "checkbox") box.checked = edit.value === "yes";
        else if (box.type === "radio") box.checked = edit.value === box.value;
        else if (box.value !== edit.value) box.value = edit.value;
      }
      if (focused && document.activeElement !== focused) {
        const stops = [...form.querySelectorAll("[name], [data-action]")];
        (stops.find((node) => keyOf(node) === keyOf(focused)) ?? stops[0])?.focus({ preventScroll: true });
      }
      markEdited();
    },
  };
}

// Jupyter drops the connection at a message of 10 MB, so a file goes in pieces. Each is whole in base64.
const PIECE_BYTES = 3_000_000;

async function sendFile(file, mostBytes, press) {
  const pieces = [];
  for (let start = 0; start < file.size && file.size <= mostBytes; start += PIECE_BYTES) {
    const reader = new FileReader();
    await new Promise((resolve) => { reader.onloadend = resolve; reader.readAsDataURL(file.slice(start, start + PIECE_BYTES)); });
    pieces.push(reader.result?.split(",").at(-1) ?? "");
  }
  for (const piece of pieces) press("piece", { piece });
  press("upload", { name: file.name, size: file.size });
}

