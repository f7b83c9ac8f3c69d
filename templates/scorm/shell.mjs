// The page that a learning management system launches. It holds the session while lessons come and go in its frame.

import { Lms } from "./lms.mjs";
import { isOnlyTab } from "./tabs.mjs";
import { Work } from "./work.mjs";

/** @import { Page, Part } from "./work.mjs" */

const element = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const frame = /** @type {HTMLIFrameElement} */ (element(".scorm-lessons"));
const bar = element(".scorm-bar");

/** @type {{ seed: string, pages: Page[] }} */
const { seed, pages } = JSON.parse(frame.dataset.unit ?? "");
const lms = new Lms();
const work = new Work(pages, `${seed} ${lms.learner}`, lms.suspendData);
const parts = work.questions.flatMap((question) => question.parts);
const lessons = pages.filter((page) => page.isLesson);
/** A system shows any score as a grade, so there is none until there is an answer. */
let hasAnswered = work.right.size > 0;
let openPage = pages.find(({ id }) => id === lms.location) ?? work.page;
let maySave = false;
const workAtStart = `${work}`;

/** @param {Part[]} some */
const pointsOf = (some) => some.reduce((sum, { points }) => sum + points, 0);

/** In points, or with no questions, in lessons opened. */
const standing = () => {
  const right = parts.filter((part) => work.right.has(part));
  const done = parts.length ? pointsOf(right) : lessons.filter((page) => work.opened.has(page)).length;
  const total = parts.length ? pointsOf(parts) : lessons.length;
  const isComplete = total ? done === total : right.length === parts.length;
  // Rounding never gives full marks.
  const percent = isComplete ? 100 : Math.min(Math.round((1e4 * done) / (total || 1)) / 100, 99.99);
  return { done, total, percent, isComplete };
};

const report = () => {
  const { percent, isComplete } = standing();
  /** @type {Record<string, string>} */
  const values = { "cmi.core.lesson_location": openPage.id };
  if (`${work}` !== workAtStart) values["cmi.suspend_data"] = `${work}`;
  // A package that was replaced may have lost the questions that earned the system's score.
  if (hasAnswered && (percent > lms.score || !lms.score)) {
    Object.assign(values, { "cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": `${percent}` });
  }
  // Moodle reopens a finished attempt only for review, so it is unfinished while there are points to earn.
  const keepsStatus = lms.status === "passed" || (lms.status === "completed" && !hasAnswered);
  if (!keepsStatus) values["cmi.core.lesson_status"] = isComplete ? "completed" : "incomplete";
  return values;
};

const send = () => {
  if (!lms.isOpen) return "absent";
  if (!lms.isForCredit) return "review";
  if (!maySave) return "elsewhere";
  return lms.save(report()) ? "saved" : "failed";
};

/** Text that is the same is left alone, so that a screen reader does not repeat it. @param {string} selector @param {string} text */
const say = (selector, text) => {
  if (element(selector).textContent !== text) element(selector).textContent = text;
};

const saveAndShow = () => {
  const state = send();
  const { done, total, percent } = standing();
  const words = bar.dataset;
  const figures = { done, total, percent, kept: lms.score };
  const write = (/** @type {string} */ _, /** @type {keyof typeof figures} */ name) =>
    `${Number(figures[name].toFixed(2))}`.replace(".", words.decimalMark ?? ".");
  const filled = (text = "") => text.replace(/\{(done|total|percent|kept)\}/g, write);
  const whenSaved = lms.score > percent ? words.kept : hasAnswered ? words.saved : "";
  say(".scorm-score", filled(parts.length ? words.score : words.opened));
  say(".scorm-state", filled(state === "saved" ? whenSaved : words[state]));
  bar.dataset.state = state;
  bar.style.setProperty("--earned", `${percent}%`);
};

/** All the work, in the form that scripts/progress.js stores. */
const progress = () => {
  const tallies = pages.map(({ path, questions }) => {
    const right = questions.flatMap((it) => work.rightIn(it).map(({ key }) => key));
    const done = questions.filter((it) => work.rightIn(it).length === it.parts.length).length;
    return [path, { total: questions.length, done, right }];
  });
  const seeds = pages.flatMap(({ path, questions }) => questions.map((it) => [`${path}#${it.key}`, work.seedOf(it)]));
  return JSON.stringify({ pages: Object.fromEntries(tallies), seeds: Object.fromEntries(seeds) });
};

/** The same, however a server or a browser has spelt it. @param {string} address */
const plainPath = (address) =>
  new URL(address, location.href).pathname
    .replace(/%([\da-f]{2})/gi, (_, byte) => String.fromCharCode(parseInt(byte, 16)))
    .replace(/\/index\.html$/, "/");

/** @param {string} address */
const pageAt = (address) => pages.find(({ path }) => plainPath(`./${path}`) === plainPath(address));

/** @param {Element} root the lesson's */
const followScheme = (root) => {
  const copy = () => document.documentElement.setAttribute("data-scheme", root.getAttribute("data-scheme") ?? "");
  new MutationObserver(copy).observe(root, { attributeFilter: ["data-scheme"] });
  copy();
};

/** What lesson.js calls as each page starts. @param {Document} lesson */
export const join = (lesson) => {
  const page = pageAt(lesson.URL);
  if (!page) return undefined;
  const questionWith = (/** @type {string | undefined} */ key) => page.questions.find((it) => it.key === key);
  openPage = page;
  if (!parts.length && page.isLesson) work.opened.add(page);
  followScheme(lesson.documentElement);
  element(".scorm-score").hidden = false;
  saveAndShow();
  return {
    path: page.path,
    progress,
    /** @param {string} address */
    isPage: (address) => pageAt(address) !== undefined,
    /** @param {string | undefined} key @param {(string | undefined)[]} earned the keys of its parts that are right */
    mark(key, earned) {
      const question = questionWith(key);
      if (question) for (const part of earned) work.earn(question, part);
      hasAnswered = true;
      saveAndShow();
    },
    /** @param {string | undefined} key @param {number} drawn */
    draw(key, drawn) {
      const question = questionWith(key);
      if (question) work.drawn.set(work.original(question), drawn);
      saveAndShow();
    },
  };
};

addEventListener("pagehide", () => {
  send();
  lms.finish();
});

/** @param {boolean} isAlone */
const start = (isAlone) => {
  maySave = isAlone;
  Object.assign(window, { caromJoin: join });
  addEventListener("online", saveAndShow);
  // The back button can bring the page back after its session has ended.
  addEventListener("pageshow", ({ persisted }) => persisted && saveAndShow());
  saveAndShow();
  const asked = pages.find(({ path }) => path === new URLSearchParams(location.search).get("carom-page"));
  frame.src = `./${(asked ?? openPage).path}`;
};

if (lms.isOpen && lms.isForCredit) void isOnlyTab(lms.learner).then(start);
else start(true);
