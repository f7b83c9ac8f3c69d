// Readies a page for paper: unfolds it, lays it out as wide as a sheet of A4, and shrinks what is still too wide.

/** A formula that would have to be smaller than this breaks at its operators instead. */
const LEAST_UNBROKEN = 0.8;
/** Leaves room for rounding, which differs between the screen and the printer. */
const SLACK = 0.98;
/** A worksheet does not give its answers away. */
const FOLDED = "article details:not([open], [data-widget] *, .callout-hint, .callout-solution)";

/** @type {(() => void)[]} */
const undoings = [];

/**
 * Sets an attribute until the printing is over.
 * @param {Element} element
 * @param {string} name
 */
const mark = (element, name) => {
  element.setAttribute(name, "");
  undoings.push(() => element.removeAttribute(name));
};

/** @param {string} selector */
const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];

/**
 * The share of an element's content that it has room for.
 * @param {Element} element
 */
const share = (element) => (element.clientWidth + 1) / element.scrollWidth;

/** @param {HTMLElement[]} elements */
const shrink = (elements) => {
  for (const element of elements) mark(element, "data-shrunk");
  // Zoom gives back the room that it saves, but stops at the browser's smallest type. Scaling does the rest.
  for (const property of ["--zoom", "--scale"]) {
    const shares = elements.map(share);
    elements.forEach(({ style }, index) => {
      if (shares[index] < 1) style.setProperty(property, String(shares[index] * SLACK));
      undoings.push(() => style.removeProperty(property));
    });
  }
};

const restore = () => undoings.splice(0).reverse().forEach((undo) => undo());

addEventListener("beforeprint", () => {
  restore();
  for (const picture of document.images) picture.loading = "eager";
  const top = scrollY;
  undoings.push(() => scrollTo(0, top));
  for (const block of all(FOLDED)) mark(block, "open");
  // Slides are fitted whole, by their own script.
  if (document.querySelector("main.deck")) return;
  mark(document.documentElement, "data-paper");
  document.dispatchEvent(new Event("carom:paper"));
  const wide = all("[data-scrolls]");
  for (const element of wide.filter((it) => share(it) < LEAST_UNBROKEN)) mark(element, "data-broken");
  shrink(wide);
  // What is left is an author's own HTML.
  const blocks = all(":is(article, .chapter) > :not(.chapter, .widget, [data-shrunk])");
  shrink(blocks.filter((it) => it.scrollWidth * SLACK > (it.parentElement?.clientWidth ?? 0)));
});

addEventListener("afterprint", restore);
