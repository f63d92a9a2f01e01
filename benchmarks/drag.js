// Makes 60 moves in a second, and counts what is shown.
async ([x, y]) => {
  const handle = document.querySelector(".handle"), picture = document.querySelector(".teachreg-figure svg > g");
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  let shown = 0, blank = 0, waited = 0, last = picture.innerHTML, changed, watching = true;
  const watch = () => {
    blank += !picture.childElementCount;
    if (picture.innerHTML !== last) { last = picture.innerHTML; shown += 1; changed = performance.now(); }
    if (watching) requestAnimationFrame(watch);
  };
  requestAnimationFrame(watch);
  const start = performance.now();
  for (let move = 1; move <= 60; move++) {
    await pause(start + move * 1000 / 60 - performance.now());
    const before = handle.getAttribute("transform");
    handle.dispatchEvent(new PointerEvent("pointermove", { clientX: x, clientY: y - 2 * move }));
    waited += handle.getAttribute("transform") === before;
  }
  const end = performance.now();
  await pause(1500);
  watching = false;
  return { shown, blank, waited, lag: changed - end, took: end - start };
}
