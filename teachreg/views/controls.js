// The sliders, menus and buttons under a figure. Each reports only which one it is, and its place.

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
  slider.oninput = () => report(slider.valueAsNumber, true);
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
