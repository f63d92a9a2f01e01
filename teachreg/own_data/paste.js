function render({ model, el }) {
  const words = "Copy the cells, with their row of names, and paste them here.";
  const label = Object.assign(document.createElement("label"), { textContent: words });
  const box = Object.assign(document.createElement("textarea"), { rows: 6, wrap: "off", spellcheck: false });
  const button = Object.assign(document.createElement("button"), {
    textContent: "Use these data",
    className: "jupyter-button",
  });
  button.addEventListener("click", () => {
    if (!box.value.trim()) return box.focus();
    const bytes = new TextEncoder().encode(box.value);
    const name = box.value.includes("\t") ? "pasted.tsv" : "pasted.txt";
    model.send({ name }, undefined, bytes.length <= model.get("most_bytes") ? [bytes.buffer] : []);
  });
  el.classList.add("teachreg-paste");
  label.append(box);
  el.append(label, button);
}
export default { render };
