// Shows one slide's cells at a time, as large as will fit.

const LARGEST = 2.1, SMALLEST = 0.75, STEP = 0.05, TWO_COLUMNS_BELOW = 1.5;
const KEYS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };

function render({ model }) {
  const slides = model.get("slides");
  const cells = [...document.querySelectorAll(".jp-Cell")];
  const stage = document.querySelector("#rendered_cells");
  const bar = Object.assign(document.createElement("header"), { className: "deck-bar" });
  bar.innerHTML = `<h1></h1><button aria-label="Previous slide">←</button>
    <span aria-live="polite"></span><button aria-label="Next slide">→</button>`;
  const [heading, back, counter, on] = bar.children;
  document.body.classList.add("deck");
  document.body.prepend(bar);
  stage.classList.add("deck-stage");
  let at = 0;

  function largestThatFits(shown) {
    let zoom = LARGEST;
    for (; zoom > SMALLEST; zoom -= STEP) {
      shown.forEach((cell) => { cell.style.zoom = zoom; });
      const tables = shown.flatMap((cell) => [...cell.querySelectorAll("table:not(details:not([open]) *)")]);
      const fits = stage.scrollHeight <= stage.clientHeight && stage.scrollWidth <= stage.clientWidth;
      if (fits && tables.every(({ parentElement: box }) => box.scrollWidth <= box.clientWidth + 1)) break;
    }
    return zoom;
  }

  function fit() {
    const shown = slides[at].cells.map((index) => cells[index]);
    // A live figure is sized by its own style: zooming would upset its sliders.
    if (shown[0].querySelector(".jupyter-widgets")) return;
    stage.classList.remove("two-columns");
    const inOne = largestThatFits(shown);
    if (inOne < TWO_COLUMNS_BELOW) {
      stage.classList.add("two-columns");
      if (largestThatFits(shown) > inOne) return;
      stage.classList.remove("two-columns");
      largestThatFits(shown);
    }
  }

  function go(to) {
    at = Math.min(Math.max(to, 0), slides.length - 1);
    cells.forEach((cell, index) => cell.classList.toggle("on-stage", slides[at].cells.includes(index)));
    heading.textContent = slides[at].heading;
    counter.textContent = `${at + 1} / ${slides.length}`;
    history.replaceState(null, "", `#${at + 1}`);
    fit();
    // Pictures and mathematics may still be loading.
    requestAnimationFrame(fit);
  }

  document.addEventListener("keydown", (event) => {
    const isOwned = event.key.startsWith("Arrow") && event.target.closest(".handle, input[type=range], select, input[type=text]");
    if (!KEYS[event.key] || isOwned || event.altKey) return;
    event.preventDefault();
    go(at + KEYS[event.key]);
  }, true);
  // After a drag, the arrow keys go back to changing slides.
  document.addEventListener("pointerup", () => document.activeElement.closest(".handle, input[type=range]")?.blur());
  stage.addEventListener("change", ({ target }) => target.matches("select:hover") && target.blur());
  stage.addEventListener("toggle", fit, true);
  back.onclick = () => go(at - 1);
  on.onclick = () => go(at + 1);
  addEventListener("resize", fit);
  document.fonts.addEventListener("loadingdone", fit);
  go((Number(location.hash.slice(1)) || 1) - 1);
}

export default { render };
