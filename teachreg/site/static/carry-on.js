// Keeps the last place that was read in a lesson, and offers it on the front page.

import { lessonCounts } from "./python.js";

// A browser has one store for a whole host, which may have several courses.
const KEY = `teachreg-place ${new URL("../", import.meta.url).pathname}`;
const nameOf = ({ pathname }) => pathname.split("/").at(-1).replace(".html", "");
const isLesson = (address) => /^\d/.test(nameOf(address));
const titleOf = (link) => [...link.childNodes].filter((node) => node.className !== "standing").map((node) => node.textContent).join("");

// Some browsers are set to refuse a page any storage.
export function keepPlace(place) {
  if (!place || !isLesson(location)) return;
  const heading = document.getElementById(place.section).querySelector(":scope > :is(h2, h3)")?.textContent;
  try { localStorage.setItem(KEY, JSON.stringify({ lesson: nameOf(location), heading, place })); } catch {}
}

export function lastPlace() {
  try { return JSON.parse(localStorage.getItem(KEY)) ?? {}; } catch { return {}; }
}

// For a reader whose progress came from a file: the last lesson begun, or the next if that is finished.
function lessonToDo(lessons) {
  const at = lessons.findLastIndex((link) => lessonCounts(nameOf(link))[0]);
  if (at < 0) return;
  const [done, questions] = lessonCounts(nameOf(lessons[at]));
  return lessons[done === questions ? at + 1 : at];
}

export function offerToCarryOn() {
  const offer = document.querySelector(".carry-on");
  if (!offer) return;
  const lessons = [...document.querySelectorAll(".toctree-wrapper a")].filter(isLesson), { lesson, heading } = lastPlace();
  const read = lessons.find((link) => nameOf(link) === lesson), next = read ?? lessonToDo(lessons);
  offer.hidden = !next;
  if (!next) return;
  const link = Object.assign(document.createElement("a"), { href: next.getAttribute("href"), textContent: "Carry on where you left off" });
  const where = [titleOf(next), read && heading].filter(Boolean).join(" · ");
  link.append(Object.assign(document.createElement("small"), { textContent: where }));
  link.toggleAttribute("data-resumes", Boolean(read));
  offer.replaceChildren(link);
}
