// From a selected cell, one Tab goes to the first thing in its output that can be worked. Esc comes back.

function shortenTheWayIn(el, tries = 100) {
  const cell = el.closest(".jp-Cell");
  if (!cell) return void (tries && setTimeout(() => shortenTheWayIn(el, tries - 1), 50));
  if (cell.dataset.teachreg) return;
  cell.dataset.teachreg = "tab";
  cell.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && event.target.closest(".jp-OutputArea")) cell.focus({ preventScroll: true });
    if (event.key !== "Tab" || event.shiftKey || event.target !== cell) return;
    const stops = cell.querySelectorAll(".jp-OutputArea :is(.handle, [role=slider], summary, select, input, textarea, button)");
    const first = [...stops].find((stop) => stop.getClientRects().length);
    if (first) event.preventDefault();
    first?.focus();
  });
}
