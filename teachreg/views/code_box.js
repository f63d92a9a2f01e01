// Typing in a box of Python: a new line keeps its indentation, and Tab indents without trapping the focus.

const INDENT = "    ";

// Unlike setting the box's value, this keeps its undo history and reports an input.
const typeText = (text) => document.execCommand("insertText", false, text);
const beforeCaret = (box) => box.value.slice(0, box.selectionStart).split("\n").at(-1);

function setUpCodeBoxes() {
  const isCode = (node) => node.matches?.(".teachreg-form textarea.code");
  // On the way down, since a form keeps its keys from the page.
  const listen = (type, listener) => document.addEventListener(type, listener, true);
  // False while the box is only being tabbed through, and after Esc.
  let isEditing = false;

  // A phone's keyboard reports what it is about to type, but not which key was pressed.
  listen("beforeinput", (event) => {
    const box = event.target;
    if (!isCode(box)) return;
    const line = beforeCaret(box), [indent] = line.match(/^ */);
    isEditing = true;
    if (event.inputType === "insertLineBreak") {
      event.preventDefault();
      typeText(`\n${indent}${/^[^#]*:\s*$/.test(line) ? INDENT : ""}`);
    } else if (event.inputType === "deleteContentBackward" && line && line === indent && box.selectionStart === box.selectionEnd) {
      event.preventDefault();
      box.selectionStart -= line.length % INDENT.length || INDENT.length;
      document.execCommand("delete");
    }
  });
  listen("keydown", (event) => {
    const box = event.target;
    if (!isCode(box)) return;
    const isInIndent = box.selectionStart === box.selectionEnd && !beforeCaret(box).trim();
    if (event.key === "Tab" && !event.shiftKey && isEditing && isInIndent) {
      event.preventDefault();
      typeText(INDENT);
    } else if (event.key !== "Shift") isEditing = event.key !== "Escape" && event.key !== "Tab";
  });
  listen("keyup", ({ key, target }) => {
    if (key === "Tab" && isCode(target) && !isEditing && !target.selectionEnd) target.selectionStart = target.value.length;
  });
  listen("input", ({ target }) => {
    if (isCode(target)) target.rows = Math.max(target.rows, target.value.split("\n").length + 1);
  });
  listen("mousedown", (event) => {
    isEditing = isCode(event.target);
    // The box keeps the focus, so a phone's keyboard stays open.
    if (event.target.dataset?.types) event.preventDefault();
  });
  listen("click", ({ target }) => {
    if (!target.dataset?.types) return;
    const box = target.form.querySelector("textarea.code");
    if (box !== document.activeElement && !box.selectionEnd) box.selectionStart = box.value.length;
    box.focus();
    typeText(target.dataset.types);
  });
}

// A notebook runs this script once for each form.
if (!document.hasCodeBoxKeys) setUpCodeBoxes();
document.hasCodeBoxKeys = true;
