// Times the next key press, until the changed picture has been painted.
// It waits for the page to change: polling on every frame would itself hold the answer up.
(selector) => {
  const current = () => document.querySelector(selector);
  const look = () => current()?.src ?? current()?.innerHTML;
  const before = look();
  let pressed;
  addEventListener("keydown", (event) => { pressed = event.timeStamp; }, { capture: true, once: true });
  window.painted = new Promise((done) => {
    const observer = new MutationObserver(async () => {
      if (!look() || look() === before) return;
      observer.disconnect();
      await current().decode?.();
      requestAnimationFrame(() => {
        const afterPaint = new MessageChannel();
        afterPaint.port1.onmessage = () => done(performance.now() - pressed);
        afterPaint.port2.postMessage(null);
      });
    });
    observer.observe(current().closest(".jp-Cell"), { childList: true, subtree: true });
  });
}
