// Scales each slide's content to the largest size at which it fits. It is laid out afresh at each
// size that is tried, so that smaller text also has longer lines.

/** The room, in pixels, that content has at the size of the lesson's page. */
const ROOM = { width: 760, height: 480 };
/** As a share of the page's size, and of the slide's largest. Content that needs less than this scrolls. */
const LEGIBLE = { ofPage: 0.8, ofLargest: 0.5 };
const SMALLER = 0.8;
/** Paper cannot scroll, and nor need the presenter's glance at the next slide. */
const TINY = 0.02;
const TRIES = 7;
const SCROLLERS = ".equation, .table-scroll, pre";

const root = document.documentElement;
/** @type {WeakMap<Element, string>} */
const fitted = new WeakMap();
let isDragging = false;

/** @param {HTMLElement} slide */
const partsOf = (slide) => {
  const frame = /** @type {HTMLElement} */ (slide.querySelector("slide-frame"));
  return { frame, content: /** @type {HTMLElement} */ (frame.firstElementChild) };
};

/** @param {HTMLElement} slide */
const sizeOf = (slide) => [slide.offsetWidth, slide.offsetHeight, partsOf(slide).content.scrollHeight].join();

/** @param {Element} element */
const isTooWide = (element) => element.scrollWidth > element.clientWidth + 1;

/** @param {HTMLElement} slide */
const fit = (slide) => {
  const { frame, content } = partsOf(slide);
  const scrolled = slide.scrollTop;
  slide.removeAttribute("data-overflows");
  const style = getComputedStyle(slide);
  const width = frame.clientWidth;
  const height = slide.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom);
  const isWhole = "printing" in root.dataset || slide.dataset.slide === "next";
  const natural = Math.min(width / ROOM.width, height / ROOM.height);
  const largest = (isWhole || "presenter" in root.dataset ? natural : Math.max(natural, 1)) * (slide.matches(".smaller") ? SMALLER : 1);
  const least = "presenter" in root.dataset ? 0 : LEGIBLE.ofPage;
  const smallest = isWhole ? TINY : Math.min(largest, Math.max(least, largest * LEGIBLE.ofLargest));
  const blocks = [content, ...content.querySelectorAll(SCROLLERS)];

  const fitsAt = (/** @type {number} */ scale, across = width) => {
    content.style.cssText = `width: ${across / scale}px; min-height: ${Math.floor(height / scale)}px; transform: scale(${scale})`;
    return content.scrollHeight * scale <= height + 1 && !blocks.some(isTooWide);
  };
  let [scale, tooLarge] = [fitsAt(largest) ? largest : smallest, largest];
  for (let tries = 0; scale < largest && tries < TRIES; tries++) {
    const middle = Math.sqrt(scale * tooLarge);
    if (fitsAt(middle)) scale = middle;
    else tooLarge = middle;
  }
  fitsAt(scale);
  const overflows = content.scrollHeight * scale > height + 1;
  slide.toggleAttribute("data-overflows", overflows);
  slide.tabIndex = overflows ? 0 : -1;
  // A scroll bar may have taken some of the width.
  if (overflows) fitsAt(scale, frame.clientWidth);
  frame.style.height = `${content.scrollHeight * scale}px`;
  slide.scrollTop = scrolled;
  fitted.set(slide, sizeOf(slide));
};

const shownSlides = () =>
  [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-slide]"))].filter((slide) => slide.offsetWidth > 0);

const fitAll = () => shownSlides().forEach(fit);

/** A slider must not move from under the pointer, so a drag is waited out. */
const fitChanged = () => {
  if (isDragging) return;
  for (const slide of shownSlides()) if (fitted.get(slide) !== sizeOf(slide)) fit(slide);
};

const sizes = new ResizeObserver(() => requestAnimationFrame(fitChanged));

document.addEventListener("carom:slide", () => {
  sizes.disconnect();
  for (const slide of shownSlides()) {
    fit(slide);
    const { content } = partsOf(slide);
    // The content itself keeps the slide's height when a panel folds.
    for (const part of [slide, content, ...content.children]) sizes.observe(part);
  }
});
document.addEventListener("toggle", () => requestAnimationFrame(fitAll), true);
document.fonts.addEventListener("loadingdone", fitAll);
addEventListener("load", fitAll);

addEventListener("pointerdown", () => (isDragging = true), true);
for (const type of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(type, ({ target }) => {
    if (type === "blur" && target !== window) return;
    isDragging = false;
    requestAnimationFrame(fitChanged);
  }, true);
}

/** @param {boolean} isPrinting */
const layOut = (isPrinting) => {
  root.toggleAttribute("data-printing", isPrinting);
  fitAll();
};
addEventListener("beforeprint", () => layOut(true));
addEventListener("afterprint", () => layOut(false));
// Only now do the styles for paper apply.
matchMedia("print").addEventListener("change", ({ matches }) => layOut(matches));
