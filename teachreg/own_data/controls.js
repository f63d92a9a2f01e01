// Makes the workbench's ipywidgets work by keyboard.

function mendControls(el, tries = 100) {
  const ours = el.closest(".teachreg");
  // A widget is drawn before it is put in the page.
  if (!ours) return void (tries && setTimeout(() => mendControls(el, tries - 1), 50));

  keepKeys(ours);
  setUpCell(el);
}
