// Which questions the reader has answered, and with which numbers. It stays in their browser, and needs no wasm.

/**
 * @typedef {{ total: number, done: number, right: string[] }} Tally How many questions, and the keys of what was answered.
 * @typedef {{ pages: Record<string, Tally>, seeds: Record<string, number> }} Work By each page's address from the site's root.
 * @typedef {Work & { removed?: Work }} Progress `removed` is what the last reset took.
 */

const page = () => document.body.dataset.page ?? "";
const siteRoot = () => new URL(`./${"../".repeat(page().split("/").length - 1)}`, document.baseURI);

/** Where progress may be, the newest place first. Only the first is ever written: other courses may share the last. */
const storageKeys = () => {
  const { course, hasId } = document.body.dataset;
  const keys = [`carom:progress:v2:${course}`, `carom:progress:v2:${course}@${siteRoot().pathname}`, `carom:progress:v1:${course}`];
  return hasId === undefined ? keys.slice(1) : keys;
};

/** What storage refused to take, which then lasts for this page. @type {Progress | undefined} */
let unsaved;

/**
 * Anything malformed is dropped. Version 1 had no parts, and so no `done`.
 * @param {any} stored
 * @returns {Work}
 */
const readWork = (stored) => ({
  pages: Object.fromEntries(
    Object.entries(stored?.pages ?? {})
      .filter(([, tally]) => Number.isInteger(tally?.total) && Array.isArray(tally.right))
      .map(([address, { total, right, done = right.length }]) => [address, { total, done: Math.min(done, total), right }]),
  ),
  seeds: { ...stored?.seeds },
});

/** @param {Progress} progress */
const save = (progress) => {
  try {
    localStorage.setItem(storageKeys()[0], JSON.stringify(progress));
    unsaved = undefined;
  } catch {
    unsaved = progress;
  }
};

/** What is found in an older place is copied to the newest. */
const load = () => {
  let key;
  let stored;
  try {
    key = storageKeys().find((key) => localStorage.getItem(key));
    stored = key && JSON.parse(localStorage.getItem(key) ?? "");
    if (key?.startsWith("carom:progress:v1:")) stored = { pages: stored };
  } catch {
    // Blocked or corrupt storage is no progress yet.
  }
  /** @type {Progress} */
  const progress = unsaved ?? { ...readWork(stored), removed: stored?.removed && readWork(stored.removed) };
  if (key && key !== storageKeys()[0]) save(progress);
  return progress;
};

const questions = () => [...document.querySelectorAll("[data-question]")];
/** One for each part, or for a question that has none. @param {Element} within */
const formsIn = (within) => [.../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll("[data-credit]"))];
/** @param {Element} question */
const seedKey = (question) => `${page()}#${question.querySelector("[data-key]")?.getAttribute("data-key")}`;

/**
 * @param {Element | null | undefined} parent
 * @param {number} done
 * @param {number} total
 * @param {string | undefined} label
 * @param {boolean} [inWords] beside points, a bare fraction would read as a score
 */
const addMark = (parent, done, total, label, inWords) => {
  if (!done) return;
  const brief = done === total ? "✓" : `${done}/${total}`;
  const title = label?.replace("{done}", `${done}`).replace("{total}", `${total}`) ?? brief;
  const textContent = inWords ? title : brief;
  const mark = Object.assign(document.createElement("span"), { className: "progress-mark", textContent, title });
  mark.setAttribute("role", "img");
  mark.setAttribute("aria-label", title);
  parent?.append(mark);
};

/**
 * Ticks this page's questions, and tallies them afresh, since their author may have changed them.
 * @param {unknown[]} known keys, or from version 1 the ids of whole questions
 * @param {DOMStringMap} words
 * @returns {Tally}
 */
const tickQuestions = (known, words) => {
  /** @type {Tally} */
  const tally = { total: 0, done: 0, right: [] };
  for (const question of questions()) {
    const forms = formsIn(question);
    const right = forms.filter((form) => known.includes(form.dataset.credit) || known.includes(question.id));
    const isDone = right.length > 0 && right.length === forms.length;
    for (const form of right) addMark(form.closest("[data-part]")?.querySelector(".part-label"), 1, 1, words.answered);
    addMark(question.querySelector(".callout-title"), right.length, forms.length, isDone ? words.answered : words.parts, !isDone);
    tally.total += 1;
    tally.done += Number(isDone);
    tally.right.push(...right.map((form) => form.dataset.credit ?? ""));
  }
  return tally;
};

/** @param {HTMLElement[]} answered the forms that have just earned their points */
const showProgress = (answered = []) => {
  if (!page()) return;
  const button = /** @type {HTMLElement | null} */ (document.querySelector(".progress-reset"));
  const words = button?.dataset ?? {};
  const progress = load();
  const { pages } = progress;
  const before = pages[page()];
  for (const mark of document.querySelectorAll(".progress-mark")) mark.remove();
  pages[page()] = tickQuestions([...(before?.right ?? []), ...answered.map((form) => form.dataset.credit)], words);
  if (!pages[page()].right.length) delete pages[page()];
  if (answered.length) delete progress.removed;
  if (JSON.stringify(before) !== JSON.stringify(pages[page()])) save(progress);

  const tallies = new Map(Object.entries(pages).map(([address, tally]) => [new URL(siteRoot() + address).href, tally]));
  for (const link of tallies.size ? document.querySelectorAll(".course-nav a:not(.more), .contents li > a") : []) {
    const tally = link instanceof HTMLAnchorElement && tallies.get(link.href);
    if (tally) addMark(link, tally.done, tally.total, words.tally);
  }

  if (!button) return;
  button.hidden = !tallies.size && !Object.keys(progress.seeds).length && !progress.removed;
  button.textContent = (progress.removed ? words.undo : words.reset) ?? "";
};

/** Gives each question the numbers that the reader last drew. */
const restoreNumbers = () => {
  const { seeds } = load();
  for (const question of questions()) {
    const seed = seeds[seedKey(question)];
    if (!Number.isInteger(seed) || question.hasAttribute("data-seed")) continue;
    question.setAttribute("data-seed", `${seed}`);
    question.dispatchEvent(new Event("carom:restore", { bubbles: true }));
  }
};

const start = () => {
  if (!page()) return;
  restoreNumbers();
  showProgress();
};

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest(".progress-reset"))) return;
  const { pages, removed, seeds } = load();
  save(removed ? { pages: removed.pages, seeds: { ...removed.seeds, ...seeds } } : { pages: {}, seeds: {}, removed: { pages, seeds } });
  start();
});

document.addEventListener("carom:marked", ({ target }) => {
  if (target instanceof Element && target.matches("[data-verdict=right], [data-verdict=follows]")) showProgress(formsIn(target));
});

document.addEventListener("carom:drawn", ({ target }) => {
  if (!(target instanceof HTMLElement && page())) return;
  const progress = load();
  progress.seeds[seedKey(target)] = Number(target.dataset.seed);
  save(progress);
  showProgress();
});

document.addEventListener("carom:patched", start);
// Another tab, or a page that the back button brings back as it was left.
addEventListener("storage", ({ key }) => (key === null || key === storageKeys()[0]) && showProgress());
addEventListener("pageshow", ({ persisted }) => persisted && showProgress());
start();
