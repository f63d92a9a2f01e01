// Keyboard and scrolling behaviour for the notebook cell that holds one of our widgets.

const TAB_STOPS = ".jp-OutputArea :is(.handle, summary, select, input, textarea, button)";

async function setUpCell(el, isLastWorkedOn = false) {
  el.classList.toggle("teachreg-last-answer", isLastWorkedOn);
  // A widget is drawn before it is put in the page, and JupyterLab adds cells only when it is idle.
  await until(() => el.isConnected);
  const cell = el.closest(".jp-Notebook .jp-Cell");
  if (!cell) return;
  if (!cell.dataset.teachreg) addTabShortcut(cell);
  cell.dataset.teachreg = "ready";
  await restorePlaceAfterRunAll(cell, isLastWorkedOn);
}

// Resolves once the condition holds. It is tested at each change to the page's elements or their classes.
function until(condition) {
  return new Promise((resolve) => {
    if (condition()) return resolve();
    const changes = new MutationObserver(() => {
      if (!condition()) return;
      changes.disconnect();
      resolve();
    });
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
  });
}

// JupyterLab reads a bare key as a command: ↓ leaves the cell, and D, D deletes it.
function keepKeys(el) {
  el.addEventListener("keydown", (event) => {
    const runsTheCell = event.shiftKey && event.key === "Enter" && !event.defaultPrevented;
    if (!(event.ctrlKey || event.metaKey || event.key === "Escape" || runsTheCell)) event.stopPropagation();
  });
}

// A question may be answered by `check` in the next cell, whose mark is then for the old numbers.
function clearMarkInNextCell(el) {
  const below = el.closest(".jp-Cell")?.nextElementSibling;
  for (const output of below?.querySelectorAll(".jp-OutputArea-output") ?? []) {
    if (output.querySelector(".teachreg-form") || !/✓ Correct|✗ Not yet|→ Right method/.test(output.textContent)) continue;
    output.textContent = "The question has new numbers, which this cell has not been checked against.";
  }
}

// From a selected cell, one Tab goes to the first thing in its output that takes the focus. Esc comes back.
function addTabShortcut(cell) {
  cell.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && event.target.closest(".jp-OutputArea")) cell.focus({ preventScroll: true });
    if (event.key !== "Tab" || event.shiftKey || event.target !== cell) return;
    const first = [...cell.querySelectorAll(TAB_STOPS)].find((stop) => stop.getClientRects().length);
    if (first) event.preventDefault();
    first?.focus();
  });
}

// Scrolls back to the last answer, or to the top.
// Run All leaves the reader at the last cell, and a lesson's recap would answer its predictions.
async function restorePlaceAfterRunAll(cell, isLastWorkedOn) {
  const notebook = cell.closest(".jp-Notebook");
  const selected = () => notebook.querySelector(".jp-Cell.jp-mod-active");
  // JupyterLab scrolls to the last cell as soon as that is in the page, which would undo an earlier
  // move. And in a tab that is behind another, nothing can be scrolled to or selected.
  await until(() => selected() && notebook.checkVisibility());
  await new Promise(requestAnimationFrame);

  const cells = [...notebook.querySelectorAll(".jp-Cell")];
  const [top, end] = [cells[0], cells.at(-1)];
  // Shift+Enter also reaches the last cell, but only from the one before it.
  const isAtTheEnd = selected() === end && end?.matches(".jp-MarkdownCell") && cell !== cells.at(-2);
  // Until the last answer has been drawn, the reader waits at the top.
  const isWaiting = notebook.dataset.teachreg === "restored" && selected() === top;
  if (!isAtTheEnd && !(isWaiting && isLastWorkedOn)) return;
  notebook.dataset.teachreg = "restored";
  const place = notebook.querySelector(".teachreg-last-answer")?.closest(".jp-Cell") ?? top;
  // A cell is selected as it gains the focus, so it must first lose it.
  place.blur();
  place.focus({ preventScroll: true });
  place.scrollIntoView();
}
