// The sliders, menus and buttons under a figure. Each reports only which one it is, and its place.

const LEAST_DRAG_PX = 8;

// Calls `onMove` when the slider moves. A browser moves it as soon as a finger lands, though the finger may be
// about to scroll the page. So that move is held back until the finger lifts, or goes sideways.
function guardAgainstSwipes(slider, onMove) {
  let touch = null;

  function allow() {
    const wanted = touch?.wanted;
    touch = null;
    if (wanted === undefined) return;
    slider.value = wanted;
    onMove();
  }
  slider.onpointerdown = ({ pointerType, clientX, clientY }) => {
    touch = pointerType === "mouse" ? null : { clientX, clientY, value: slider.value };
  };
  slider.onpointermove = ({ clientX, clientY }) => {
    if (touch && Math.abs(clientX - touch.clientX) > Math.max(LEAST_DRAG_PX, Math.abs(clientY - touch.clientY))) allow();
  };
  slider.onpointerup = allow;
  // Once the page scrolls, there are no more pointer events.
  for (const end of ["touchend", "touchcancel"]) slider.addEventListener(end, () => { touch = null; });
  slider.oninput = () => {
    if (touch) [touch.wanted, slider.value] = [slider.value, touch.value];
    else onMove();
  };
}

function addControl(bar, control, report) {
  const add = (tag, parent, properties = {}) => parent.appendChild(Object.assign(document.createElement(tag), properties));
  if (control.kind === "button" || control.kind === "reveal") {
    const button = add("button", bar, { type: "button", textContent: control.label, className: control.kind });
    button.onclick = () => report(Number(button.ariaPressed === "false"));
    return ({ at }) => { if (control.kind === "reveal") button.setAttribute("aria-pressed", Boolean(at)); };
  }
  const label = add("label", bar, { className: control.kind });
  const name = () => add("span", label, { textContent: control.label });
  if (control.kind === "toggle") {
    const box = add("input", label, { type: "checkbox", onchange: () => report(Number(box.checked)) });
    name();
    return ({ at }) => { box.checked = Boolean(at); };
  }
  name();
  if (control.kind === "menu") {
    const menu = add("select", label, { ariaLabel: control.label, onchange: () => report(menu.selectedIndex) });
    for (const text of control.options) add("option", menu, { text });
    return ({ at }) => { menu.selectedIndex = at; };
  }
  const slider = add("input", label, { type: "range", max: control.last, ariaLabel: control.label });
  guardAgainstSwipes(slider, () => report(slider.valueAsNumber, true));
  const shown = add("span", label, { className: "reading", ariaHidden: true });
  shown.style.minWidth = `${control.room + 1}ch`;
  return ({ at, reading }, isSettled) => {
    // An answer to an earlier move must not pull the slider back from under a finger.
    if (isSettled) slider.value = at;
    slider.setAttribute("aria-valuetext", shown.textContent = reading);
  };
}

function controlsIn(bar, kernel) {
  let built, updates;
  return (controls) => {
    const shape = JSON.stringify(controls.map(({ kind, label, last }) => [kind, label, last]));
    if (shape !== built) {
      built = shape;
      bar.replaceChildren();
      updates = controls.map((control, at) =>
        addControl(bar, control, (place, slides) => kernel.send({ control: at, place, slides })));
    }
    controls.forEach((control, at) => updates[at](control, kernel.isIdle()));
  };
}
