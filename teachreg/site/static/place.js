// The reader's place on a page. It is a paragraph or a figure, and not a distance from the top, because
// figures and questions change the page's height as they start.

const BLOCKS = ":scope > :not(section, .anchor, span:empty)";
let release = () => {}, heldPlace;

// The first block that starts on the screen, or else the one that fills it.
export function currentPlace() {
  // The page may not yet be long enough to show it.
  if (heldPlace) return heldPlace;
  const blocks = [...document.querySelectorAll("article section")].flatMap((section) =>
    [...section.querySelectorAll(BLOCKS)].map((element, block) => ({ section: section.id, block, box: element.getBoundingClientRect() })));
  const shown = blocks.filter(({ box }) => box.height && box.top < innerHeight).sort((one, other) => one.box.top - other.box.top);
  const found = shown.find(({ box }) => box.top >= 0) ?? shown.at(-1);
  return found && { section: found.section, block: found.block, top: found.box.top };
}

function scrollToPlace({ section, block, top }) {
  const element = document.getElementById(section)?.querySelectorAll(BLOCKS)[block];
  if (!element) return;
  const box = element.getBoundingClientRect();
  // A working that was open may now be closed.
  scrollBy({ top: box.top - Math.max(top, -box.height), behavior: "instant" });
}

function scrollToAnchor() {
  const name = location.hash.slice(1);
  const target = name && [...document.querySelectorAll("[id]")].find(({ id }) => id === name || encodeURI(id) === name);
  if (target) target.scrollIntoView({ behavior: "instant" });
}

// Goes to a place, or with none to the address's anchor or the top. It stays there until the reader does something.
export function goTo(place) {
  release();
  const article = document.querySelector("article"), listening = new AbortController(), { signal } = listening;
  let height, scrolled;

  function move() {
    if (place) scrollToPlace(place);
    else scrollToAnchor();
    [height, scrolled] = [article.offsetHeight, scrollY];
  }
  const resized = new ResizeObserver(move);
  heldPlace = place;
  release = () => { heldPlace = null; resized.disconnect(); listening.abort(); };
  scrollTo({ top: 0, behavior: "instant" });
  move();
  resized.observe(article);
  for (const input of ["pointerdown", "keydown", "wheel"]) addEventListener(input, release, { signal, capture: true, passive: true });
  // The browser also scrolls, when the page changes height.
  addEventListener("scroll", () => { if (scrollY !== scrolled && article.offsetHeight === height) release(); }, { signal });
}
