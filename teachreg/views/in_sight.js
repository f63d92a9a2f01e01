// Keeps results in sight: a box that is too wide says so, and a working is scrolled to as it opens.

// form.css lets these scroll, and draws the sign. The last two are on the site's pages.
const MAY_SCROLL = ":has(> table), .scrolls, [role=math], div[tabindex='0'], .output, pre";

// Sets `data-more` to the sides on which a box's contents go on.
function markCutSides(box) {
  const hidden = box.scrollWidth - box.clientWidth;
  if (hidden <= 1 || getComputedStyle(box).overflowX === "visible") return box.removeAttribute("data-more");
  box.dataset.more = [box.scrollLeft > 1 && "left", box.scrollLeft < hidden - 1 && "right"].filter(Boolean).join(" ");
  // A box that scrolls has to be reachable by keyboard.
  box.tabIndex = 0;
}

// Marks the boxes that `root` has now, as they are shown, resized and scrolled. Returns a function that stops.
export function markWideBoxes(root) {
  const resized = new ResizeObserver((entries) => {
    const boxes = new Set(entries.flatMap(({ target }) => [target, target.parentElement]));
    // A mark changes its box's height, which an observer of that box must not do.
    requestAnimationFrame(() => boxes.forEach((box) => box?.matches(MAY_SCROLL) && markCutSides(box)));
  });
  for (const box of root.querySelectorAll(`${MAY_SCROLL}, table`)) resized.observe(box);
  const scrolled = ({ target }) => { if (target.dataset.more) markCutSides(target); };
  root.addEventListener("scroll", scrolled, true);
  return () => { resized.disconnect(); root.removeEventListener("scroll", scrolled, true); };
}

// Opening one working closes another, which may pull the page up by more than a screen.
function showWorking(form, number) {
  const options = { block: "nearest", behavior: "instant" };
  number.scrollIntoView(options);
  if (number.getAttribute("aria-expanded") !== "true") return;
  const follows = (working) => number.compareDocumentPosition(working) & Node.DOCUMENT_POSITION_FOLLOWING;
  [...form.querySelectorAll(".panel.working")].find(follows)?.firstElementChild.scrollIntoView(options);
}

function keepInSight(form) {
  const numberFor = (action) => [...form.querySelectorAll("[aria-expanded]")].find((each) => each.dataset.action === action);
  let stopMarking = markWideBoxes(form), pressed;

  form.addEventListener("click", ({ target }) => {
    const action = target.closest("button[data-action]")?.dataset.action;
    pressed = action && { action, was: numberFor(action)?.getAttribute("aria-expanded") };
  });
  new MutationObserver(() => {
    stopMarking();
    stopMarking = markWideBoxes(form);
    const number = pressed?.was && numberFor(pressed.action);
    if (!number || number.getAttribute("aria-expanded") === pressed.was) return;
    pressed = null;
    showWorking(form, number);
  }).observe(form, { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-expanded"] });
}

