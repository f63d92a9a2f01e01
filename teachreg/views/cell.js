// Makes the notebook cell round one of our widgets easier to get about in.

const STOPS = ".jp-OutputArea :is(.handle, summary, select, input, textarea, button)";

function mendCell(el, isWhereTheyWere = false, tries = 100) {
  const cell = el.closest(".jp-Cell");
  // A widget is drawn before it is put in the page.
  if (!cell) return void (tries && setTimeout(() => mendCell(el, isWhereTheyWere, tries - 1), 50));
  if (!cell.dataset.teachreg) shortenTheWayIn(cell);
  cell.dataset.teachreg = "mended";
  comeBackFromTheEnd(cell, isWhereTheyWere);
}

// JupyterLab reads a bare key as a command: ↓ leaves the cell, and D, D deletes it.
function keepKeys(el) {
  el.addEventListener("keydown", (event) => {
    const runsTheCell = event.shiftKey && event.key === "Enter" && !event.defaultPrevented;
    if (!(event.ctrlKey || event.metaKey || event.key === "Escape" || runsTheCell)) event.stopPropagation();
  });
}

// A question may be answered by `check` in the next cell, whose mark is then for the old numbers.
function withdrawTheMarkBelow(el) {
  const below = el.closest(".jp-Cell")?.nextElementSibling;
  for (const output of below?.querySelectorAll(".jp-OutputArea-output") ?? []) {
    if (output.querySelector(".teachreg-form") || !/✓ Correct|✗ Not yet|→ Right method/.test(output.textContent)) continue;
    output.textContent = "The question has new numbers, which this cell has not been checked against.";
  }
}

// From a selected cell, one Tab goes to the first thing in its output that can be worked. Esc comes back.
function shortenTheWayIn(cell) {
  cell.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && event.target.closest(".jp-OutputArea")) cell.focus({ preventScroll: true });
    if (event.key !== "Tab" || event.shiftKey || event.target !== cell) return;
    const first = [...cell.querySelectorAll(STOPS)].find((stop) => stop.getClientRects().length);
    if (first) event.preventDefault();
    first?.focus();
  });
}

// Run All leaves the reader at the last cell, and a lesson's recap would answer its predictions.
function comeBackFromTheEnd(cell, isWhereTheyWere) {
  const notebook = cell.closest(".jp-Notebook");
  const cells = [...(notebook?.querySelectorAll(".jp-Cell") ?? [])];
  const [top, end] = [cells[0], cells.at(-1)];
  const isSelected = (each) => each?.classList.contains("jp-mod-active");
  // A cell is selected as it gains the focus, so it must first lose it.
  const goTo = (each) => { each.blur(); each.focus({ preventScroll: true }); each.scrollIntoView(); };
  // Shift+Enter also reaches the last cell, but only from the one before it.
  const isAtTheEnd = isSelected(end) && end.matches(".jp-MarkdownCell") && cell !== cells.at(-2);
  // JupyterLab adds cells to the page in its idle moments, so the last may not be there yet.
  const isPastTheEnd = top?.dataset.windowedListIndex === "0" && !cells.some(isSelected);
  if (isAtTheEnd || isPastTheEnd) {
    notebook.dataset.teachreg = "woken";
    goTo(top);
  }
  if (isWhereTheyWere && notebook?.dataset.teachreg === "woken" && isSelected(top)) goTo(cell);
}
