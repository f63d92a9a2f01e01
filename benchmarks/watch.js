// Times the next key press, until the changed picture has been painted.
(selector) => {
  const current = () => document.querySelector(selector);
  const look = () => current()?.src ?? current()?.innerHTML;
  const before = look();
  let pressed;
  addEventListener("keydown", (event) => { pressed = event.timeStamp; }, { capture: true, once: true });
  window.painted = new Promise((done) => {
    const poll = () => {
      if (!look() || look() === before || current().complete === false) return requestAnimationFrame(poll);
      const afterPaint = new MessageChannel();
      afterPaint.port1.onmessage = () => done(performance.now() - pressed);
      afterPaint.port2.postMessage(null);
    };
    requestAnimationFrame(poll);
  });
}
