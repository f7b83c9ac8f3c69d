// The presenter's view: the same file in a second window. The two exchange their place by messages,
// which is the one way that also works from disk.

/** @typedef {{ index: number, step: number, isBlank: boolean }} Place */

const QUERY = "presenter";
const isPresenter = new URLSearchParams(location.search).has(QUERY);
document.documentElement.toggleAttribute("data-presenter", isPresenter);

/** @type {Window | null} */
let other = isPresenter ? opener : null;
/** @type {Place | undefined} */
let place;
let isFollowing = false;
let started = Date.now();

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** A file has no origin to name. @param {object} message */
const tell = (message) => other?.postMessage(message, location.protocol === "file:" ? "*" : location.origin);

const showNotes = () => {
  const notes = part(".presenter-notes");
  const own = document.querySelector("[data-slide=current] > .slide-notes");
  const without = document.querySelector(".slide-notes") ? notes.dataset.none : notes.dataset.withheld;
  notes.replaceChildren(own instanceof HTMLTemplateElement ? own.content.cloneNode(true) : (without ?? ""));
  notes.toggleAttribute("data-empty", !own);
  part(".presenter-next").toggleAttribute("data-is-last", !document.querySelector("[data-slide=next]"));
};

const tick = () => {
  const seconds = Math.floor((Date.now() - started) / 1000);
  part(".presenter-timer").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  part(".presenter time").textContent = new Date().toLocaleTimeString([], { timeStyle: "short" });
  // The other window forgets this one when it reloads.
  tell({ caromPresenter: true });
};

document.addEventListener("carom:slide", (event) => {
  const isFirst = !place;
  place = /** @type {CustomEvent<Place>} */ (event).detail;
  if (isPresenter) showNotes();
  if (!isFollowing && !isFirst) tell({ caromPlace: place });
});

document.addEventListener("carom:slide-action", (event) => {
  if (/** @type {CustomEvent<string>} */ (event).detail !== "presenter" || isPresenter) return;
  if (other && !other.closed) return other.focus();
  const address = new URL(location.href);
  address.searchParams.set(QUERY, "");
  open(address, "_blank", "popup,width=1180,height=720");
});

addEventListener("message", ({ data, source, origin }) => {
  const sender = /** @type {Window | null} */ (source);
  if (location.protocol !== "file:" && origin !== location.origin) return;
  if (data?.caromPresenter && sender !== other && sender?.opener === window) {
    other = sender;
    tell({ caromPlace: place });
  } else if (data?.caromPlace && sender === other) {
    isFollowing = true;
    document.dispatchEvent(new CustomEvent("carom:slide-place", { detail: data.caromPlace }));
    isFollowing = false;
  }
});

if (isPresenter) {
  part(".presenter-timer").addEventListener("click", () => {
    started = Date.now();
    tick();
  });
  setInterval(tick, 1000);
  tick();
}
