// Replaces each still on the page with its live figure or form.

import { hostIn } from "./host.js";
import { refreshLessonCounts, request, startPython } from "./python.js";

const TIMEOUT_TEXT = "That is taking a while. If it lasts, reload the page. Your checked answers are kept.";
// Longer than a form waits before it reports what was last typed in it.
const CLOSE_AFTER_MS = 2000;
const IDLE_MS = 400;
const hosts = new Map();
let lastId = 0, lastInputAt = 0;

function linkToPages(container) {
  for (const link of container.querySelectorAll("a[href*='.ipynb']")) {
    link.href = link.getAttribute("href").replace(".ipynb", ".html");
    link.removeAttribute("target");
  }
}

async function startComponent(container) {
  const id = ++lastId;
  hosts.set(id, hostIn(container, (input) => { lastInputAt = Date.now(); send(input); }, TIMEOUT_TEXT));

  async function send(fields) {
    const { parts } = await request({ id, room: container.clientWidth, ...fields });
    if (!hosts.has(id)) return;
    hosts.get(id).update(parts);
    linkToPages(container);
    container.classList.add("running");
  }
  await send({ call: JSON.parse(container.dataset.call) });
}

// The distance from the screen. A figure counts as one screen nearer than it is, so that it starts early.
const distance = (container) => {
  const { top, bottom } = container.getBoundingClientRect();
  return Math.max(top - innerHeight, -bottom, 0) - (container.matches(".figure, .guess") ? innerHeight : 0);
};

// Closes the last page's components and starts this one's: one at a time, the nearest first, and never during input.
export async function startComponents() {
  const close = [...hosts.keys()];
  hosts.forEach((host) => host.close());
  hosts.clear();
  if (close.length) setTimeout(() => request({ close }), CLOSE_AFTER_MS);
  const stills = [...document.querySelectorAll("[data-call]")];
  if (!stills.length) return;
  try { await startPython(); } catch { return; }
  while (stills[0]?.isConnected) {
    if (Date.now() - lastInputAt < IDLE_MS) await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
    else await startComponent(stills.sort((one, other) => distance(one) - distance(other)).shift()).catch(reportError);
  }
  await refreshLessonCounts();
}
