// Lets the keyboard reach whatever scrolls sideways.

const BLOCKS = "article :is(.equation, .table-scroll, pre)";
const INLINE_FORMULAS = "article .katex:not(.katex-display > *, .table-scroll *)";

/** @param {Element} element */
const overflows = (element) => element.scrollWidth > element.clientWidth + 1;

/**
 * Whether some unbreakable piece of an inline formula is longer than its line.
 * @param {Element} formula
 */
const outgrowsLine = (formula) => {
  let line = formula.parentElement;
  while (line && line.clientWidth === 0) line = line.parentElement;
  const room = line?.clientWidth ?? Infinity;
  return [...formula.querySelectorAll(".katex-base")].some((piece) => piece.clientWidth > room);
};

const markScrollers = () => {
  // Every measurement comes before the first change, so the page is laid out once.
  const wide = new Set([
    ...[...document.querySelectorAll(BLOCKS)].filter(overflows),
    ...[...document.querySelectorAll(INLINE_FORMULAS)].filter(outgrowsLine),
  ]);
  const marks = Object.entries({
    "data-scrolls": "",
    tabindex: "0",
    role: "group",
    "aria-label": document.body.dataset.scrollsLabel ?? "",
  });
  for (const element of document.querySelectorAll("[data-scrolls]")) {
    if (!wide.has(element)) for (const [name] of marks) element.removeAttribute(name);
  }
  for (const element of wide) for (const [name, value] of marks) element.setAttribute(name, value);
};

// The column's size changes with the window, with a font's arrival and when a block unfolds.
const column = new ResizeObserver(() => requestAnimationFrame(markScrollers));
column.observe(document.body);
document.fonts.addEventListener("loadingdone", markScrollers);
document.addEventListener("carom:patched", markScrollers);
document.addEventListener("carom:paper", markScrollers);
markScrollers();
