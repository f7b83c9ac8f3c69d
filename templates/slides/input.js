// Turns keys, a clicker, swipes and the buttons into the actions that show.js and presenter.js carry out.

/** What a clicker sends. These work wherever the focus is. @type {Record<string, string>} */
const CLICKER = { PageDown: "onward", PageUp: "back", F5: "fullScreen" };
/** @type {Record<string, string>} */
const LETTERS = { b: "blank", ".": "blank", f: "fullScreen", s: "presenter" };
const isRightToLeft = document.dir === "rtl";
/** @type {Record<string, string>} */
const MOVES = {
  ArrowRight: isRightToLeft ? "previous" : "next",
  ArrowLeft: isRightToLeft ? "next" : "previous",
  ArrowDown: "onward",
  ArrowUp: "back",
  " ": "onward",
  Home: "first",
  End: "last",
};

const TAKES_LETTERS = "input:not([type=range], [type=radio], [type=checkbox]), textarea, select, [contenteditable]";
const TAKES_MOVES = `${TAKES_LETTERS}, input, audio, video, [role=tab], [data-scrolls], [data-widget] [tabindex], .presenter-notes`;
const TAKES_SPACE = "button, summary";
const TAKES_DRAGS = `${TAKES_LETTERS}, input, audio, video, [data-scrolls], .widget-handle, .presenter`;
/** In pixels. */
const SHORTEST_SWIPE = 50;

/** @param {string} action */
const act = (action) => document.dispatchEvent(new CustomEvent("carom:slide-action", { detail: action }));

/** @param {Event} event @param {string} selector */
const around = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** A part of a widget that follows a finger, such as a plot, keeps the browser from panning. @param {Event} event */
const isDraggable = (event) =>
  event.composedPath().some((it) => it instanceof Element && it.closest(".widget-body") && /^(none|pan-y)$/.test(getComputedStyle(it).touchAction));

/** @param {KeyboardEvent} event */
const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey || event.isComposing;

addEventListener(
  "keydown",
  (event) => {
    if (isShortcut(event) || !CLICKER[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    act(CLICKER[event.key]);
  },
  true,
);

/** @param {KeyboardEvent} event */
const actionOf = (event) => {
  const letter = LETTERS[event.key.toLowerCase()];
  if (letter) return around(event, TAKES_LETTERS) ? undefined : letter;
  if (event.key === "Escape") return "resume";
  if (around(event, TAKES_MOVES) || (event.key === " " && around(event, TAKES_SPACE))) return undefined;
  if (event.shiftKey) return event.key === " " ? "back" : undefined;
  return MOVES[event.key];
};

addEventListener("keydown", (event) => {
  const action = !isShortcut(event) && !event.defaultPrevented && actionOf(event);
  if (!action) return;
  event.preventDefault();
  act(action);
});

document.addEventListener("click", (event) => {
  const action = around(event, ".slide-controls [data-action]")?.getAttribute("data-action");
  if (action) act(action);
  else if (event.target === document.body) act("resume");
});

/** @type {Touch | undefined} */
let start;

addEventListener("touchstart", (event) => {
  // On a slide that has been pinched larger, a drag pans.
  const isFree = event.touches.length === 1 && (visualViewport?.scale ?? 1) < 1.05 && !around(event, TAKES_DRAGS) && !isDraggable(event);
  start = isFree ? event.touches[0] : undefined;
});

addEventListener("touchend", ({ changedTouches: [end] }) => {
  if (!start) return;
  const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
  start = undefined;
  if (Math.abs(across) < Math.max(SHORTEST_SWIPE, 2 * Math.abs(down))) return;
  act(MOVES[across < 0 ? "ArrowRight" : "ArrowLeft"]);
});
