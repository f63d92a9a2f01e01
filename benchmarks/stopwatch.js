// Runs before a page's own scripts, on the website and in JupyterLab alike. Times are in seconds.

const frame = () => new Promise(requestAnimationFrame);
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

async function until(found) {
  while (!found()) await pause(10);
  return found();
}

async function painted() {
  await frame();
  await pause(0);
  return performance.now() / 1000;
}

const isReadable = () => document.readyState !== "loading" && !document.getElementById("jupyterlab-splash")
  && [...document.querySelectorAll("h1")].some((title) => title.textContent.includes("Least squares") && title.offsetHeight);

window.readable = until(isReadable).then(painted).then(async (text) => {
  // A file is listed only once it has come.
  await pause(1000);
  const begun = performance.getEntries().filter(({ startTime }) => startTime < 1000 * text);
  return { text, bytes: begun.reduce((total, { transferSize }) => total + (transferSize ?? 0), 0) };
});

// Scrolls to the first figure, and presses an arrow key on it as soon as it can.
window.firstFigureMoved = async () => {
  const place = await until(() =>
    document.querySelector(".live.figure, .live.guess:has(picture, .teachreg-figure), .jp-Cell:has(.teachreg-figure)"));
  place.scrollIntoView({ behavior: "instant" });
  const picture = await until(() => place.querySelector(".teachreg-figure svg > g"));
  // Some figures keep still until a guess is made.
  if (!place.querySelector(".handle")) {
    place.querySelector("[name=guess]").click();
    place.querySelector("[data-action=commit]").click();
  }
  const handle = await until(() => place.querySelector(".handle")), before = picture.innerHTML;
  handle.dispatchEvent(new KeyboardEvent("keydown", { key: handle.dataset.moves === "x" ? "ArrowRight" : "ArrowUp" }));
  await until(() => picture.innerHTML !== before);
  return painted();
};

window.nextLessonMoved = async () => {
  const start = performance.now() / 1000, earlier = document.querySelector("article");
  document.querySelector(".next-page").click();
  await until(() => !earlier.isConnected);
  return await firstFigureMoved() - start;
};
