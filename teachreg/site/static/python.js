// Starts the worker, says how that is going, and keeps the reader's progress in the browser.

const STEPS = 4;
const PROGRESS = "teachreg-progress", STANDINGS = "teachreg-standings";
const FAILED = "The figures and questions could not be started in this browser. You can still read every lesson, with its pictures, hints and answers.";
const UNSAVED = "This browser is not keeping your work. Before you leave, download it from Your progress.";

const notice = Object.assign(document.createElement("div"), { className: "notice", role: "status" });
const waiting = [];
let ready;

function say(words) {
  notice.replaceChildren(words, " ", Object.assign(document.createElement("button"), { textContent: "Close", onclick: () => notice.remove() }));
  document.body.append(notice);
}

// Some browsers are set to refuse a page any storage.
function stored(key) {
  try { return localStorage.getItem(key); } catch { return null; }
}

export const standings = () => { try { return JSON.parse(stored(STANDINGS)) ?? {}; } catch { return {}; } };

function start() {
  notice.innerHTML = `<label>Starting the figures and questions <progress max="${STEPS}" value="0.3"></progress></label>`;
  document.body.append(notice);
  document.body.dataset.python = "loading";
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      if (data.steps) notice.querySelector("progress").value = data.steps;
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
  worker.postMessage(JSON.stringify({ ...request, progress: stored(PROGRESS) }));
  const { reply, error } = await new Promise((resolve) => waiting.push(resolve));
  if (error) throw new Error(error);
  const answer = JSON.parse(reply);
  if (answer.progress) {
    try {
      localStorage.setItem(PROGRESS, answer.progress);
      localStorage.setItem(STANDINGS, JSON.stringify(answer.standings));
    } catch {
      say(UNSAVED);
    }
    dispatchEvent(new Event("progress"));
  }
  return answer;
}
