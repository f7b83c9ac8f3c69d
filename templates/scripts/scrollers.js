// Lets the keyboard reach whatever scrolls sideways, and fits it to the paper for printing.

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

/** @type {HTMLDetailsElement[]} */
let unfolded = [];

addEventListener("beforeprint", () => {
  // A worksheet does not give its answers away.
  const KEPT = "[open], [data-widget] *, .callout-hint, .callout-solution";
  unfolded = [...document.querySelectorAll("details")].filter((block) => block.matches(`article details:not(${KEPT})`));
  for (const picture of document.images) picture.loading = "eager";
  for (const block of unfolded) block.open = true;
  markScrollers();
  for (const element of document.querySelectorAll("[data-scrolls]:not(pre)")) {
    if (!(element instanceof HTMLElement)) continue;
    const ems = element.scrollWidth / parseFloat(getComputedStyle(element).fontSize);
    element.style.setProperty("--width-in-ems", String(ems));
  }
});

addEventListener("afterprint", () => {
  for (const block of unfolded) block.open = false;
});

// The column's size changes with the window, with a font's arrival and when a block unfolds.
const column = new ResizeObserver(() => requestAnimationFrame(markScrollers));
column.observe(document.body);
document.fonts.addEventListener("loadingdone", markScrollers);
document.addEventListener("carom:patched", markScrollers);
markScrollers();
