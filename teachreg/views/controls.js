// Makes the ipywidgets around one of our widgets work by keyboard and with a screen reader.

function mendControls(el, tries = 100) {
  const ours = el.closest(".teachreg");
  // A widget is drawn before it is put in the page.
  if (!ours) return void (tries && setTimeout(() => mendControls(el, tries - 1), 50));

  // JupyterLab reads a bare key as a command: ↓ leaves the cell, and D, D deletes it.
  ours.addEventListener("keydown", (event) => {
    const runsTheCell = event.shiftKey && event.key === "Enter";
    if (!(event.ctrlKey || event.metaKey || event.key === "Escape" || runsTheCell)) event.stopPropagation();
  });

  mendCell(el);

  // ipywidgets gives a slider's knob no name, and reads out a position in place of its value.
  function nameSliders() {
    for (const slider of ours.querySelectorAll(".widget-slider")) {
      const knob = slider.querySelector("[role=slider]");
      knob?.setAttribute("aria-label", slider.querySelector("label").textContent);
      knob?.setAttribute("aria-valuetext", slider.querySelector(".widget-readout").textContent);
    }
  }
  new MutationObserver(nameSliders).observe(ours, { childList: true, subtree: true });
  nameSliders();
}
