// Tells which widget, question or part in a page's new version continues which in an earlier one.
// An id that carom made is no guide, since it passes to whatever is inserted above.

/**
 * @typedef {object} Traits What the build wrote, which no reader's action changes.
 * @property {string} kind Only two of one kind can be the same.
 * @property {string} name The author's `:id:`, if any.
 * @property {string} words The caption or the prompt.
 * @property {string} setup The options, packed.
 * @property {string} before The text of the block above.
 * @property {string} after
 */

const MOST_CHARACTERS = 400;
/** The share of their words that two versions of one text have in common. */
const ALIKE = 0.6;

/** @param {Element | null | undefined} element */
const textOf = (element) => (element?.textContent ?? "").trim().slice(0, MOST_CHARACTERS);

/** @param {Element} item */
const wordsOf = (item) =>
  item.matches("[data-widget]")
    ? textOf(item.querySelector("figcaption"))
    : [".callout-name", ".question-prompt"].map((part) => textOf(item.querySelector(part))).join(" ");

/**
 * @param {Element} item
 * @param {"previousElementSibling" | "nextElementSibling"} side
 * @returns {string}
 */
const textBeside = (item, side) => {
  const block = item[side];
  if (!block) return item.parentElement?.matches("article *") ? textBeside(item.parentElement, side) : "";
  return block.matches("[data-widget], [data-question], [data-part]") ? `${block.className} ${wordsOf(block)}` : textOf(block);
};

/**
 * @param {Element} item
 * @param {string} kind
 * @returns {Traits}
 */
export const traitsOf = (item, kind) => {
  const packed = (/** @type {string} */ name) => item.querySelector(`[${name}]`)?.getAttribute(name) ?? "";
  const widget = item.getAttribute("data-widget");
  const key = packed(item.matches("[data-part]") ? "data-credit" : "data-key");
  // carom calls a widget after its kind, and starts a question's key with a tilde.
  const isNamed = widget ? ![item.id, item.id.replace(/-\d+$/, "")].includes(widget) : /^[^~]+$/.test(key);
  return {
    kind,
    name: isNamed ? item.id : "",
    words: wordsOf(item),
    setup: packed(widget ? "data-options" : "data-marking"),
    before: textBeside(item, "previousElementSibling"),
    after: textBeside(item, "nextElementSibling"),
  };
};

/**
 * From 0 to 1, which only equal texts reach.
 * @param {string} a
 * @param {string} b
 */
const likeness = (a, b) => {
  if (a === b) return 1;
  const [first, second] = [a, b].map((text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu)));
  return (1.98 * [...first].filter((word) => second.has(word)).length) / (first.size + second.size || 1);
};

/**
 * How sure it is that `next` continues `old`. In doubt it is 0: lost settings mislead less than another's.
 * @param {Traits} old
 * @param {Traits} next
 * @param {boolean} wasShown Whether `old` was in the version just before.
 */
const sureness = (old, next, wasShown) => {
  if (old.kind !== next.kind) return 0;
  if (old.name && old.name === next.name) return 100;
  const words = likeness(old.words, next.words);
  const sides = [likeness(old.before, next.before), likeness(old.after, next.after)];
  const sidesKept = sides.filter((side) => side >= ALIKE).length;
  const hasSetup = old.setup === next.setup;
  const staysPut = sidesKept === 2;
  let isSame = wasShown && hasSetup && staysPut;
  if (words === 1) isSame = Boolean(old.words) || staysPut || (hasSetup && (wasShown || sidesKept > 0)) || (wasShown && sidesKept > 0);
  else if (words >= ALIKE) isSame ||= wasShown && (staysPut || (hasSetup && sidesKept > 0));
  if (old.name && next.name) isSame &&= words === 1 && hasSetup && staysPut;
  return isSame ? 4 * words + 2.5 * Number(hasSetup) + sides[0] + sides[1] + 0.01 * Number(wasShown) : 0;
};

/**
 * For each of `nexts`, the one of `olds` that it continues. The surest pairs are made first, and twins go in order.
 * @template {{ traits: Traits, isShown: boolean }} Old
 * @param {Old[]} olds
 * @param {Traits[]} nexts
 * @returns {(Old | undefined)[]}
 */
export const match = (olds, nexts) => {
  const pairs = nexts.flatMap((next, at) => olds.map((old) => ({ old, at, score: sureness(old.traits, next, old.isShown) })));
  /** @type {(Old | undefined)[]} */
  const found = nexts.map(() => undefined);
  for (const { old, at } of pairs.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)) {
    if (!found[at] && !found.includes(old)) found[at] = old;
  }
  return found;
};
