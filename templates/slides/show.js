// Which slide and step are shown, and keeping that in the address.

/** @typedef {{ index: number, step: number, isBlank: boolean }} Place */

const NUMBERED = /^#slide:(\d+)$/;
/** How much of a slide that scrolls one press moves through. */
const PAGE = 0.8;
/** Fragments that their step changes or removes. */
const STARTS_SHOWN = ".fragment:is(.fade-out, .semi-fade-out, .strike, .grow, .shrink, [class*=highlight-])";

const root = document.documentElement;
/** @type {HTMLElement[]} */
let slides = [];
/** @type {Place} */
let place = { index: 0, step: 0, isBlank: false };

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {Element} item */
const comesInTurn = (item) => {
  const rule = item.closest(".incremental, .nonincremental");
  const isExempt = item.closest("[data-widget], [data-question], .footnotes, .references, details");
  return Boolean(rule && !rule.matches(".nonincremental") && !isExempt);
};

/** What a step reveals. A pause holds back all that follows it in its block. @param {Element} element */
const revealedBy = (element) => {
  if (!element.matches(".slide-pause")) return [element];
  const siblings = [...(element.parentElement?.children ?? [])];
  return siblings.slice(siblings.indexOf(element) + 1).filter((it) => !it.matches(".footnotes, .footer"));
};

/** Its `fragment-index`, or NaN. @param {Element} element */
const turnOf = (element) => parseFloat(element.getAttribute("data-turn") ?? "");

/**
 * What each step of a slide reveals. Fragments with an index trade places, and equals come together.
 * @param {Element} slide
 */
const stepsOf = (slide) => {
  const all = [...slide.querySelectorAll("li, .fragment, .slide-pause")].filter((it) => !it.matches("li") || comesInTurn(it));
  const indexed = all.filter((it) => !isNaN(turnOf(it)));
  const turns = [...new Set(indexed.map(turnOf))].sort((a, b) => a - b);
  return all
    .map((element) => {
      if (!indexed.includes(element)) return revealedBy(element);
      const turn = turns.shift();
      return indexed.filter((it) => turnOf(it) === turn);
    })
    .filter((step) => step.length > 0);
};

/** @param {Element} slide @param {Element[][]} steps @param {number} taken */
const markSteps = (slide, steps, taken) => {
  for (const name of ["data-waits", "data-pending", "data-passed"]) {
    for (const marked of document.querySelectorAll(`[${name}]`)) marked.removeAttribute(name);
  }
  for (const it of steps.slice(taken).flat()) it.setAttribute(it.matches(STARTS_SHOWN) ? "data-pending" : "data-waits", "");
  for (const it of steps.slice(0, Math.max(0, taken - 1)).flat()) it.setAttribute("data-passed", "");
  // A footnote comes with its first mark.
  const marks = [...slide.querySelectorAll(".footnote-reference")];
  for (const note of slide.querySelectorAll(".footnotes > li")) {
    const own = marks.filter((mark) => mark.textContent === note.getAttribute("value"));
    note.toggleAttribute("data-waits", own.length > 0 && own.every((mark) => mark.closest("[data-waits]")));
  }
  const list = slide.querySelector(".footnotes");
  list?.toggleAttribute("data-waits", !list.querySelector(":scope > li:not([data-waits])"));
};

/** @param {Element} slide */
const headingOf = (slide) => slide.querySelector("article > :is(h1, h2)");

const addressed = () => {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
};

/** A widget's link keeps its query, and its fragment for as long as its slide is shown. */
const remember = () => {
  const slide = slides[place.index];
  const address = new URL(location.href);
  if (!slide.contains(addressed())) address.hash = place.index === 0 ? "" : headingOf(slide)?.id || `slide:${place.index + 1}`;
  try {
    history.replaceState({ ...history.state, caromSlide: place }, "", address);
  } catch {
    // Safari refuses more than a few changes a second.
  }
};

const describe = (/** @type {boolean} */ isAtEnd) => {
  const [number, count] = [String(place.index + 1), String(slides.length)];
  const status = part(".slide-status");
  const said = (status.dataset.place ?? "").replace("{number}", number).replace("{count}", count);
  if (status.textContent !== said) status.textContent = said;
  slides[place.index].setAttribute("aria-label", said);
  part(".slide-counter").textContent = `${number} / ${count}`;
  part("[data-action=previous]").setAttribute("aria-disabled", String(place.index === 0 && place.step === 0));
  part("[data-action=next]").setAttribute("aria-disabled", String(isAtEnd));
};

/** @param {number} value @param {number} most */
const within = (value, most) => Math.max(0, Math.min(Math.trunc(value) || 0, most));

/** @param {Partial<Place>} wanted */
const show = ({ index = place.index, step = 0, isBlank = false }) => {
  index = within(index, slides.length - 1);
  const slide = slides[index];
  const steps = stepsOf(slide);
  const isNew = slide.dataset.slide !== "current";
  const takesFocus = isNew && document.querySelector("[data-slide=current]") && !document.activeElement?.closest(".slide-controls");
  place = { index, step: within(step, steps.length), isBlank };
  slides.forEach((other, at) => {
    other.dataset.slide = at === index ? "current" : at === index + 1 ? "next" : "";
    other.inert = at !== index;
  });
  markSteps(slide, steps, place.step);
  root.toggleAttribute("data-blank", isBlank);
  for (const medium of /** @type {NodeListOf<HTMLMediaElement>} */ (document.querySelectorAll("audio, video"))) {
    if (!slide.contains(medium)) medium.pause();
  }
  describe(index === slides.length - 1 && place.step === steps.length);
  remember();
  document.dispatchEvent(new CustomEvent("carom:slide", { detail: place }));
  if (isNew) slide.scrollTop = 0;
  else if (slide.matches("[data-overflows]")) steps[place.step - 1]?.[0].scrollIntoView({ block: "nearest" });
  if (takesFocus) slide.focus({ preventScroll: true });
};

const followAddress = () => {
  const target = addressed();
  const index = slides.findIndex((slide) => slide.contains(target));
  if (index < 0) return show({ index: Number(NUMBERED.exec(location.hash)?.[1] ?? 1) - 1 });
  const reveals = stepsOf(slides[index]).map((step) => step.some((it) => it.contains(target)));
  show({ index, step: Math.max(reveals.lastIndexOf(true) + 1, index === place.index ? place.step : 0) });
  if (slides[index].matches("[data-overflows]")) target?.scrollIntoView({ block: "nearest" });
};

/** On a reload, and on Back, the step is as it was left. */
const resume = () => {
  const left = history.state?.caromSlide;
  followAddress();
  if (left?.index === place.index) show({ step: left.step });
};

const next = () => {
  if (place.step < stepsOf(slides[place.index]).length) show({ step: place.step + 1 });
  else if (place.index < slides.length - 1) show({ index: place.index + 1 });
};

const previous = () => {
  if (place.step > 0) show({ step: place.step - 1 });
  else if (place.index > 0) show({ index: place.index - 1, step: Infinity });
};

/** Whether there was more of the slide to scroll to. @param {number} direction */
const scrolls = (direction) => {
  const slide = slides[place.index];
  const before = slide.scrollTop;
  if (slide.matches("[data-overflows]")) slide.scrollTop += direction * PAGE * slide.clientHeight;
  return Math.abs(slide.scrollTop - before) > 1;
};

/** @type {Record<string, () => unknown>} */
const MOVES = {
  next,
  previous,
  // A clicker has no other way to reach the end of a long slide.
  onward: () => (!document.querySelector("[data-waits], [data-pending]") && scrolls(1)) || next(),
  back: () => (place.step === 0 && scrolls(-1)) || previous(),
  first: () => show({ index: 0 }),
  last: () => show({ index: Infinity, step: Infinity }),
  blank: () => show({ step: place.step, isBlank: true }),
  resume: () => slides[place.index].focus({ preventScroll: true }),
};

const toggleFullScreen = () => {
  // Safari before 16.4 has only the prefixed names.
  const [page, element] = /** @type {any[]} */ ([document, root]);
  if (page.fullscreenElement ?? page.webkitFullscreenElement) (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
  else (element.requestFullscreen ?? element.webkitRequestFullscreen)?.call(element)?.catch(() => {});
};

document.addEventListener("carom:slide-action", (event) => {
  const action = /** @type {CustomEvent<string>} */ (event).detail;
  if (action === "fullScreen") toggleFullScreen();
  else if (place.isBlank && action in MOVES) show({ step: place.step });
  else MOVES[action]?.();
});

document.addEventListener("carom:slide-place", (event) => show(/** @type {CustomEvent<Place>} */ (event).detail));

// A widget that fills the screen would hide the slide that follows it.
document.addEventListener("carom:slide", () => {
  // eslint-disable-next-line compat/compat -- Where it is undefined, no widget can fill the screen.
  const filling = document.fullscreenElement;
  if (filling && filling !== root && !slides[place.index].contains(filling)) document.exitFullscreen?.();
});

// The presenter's glance at the next slide starts no simulator.
document.addEventListener(
  "carom:seen",
  (event) => slides[place.index].contains(/** @type {Node} */ (event.target)) || event.stopPropagation(),
  true,
);

// A link that sets a widget changes the address with no event of the browser's.
document.addEventListener("carom:link", () => slides[place.index].contains(addressed()) || followAddress(), true);
addEventListener("hashchange", resume);

const findSlides = () => (slides = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-slide]"))]);

// An edit may have added slides above this one, or changed its title.
document.addEventListener("carom:patched", () => {
  const shown = slides[place.index];
  findSlides();
  const places = [slides.findIndex((slide) => slide.contains(addressed())), slides.indexOf(shown), place.index];
  show({ ...place, index: places.find((index) => index >= 0) });
});

root.dataset.showing = "";
findSlides();
resume();
