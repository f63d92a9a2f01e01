function render({ model, el }) {
  const button = Object.assign(document.createElement("button"), {
    textContent: model.get("label"),
    className: "jupyter-button",
  });
  const status = Object.assign(document.createElement("span"), { role: "status" });
  // The page may be on show twice, and only the button that was pressed should download.
  let isWaiting = false;
  button.addEventListener("click", () => {
    if (isWaiting) return;
    isWaiting = true;
    status.textContent = "Working…";
    model.send({});
  });
  model.on("msg:custom", ({ name, failure }, content) => {
    if (!isWaiting) return;
    isWaiting = false;
    status.textContent = failure ?? `Look for ${name} in your downloads.`;
    if (failure) return;
    const href = URL.createObjectURL(new Blob(content, { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  el.classList.add("teachreg-download");
  el.append(button, status);
}
export default { render };
