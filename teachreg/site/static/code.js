// Runs a student's code in a worker of its own, so that ending it loses nothing on the page. code_jobs.py is the other half.

const MOST_MS = 5000;
// A promise of the worker, once it has been asked for. Jobs take turns in it.
let starting, lastJob = Promise.resolve();

function startWorker() {
  // The name is for ipad.js.
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: navigator.maxTouchPoints });
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject("Check your connection, and try again.");
    worker.onmessage = ({ data }) => (data.isReady ? resolve(worker) : data.failed && worker.onerror());
  }).catch((error) => {
    worker.terminate();
    starting = undefined;
    throw error;
  });
}

const started = () => starting ??= startWorker();

// Resolves with the job's result, or with nothing if Python has crashed.
const resultOf = (worker, job) => new Promise((resolve) => {
  worker.onmessage = ({ data }) => (data?.reply ? resolve(JSON.parse(data.reply)) : data?.error && resolve());
  worker.postMessage(JSON.stringify({ job }));
});

async function run(job) {
  const worker = await started();
  // The question's own solution goes first, so that the time for imports is not charged to the student.
  worker.isWarm ||= Boolean(await resultOf(worker, { ...job, code: job.solution }));
  const result = worker.isWarm && await Promise.race([resultOf(worker, job), new Promise((resolve) => setTimeout(resolve, MOST_MS))]);
  if (result) return result;
  worker.terminate();
  starting = undefined;
  if (!worker.isWarm) throw "Check your connection, and try again.";
  return {};
}

// Resolves with what `job_result` reads.
export function runCode(job) {
  const notice = Object.assign(document.createElement("div"), { className: "notice", role: "status", textContent: "Running your code…" });
  document.body.append(notice);
  return lastJob = lastJob.then(() => run(job)).catch((error) => ({ error: String(error) })).finally(() => notice.remove());
}

// The worker starts while the student is still typing. If it fails, Check tries again.
addEventListener("input", ({ target }) => target.matches("textarea.code") && started().catch(() => {}));
