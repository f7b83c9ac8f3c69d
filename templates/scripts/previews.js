// Shows what a reference or a footnote mark points at, on hover or keyboard focus.

const LINKS = "article :is(a[data-preview], .footnote-reference a, .katex a)";
const MARGIN = 8;
// Long enough to carry the pointer from the link onto the card.
const LINGER_MS = 250;

const card = Object.assign(document.createElement("div"), {
  id: "carom-preview",
  className: "preview prose",
  popover: "manual",
  role: "tooltip",
});

/** @type {HTMLAnchorElement | undefined} */
let shownFor;
let leaving = 0;

/** @param {HTMLAnchorElement} link */
const sourceOf = (link) => {
  const template = document.querySelector(`template[data-preview="${link.dataset.preview}"]`);
  if (template instanceof HTMLTemplateElement) return template.content;
  if (!link.getAttribute("href")?.startsWith("#")) return null;
  const target = document.getElementById(decodeURIComponent(link.hash.slice(1)));
  const whole = target?.closest(".equation") ?? target?.closest(".figure");
  if (!whole) return target;
  const copy = new DocumentFragment();
  copy.append(whole.cloneNode(true));
  return copy;
};

/**
 * Puts the card under the link, or above it if only that has room, and within the window.
 * @param {DOMRect} link
 */
const place = (link) => {
  const { clientWidth, clientHeight } = document.documentElement;
  const above = link.top - 2 * MARGIN;
  const below = clientHeight - link.bottom - 2 * MARGIN;
  card.style.cssText = `left: 0; max-height: ${Math.max(above, below)}px`;
  const { width, height } = card.getBoundingClientRect();
  const centred = link.left + (link.width - width) / 2;
  card.style.left = `${Math.max(MARGIN, Math.min(centred, clientWidth - width - MARGIN))}px`;
  card.style.top = `${height <= below ? link.bottom + MARGIN : link.top - MARGIN - height}px`;
};

const hide = () => {
  clearTimeout(leaving);
  shownFor?.removeAttribute("aria-describedby");
  shownFor = undefined;
  card.remove();
};

/** @param {HTMLAnchorElement} link */
const show = (link) => {
  hide();
  const source = sourceOf(link);
  if (!source) return;
  card.replaceChildren(...source.cloneNode(true).childNodes);
  for (const copy of card.querySelectorAll("[id]")) copy.removeAttribute("id");
  document.querySelector("main")?.append(card);
  card.showPopover?.();
  place(link.getBoundingClientRect());
  link.setAttribute("aria-describedby", card.id);
  shownFor = link;
};

/** @param {EventTarget | null} target */
const linkAt = (target) => {
  const link = target instanceof Element ? target.closest(LINKS) : null;
  return link instanceof HTMLAnchorElement ? link : undefined;
};

document.addEventListener("pointerover", ({ target, pointerType }) => {
  // A tap follows the link.
  if (pointerType === "touch") return;
  const link = linkAt(target);
  clearTimeout(leaving);
  if (link && link !== shownFor) show(link);
  const held = link || card.matches(":hover") || shownFor?.matches(":focus-visible");
  if (shownFor && !held) leaving = setTimeout(hide, LINGER_MS);
});

document.addEventListener("focusin", ({ target }) => {
  const link = linkAt(target);
  if (link?.matches(":focus-visible")) show(link);
  else if (!card.matches(":focus-within")) hide();
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
document.addEventListener("click", ({ target }) => linkAt(target) && hide());
document.addEventListener("carom:patched", hide);

// Focusing a link may scroll to it, so the card follows its link until that leaves the window.
document.addEventListener("scroll", () => {
  const link = shownFor?.getBoundingClientRect();
  if (link && link.bottom > 0 && link.top < innerHeight) place(link);
  else hide();
});

// The card's size changes when a picture or a font in it arrives.
new ResizeObserver(() => shownFor && place(shownFor.getBoundingClientRect())).observe(card);
