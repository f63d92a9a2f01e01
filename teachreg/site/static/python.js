// Starts the worker, says how that is going, and keeps the reader's progress in the browser.

const PROGRESS = "teachreg-progress", STANDINGS = "teachreg-standings";
// A browser has one store for a whole host, which may have several courses.
const SITE = new URL("../", import.meta.url).pathname;
const ours = (key) => `${key} ${SITE}`;
const FAILED = "The figures and questions could not be started. You can still read every lesson, with its pictures, hints and answers. Reload the page to try again. An iPhone or iPad needs iOS 16.4 or later.";
const UNSAVED = "This browser is not keeping your work. Before you leave, download it from Your progress.";

const notice = Object.assign(document.createElement("div"), { className: "notice", role: "status" });
const waiting = [];
let ready, pythonHas = "";

function say(words) {
  notice.replaceChildren(words, " ", Object.assign(document.createElement("button"), { textContent: "Close", onclick: () => notice.remove() }));
  document.body.append(notice);
}

// Earlier releases used the bare key. It is read until this site has stored something, and is left for the host's other courses.
// Some browsers are set to refuse a page any storage.
function stored(key) {
  try { return localStorage.getItem(ours(key)) ?? localStorage.getItem(key) ?? ""; } catch { return ""; }
}

// How many of a lesson's questions are done, how many it has, and how many sections are to revisit.
export function standingOf(lesson) {
  try { return [...JSON.parse(stored(STANDINGS))[lesson]]; } catch { return []; }
}

function start() {
  notice.innerHTML = `<label>Starting the figures and questions <progress max="110" value="2"></progress></label>`;
  // The end of the bar is for unpacking what has been downloaded.
  const bar = notice.querySelector("progress");
  document.body.append(notice);
  document.body.dataset.python = "loading";
  return new Promise((resolve, reject) => {
    // The name is for ipad.js.
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: navigator.maxTouchPoints });
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      if (data.percent) bar.value = data.percent;
      else if (data.isReady) resolve(worker);
      else if (data.failed) reject(data.failed);
      else waiting.shift()(data);
    };
  }).then((worker) => {
    document.body.dataset.python = "ready";
    notice.remove();
    return worker;
  }, (error) => {
    document.body.dataset.python = "failed";
    say(FAILED);
    throw error;
  });
}

export const python = () => ready ??= start();

export async function ask(request) {
  const worker = await python();
  const progress = stored(PROGRESS);
  worker.postMessage(JSON.stringify(progress === pythonHas ? request : { ...request, progress }));
  pythonHas = progress;
  const { reply, error } = await new Promise((resolve) => waiting.push(resolve));
  if (error) throw new Error(error);
  const answer = JSON.parse(reply);
  if (answer.progress) await store(answer, progress);
  return answer;
}

async function store({ progress, standings }, before) {
  // Another tab has stored something meanwhile, so Python must put the two together.
  if (stored(PROGRESS) !== before) return ask({ save: true });
  try {
    localStorage.setItem(ours(PROGRESS), progress);
    localStorage.setItem(ours(STANDINGS), JSON.stringify(standings));
  } catch {
    say(UNSAVED);
  }
  dispatchEvent(new Event("progress"));
  // Python holds on to each change until it sees that the browser has it.
  await ask({});
}

// A tab of this site that was opened before an update may still be writing to the bare key.
addEventListener("storage", ({ key, newValue, url }) => {
  if (key === PROGRESS && newValue && new URL(".", url).pathname === SITE) ask({ bring: newValue });
});

// A new version may count a lesson's questions differently.
export const recount = () => stored(PROGRESS) && ask({ save: true });
