// What ipywidgets leaves unsaid to a screen reader, or says wrongly, on the workbench.

function mendPage(el, tries = 100) {
  const page = el.closest(".teachreg");
  if (!page) return void (tries && setTimeout(() => mendPage(el, tries - 1), 50));

  function mend() {
    for (const fold of page.querySelectorAll(".teachreg-fold")) {
      fold.setAttribute("aria-expanded", fold.classList.contains("teachreg-open"));
    }
    for (const view of page.querySelectorAll(".widget-toggle-button")) {
      view.setAttribute("aria-pressed", view.classList.contains("mod-active"));
    }
    // A tick box's tooltip is its label's markup. A long name that is cut short needs the words.
    for (const label of page.querySelectorAll(".widget-checkbox label, .widget-label")) {
      for (const part of [label, ...label.querySelectorAll("[title]")]) part.title = label.textContent;
    }
  }
  new MutationObserver(mend).observe(page, { childList: true, subtree: true, attributeFilter: ["class"] });
  mend();
}
