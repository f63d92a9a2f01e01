function render({ model, el }) {
  const label = Object.assign(document.createElement("label"), { textContent: "Upload a file " });
  const input = Object.assign(document.createElement("input"), { type: "file", accept: model.get("accept") });
  label.style.cssText = "color: var(--jp-widgets-label-color); font-size: 13px; line-height: 32px";
  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (!file) return;
    const content = file.size <= model.get("most_bytes") ? [await file.arrayBuffer()] : [];
    model.send({ name: file.name, size: file.size }, undefined, content);
    // So that a corrected file of the same name can be chosen again.
    input.value = "";
  });
  mendControls(el);
  mendPage(el);
  el.appendChild(label).appendChild(input);
}
export default { render };
