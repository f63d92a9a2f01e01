// Shows the SVG that Python sends, and reports drags, arrow keys and clicks. It knows no statistics.

const SVG = "http://www.w3.org/2000/svg";
const MOST_IN_FLIGHT = 3;
const GIVE_UP_MS = 3000;
const ANNOUNCE_MS = 700;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

function make(tag, attributes, parent, namespace = SVG) {
  const node = namespace ? document.createElementNS(namespace, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return parent.appendChild(node);
}

// Replaces only the elements that have changed, so the browser need not lay out the axes and most text again.
function updateChildren(shown, wanted) {
  const [olds, news] = [[...shown.children], [...wanted.children]];
  if (olds.length !== news.length) return shown.replaceChildren(...news);
  news.forEach((fresh, at) => { if (!fresh.isEqualNode(olds[at])) olds[at].replaceWith(fresh); });
}

// Moves never queue: while the kernel is busy, only the newest of one handle or slider waits.
function connect(model) {
  const view = Math.random().toString(36).slice(2), waiting = [];
  let sent = 0, answered = 0, timer;

  function flush() {
    // Before Python has come, the site queues every move, so that a press in a form cannot overtake one.
    while (waiting.length && (sent - answered < MOST_IN_FLIGHT || model.get("frame").isEarly)) {
      model.send({ ...waiting.shift(), view, number: ++sent });
      clearTimeout(timer);
      timer = setTimeout(() => { answered = sent; flush(); }, GIVE_UP_MS);
    }
  }
  return {
    send(input) {
      const last = waiting.at(-1);
      if (input.handle ? last?.handle === input.handle : input.slides && last?.control === input.control) {
        if (input.by && last.by) input.by = input.by.map((steps, axis) => steps + last.by[axis]);
        waiting.pop();
      }
      waiting.push(input);
      flush();
    },
    acknowledge(reply) {
      if (reply?.view === view) answered = Math.max(answered, reply.number);
      flush();
    },
    isIdle: () => !waiting.length && answered === sent,
    close: () => clearTimeout(timer),
  };
}

// Draws one reply in each screen frame, and holds at most one more. Two in one screen frame would show as a jump.
function frameQueue(draw) {
  let frames = [], request;

  function drawNext() {
    draw(frames.shift());
    if (frames.length) request = requestAnimationFrame(drawNext);
  }
  return {
    add(frame) {
      if (!frames.length) request = requestAnimationFrame(drawNext);
      frames = [...frames.slice(-1), frame];
    },
    catchUp() {
      cancelAnimationFrame(request);
      if (frames.length) draw(frames.at(-1));
      frames = [];
    },
  };
}

function render({ model, el }) {
  el.classList.add("teachreg-figure");
  const svg = make("svg", { role: "group" }, el);
  const picture = make("g", { "aria-hidden": "true" }, svg);
  const spare = picture.cloneNode();
  const handleLayer = make("g", {}, svg);
  const description = make("p", { class: "description" }, el, null);
  const announcer = make("p", { class: "announcer", "aria-live": "polite" }, el, null);
  const kernel = connect(model);
  const showControls = controlsIn(make("div", { class: "controls" }, el, null), kernel);
  const handles = new Map(), dragged = frameQueue(draw);
  let held = null, lastHeld = null, announcing;

  const place = (handle, [x, y]) => handle.node.setAttribute("transform", `translate(${x} ${y})`);

  function pointerAt(event) {
    const point = new DOMPoint(event.clientX, event.clientY);
    const { x, y } = point.matrixTransform(svg.getScreenCTM().inverse());
    return [x, y];
  }

  function addHandle({ id, isPoint }) {
    const node = make("g", { class: "handle", tabindex: 0, role: "button", "data-handle": id }, handleLayer);
    node.setAttribute("aria-roledescription", "draggable handle");
    make("circle", { class: "reach", r: 23 }, node);
    make("circle", { class: "halo", r: isPoint ? 10 : 12 }, node);
    make("circle", { r: isPoint ? 5 : 8 }, node);
    const handle = { node };
    let grabbed;

    node.addEventListener("pointerdown", (event) => {
      // On a phone the handles' touch areas overlap, and the one on top may not be the one that was meant.
      const [x, y] = pointerAt(event), away = ({ at }) => Math.hypot(at[0] - x, at[1] - y);
      [handle, ...handles.values()].sort((one, other) => away(one) - away(other))[0].grab(event);
    });
    handle.grab = (event) => {
      event.preventDefault();
      node.setPointerCapture(event.pointerId);
      node.focus({ preventScroll: true });
      held = lastHeld = handle;
      grabbed = pointerAt(event).map((value, axis) => value - handle.at[axis]);
      kernel.send({ handle: id, by: [0, 0] });
    };
    // A finger on a handle drags it; anywhere else it scrolls the page.
    node.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    node.addEventListener("pointermove", (event) => {
      if (held !== handle) return;
      const to = pointerAt(event).map((value, axis) =>
        handle.moves.includes("xy"[axis])
          ? Math.min(Math.max(value - grabbed[axis], handle.box[axis]), handle.box[axis + 2])
          : handle.at[axis]);
      // The handle follows the pointer at once; the rest follows when the kernel answers.
      place(handle, to);
      kernel.send({ handle: id, to });
    });
    node.addEventListener("lostpointercapture", () => {
      dragged.catchUp();
      held = null;
      if (kernel.isIdle()) place(handle, handle.at);
    });
    node.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      kernel.send({ handle: id, by: ARROWS[event.key].map((steps) => steps * (event.shiftKey ? 5 : 1)) });
    });
    handles.set(id, handle);
    return handle;
  }

  function onFrame() {
    const frame = model.get("frame");
    kernel.acknowledge(frame.reply);
    if (held) dragged.add(frame);
    else draw(frame);
  }

  function draw(frame) {
    // Setting it, even to the same size, has the whole page laid out again.
    const box = `0 0 ${frame.size.join(" ")}`;
    if (svg.getAttribute("viewBox") !== box) svg.setAttribute("viewBox", box);
    el.classList.toggle("narrow", frame.size[0] < frame.leastRoom);
    svg.setAttribute("aria-label", frame.title);
    spare.innerHTML = frame.svg;
    updateChildren(picture, spare);
    description.textContent = frame.description;
    showControls(frame.controls);
    const current = new Set(frame.handles.map(({ id }) => id));
    for (const [id, { node }] of handles) {
      if (!current.has(id)) { node.remove(); handles.delete(id); }
    }
    for (const state of frame.handles) {
      const handle = Object.assign(handles.get(state.id) ?? addHandle(state), state);
      handle.node.setAttribute("fill", `var(--${state.role})`);
      handle.node.setAttribute("aria-label", state.label);
      handle.node.dataset.moves = state.moves;
      if (handle !== held && (handle !== lastHeld || kernel.isIdle())) place(handle, state.at);
    }
  }

  // A screen reader hears the description once things settle, not at every step of a drag.
  function announce() {
    clearTimeout(announcing);
    announcing = setTimeout(() => { announcer.textContent = description.textContent; }, ANNOUNCE_MS);
  }

  picture.addEventListener("click", ({ target }) => {
    if (target.dataset.case) kernel.send({ case: Number(target.dataset.case) });
  });
  // Python lays the figure out afresh when it has much more room, or much less.
  const resized = new ResizeObserver(() => {
    const room = el.clientWidth, { size, leastRoom } = model.get("frame");
    if (room && (room < leastRoom) !== (size[0] < leastRoom)) kernel.send({ room });
  });
  resized.observe(el);
  keepKeys(el);
  setUpCell(el);
  model.on("change:frame", onFrame);
  model.on("change:frame", announce);
  onFrame();
  return () => { kernel.close(); resized.disconnect(); clearTimeout(announcing); };
}

export default { render };
