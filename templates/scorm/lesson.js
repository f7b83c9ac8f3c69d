// Joins a lesson to the shell around it. The built-in scripts/progress.js is published in a block at the end of this file.

const packageRoot = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

const joinShell = () => {
  try {
    return /** @type {typeof import("./shell.mjs").join} */ (Reflect.get(parent, "caromJoin"))(document);
  } catch {
    // From disk, a frame cannot reach the page that holds it.
    return undefined;
  }
};

const address = new URL(location.href);
const isSeeded = address.searchParams.has("seed");
const shell = isSeeded ? undefined : joinShell();

if (window === top) {
  // In a tab of its own, answers would count for nothing. The shell says so.
  location.replace(new URL(`carom-scorm.html?carom-page=${encodeURIComponent(document.body.dataset.page ?? "")}`, packageRoot));
} else if (isSeeded) {
  // A question prefers the address's seed to the learner's own, and may have read it already.
  address.searchParams.delete("seed");
  location.replace(address);
} else if (shell) {
  document.body.dataset.page = shell.path;
} else {
  document.documentElement.dataset.noShell = "";
}

/**
 * It hides the browser's own from progress.js, since learners on one machine share that. Shadowing the name leaves progress.js
 * the same as on a website, whose pages would otherwise all carry a hook that only a package uses.
 */
// eslint-disable-next-line no-redeclare, no-unused-vars
const localStorage = {
  getItem: () => shell?.progress() ?? null,
  // The shell hears of each change from the events below. With no shell, a refusal has progress.js keep it for this page.
  setItem() {
    if (!shell) throw new Error("there is nowhere to keep progress");
  },
};

/** @param {Element} within a question or a part */
const keyOf = (within) => within.closest("[data-question]")?.querySelector("[data-key]")?.getAttribute("data-key") ?? undefined;

document.addEventListener("carom:marked", ({ target }) => {
  // A question with parts adds an event of its own to that of its last part.
  if (!(target instanceof Element) || target.querySelector("[data-part]")) return;
  // An answer that is empty, unreadable, or in the wrong unit or figures is not an attempt.
  if (!["right", "follows", "mistake", "wrong"].includes(target.getAttribute("data-verdict") ?? "")) return;
  const earns = target.matches("[data-verdict=right], [data-verdict=follows]");
  shell?.mark(keyOf(target), earns ? [target.querySelector("[data-credit]")?.getAttribute("data-credit") ?? undefined] : []);
});

document.addEventListener("carom:drawn", ({ target }) => {
  if (target instanceof HTMLElement) shell?.draw(keyOf(target), Number(target.dataset.seed));
});

// The frame holds only lessons, and nothing replaces the shell: anything else opens in a new tab.
document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("a[href], area[href]") : null;
  if (!link) return;
  const to = new URL(link.getAttribute("href") ?? "", document.baseURI);
  if (!to.protocol.startsWith("http")) return;
  const stays = to.origin === location.origin && shell?.isPage(to.href);
  link.setAttribute("target", stays ? "_self" : "_blank");
});

// The back button may bring a page back without running it again, and the shell must know where the learner is.
addEventListener("pageshow", ({ persisted }) => persisted && joinShell());
