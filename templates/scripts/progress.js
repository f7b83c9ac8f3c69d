// Which questions the reader has answered. It stays in their browser, and needs no wasm.

/** @typedef {{ total: number, right: string[] }} Tally */

const storageKey = () => `carom:progress:v1:${document.body.dataset.course}`;

/** What storage refused to take, which then lasts for this page. @type {string | undefined} */
let unsaved;

/** What the last reset removed, for undoing it. @type {Map<string, Tally> | undefined} */
let removed;

/** Each page's tally, by its address from the site's root. Anything malformed is dropped. */
const load = () => {
  /** @type {Map<string, Tally>} */
  const pages = new Map();
  try {
    for (const [page, tally] of Object.entries(JSON.parse(unsaved ?? localStorage.getItem(storageKey()) ?? "{}"))) {
      if (Number.isInteger(tally?.total) && Array.isArray(tally.right) && tally.right.length <= tally.total) {
        pages.set(page, tally);
      }
    }
  } catch {
    // Blocked or corrupt storage is no progress yet.
  }
  return pages;
};

/** @param {Map<string, Tally>} pages */
const save = (pages) => {
  const text = JSON.stringify(Object.fromEntries(pages));
  try {
    if (pages.size) localStorage.setItem(storageKey(), text);
    else localStorage.removeItem(storageKey());
    unsaved = undefined;
  } catch {
    unsaved = text;
  }
};

/**
 * Brings this page's tally up to date, since its author may have added or removed questions.
 * @param {Map<string, Tally>} pages
 * @param {string} page
 * @param {string} [answered] the id of a question that was just answered
 */
const updatePage = (pages, page, answered) => {
  const questions = [...document.querySelectorAll("[data-question]")];
  const before = pages.get(page);
  const right = questions.map(({ id }) => id).filter((id) => id === answered || before?.right.includes(id));
  if (right.length) pages.set(page, { total: questions.length, right });
  else pages.delete(page);
  if (JSON.stringify(before) !== JSON.stringify(pages.get(page))) save(pages);
  return questions.filter(({ id }) => right.includes(id));
};

/**
 * @param {Element | null} parent
 * @param {string} text
 * @param {string} label
 */
const addMark = (parent, text, label) => {
  const mark = Object.assign(document.createElement("span"), { className: "progress-mark", textContent: text, title: label });
  mark.setAttribute("role", "img");
  mark.setAttribute("aria-label", label);
  parent?.append(mark);
};

/** @param {string} [answered] */
const showProgress = (answered) => {
  const { page } = document.body.dataset;
  if (!page) return;
  const button = /** @type {HTMLElement | null} */ (document.querySelector(".progress-reset"));
  const words = button?.dataset ?? {};
  const pages = load();
  for (const mark of document.querySelectorAll(".progress-mark")) mark.remove();
  for (const question of updatePage(pages, page, answered)) {
    addMark(question.querySelector(".callout-title"), "✓", words.answered ?? "✓");
  }

  const siteRoot = new URL(`./${"../".repeat(page.split("/").length - 1)}`, location.href).href;
  const tallies = new Map([...pages].map(([address, tally]) => [new URL(siteRoot + address).href, tally]));
  for (const link of tallies.size ? document.querySelectorAll(".course-nav a:not(.more), .contents li > a") : []) {
    const tally = link instanceof HTMLAnchorElement && tallies.get(link.href);
    if (!tally) continue;
    const [done, total] = [String(tally.right.length), String(tally.total)];
    const label = words.tally?.replace("{done}", done).replace("{total}", total);
    addMark(link, done === total ? "✓" : `${done}/${total}`, label ?? `${done}/${total}`);
  }

  if (pages.size) removed = undefined;
  if (!button) return;
  button.hidden = !pages.size && !removed;
  button.textContent = (removed ? words.undo : words.reset) ?? "";
};

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest(".progress-reset"))) return;
  const restored = removed;
  removed = restored ? undefined : load();
  save(restored ?? new Map());
  showProgress();
});

document.addEventListener("carom:marked", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.verdict === "right") showProgress(target.id);
});
document.addEventListener("carom:patched", () => showProgress());
// Another tab, or a page that the back button brings back as it was left.
addEventListener("storage", ({ key }) => (key === null || key === storageKey()) && showProgress());
addEventListener("pageshow", ({ persisted }) => persisted && showProgress());
showProgress();
