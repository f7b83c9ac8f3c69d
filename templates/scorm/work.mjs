// What a learner has done, and its form in `cmi.suspend_data`.
//
// Systems have stored this, so version 1 must always be read, and `hash` must never change. docs/scorm.md gives the
// format. crates/site/src/resolve/scorm/capacity.rs works out its greatest length, and refuses a package that could pass the limit.

/**
 * @typedef {{ key: string, points: number }} Part A question with no parts has one.
 * @typedef {{ id: string, key: string, parts: Part[], isCopy: boolean }} Question A copy has the id of the one that counts.
 * @typedef {{ id: string, path: string, isLesson: boolean, questions: Question[] }} Page
 */

const VERSION = "1";
/** Where the format has the open page's id. That is now in `lesson_location`, so that reading changes no work. */
const NO_PLACE = "-----";
const LIMIT = 4096;
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const STORED = /^1([\w-]{5})((?:[.:][\w~-]+)*)$/;
const ENTRY = /([.:])([\w-]{5})([\w-]*)(?:~([\w-]{6}))?/g;

/** 32-bit FNV-1a, of UTF-8. @param {string} text */
const hash = (text) => new TextEncoder().encode(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;

/**
 * The lowest digits of a number, least first.
 * @param {number} number
 * @param {number} length
 */
const toDigits = (number, length) => Array.from({ length }, (_, place) => DIGITS[Math.floor(number / 64 ** place) % 64]).join("");

/** @param {string} digits */
const fromDigits = (digits) => [...digits].reduce((sum, digit, place) => sum + DIGITS.indexOf(digit) * 64 ** place, 0);

/** @param {Part} part */
const tagOf = ({ key }) => toDigits(hash(key), 3);

/**
 * A check of the parts up to the last right one, and then a bit for each of those.
 * @param {Part[]} parts
 * @param {Part[]} right
 */
const maskOf = (parts, right) => {
  if (!right.length) return "";
  const covered = parts.slice(0, parts.indexOf(right[right.length - 1]) + 1);
  let mask = toDigits(hash(covered.map(({ key }) => key).join(" ")), 2);
  for (let first = 0; first < covered.length; first += 6) {
    mask += DIGITS[covered.slice(first, first + 6).reduce((bits, part, place) => bits | (Number(right.includes(part)) << place), 0)];
  }
  return mask;
};

/**
 * None, if the parts are no longer those that the mask was made from.
 * @param {Part[]} parts
 * @param {string} mask
 */
const partsInMask = (parts, mask) => {
  const right = parts.filter((_, place) => (fromDigits(mask.charAt(2 + Math.floor(place / 6))) >> place % 6) & 1);
  return maskOf(parts, right) === mask ? right : [];
};

/** The same work, in other characters and no more of them. @param {string} stored */
export const respelt = (stored) => stored.replace(NO_PLACE, "_____");

export class Work {
  /** @type {Set<Part>} */
  right = new Set();
  /** The seeds that "Try another" gave. @type {Map<Question, number>} */
  drawn = new Map();
  /** The lessons opened, in a package that has no questions. @type {Set<Page>} */
  opened = new Set();
  /** Entries for what the package no longer has, and may have again. @type {string[]} */
  #strays = [];
  #learner;

  /**
   * @param {Page[]} pages
   * @param {string} learner what their numbers are drawn from
   * @param {string} stored anything but carom's own data is no work yet
   */
  constructor(pages, learner, stored) {
    this.#learner = learner;
    this.questions = pages.flatMap((page) => page.questions).filter(({ isCopy }) => !isCopy);
    const [, place, entries = ""] = STORED.exec(stored.trim()) ?? [];
    /** Where the learner was, if the stored work says. */
    this.page = pages.find(({ id }) => id === place) ?? pages[0];
    for (const [entry, form, id, ticks, seed] of entries.matchAll(ENTRY)) {
      const question = this.questions.find((it) => it.id === id);
      const page = pages.find((it) => it.id === id);
      if (question) this.#restore(question, form, ticks, seed);
      else if (page && !this.questions.length) this.opened.add(page);
      else this.#strays.push(entry);
    }
  }

  /** The question that counts, of which this may be a copy. @param {Question} question */
  original(question) {
    return (question.isCopy && this.questions.find(({ id }) => id === question.id)) || question;
  }

  /** @param {Question} question */
  rightIn(question) {
    const { parts } = this.original(question);
    return question.parts.filter((_, place) => this.right.has(parts[place]));
  }

  /**
   * @param {Question} question
   * @param {string | undefined} key a part's
   */
  earn(question, key) {
    const part = this.original(question).parts[question.parts.findIndex((it) => it.key === key)];
    if (part) this.right.add(part);
  }

  /** @param {Question} question */
  seedOf(question) {
    return this.drawn.get(this.original(question)) ?? hash(`${this.#learner} ${question.id}`);
  }

  /** Tags survive any edit to a question's other parts. Masks are for when those would not fit. */
  toString() {
    const start = VERSION + NO_PLACE + [...this.opened].map(({ id }) => `.${id}`).join("");
    const write = (/** @type {boolean} */ isShort) => start + this.questions.map((it) => this.#entry(it, isShort)).join("");
    const tagged = write(false);
    const own = tagged.length <= LIMIT ? tagged : write(true);
    return this.#strays.reduce((text, entry) => (text.length + entry.length <= LIMIT ? text + entry : text), own);
  }

  /**
   * @param {Question} question
   * @param {boolean} isShort
   */
  #entry(question, isShort) {
    const { id, parts } = question;
    const right = parts.filter((part) => this.right.has(part));
    const seed = this.drawn.get(question);
    if (!right.length && seed === undefined) return "";
    const ending = seed === undefined ? "" : `~${toDigits(seed, 6)}`;
    const tags = right.map(tagOf).join("");
    const mask = maskOf(parts, right);
    const areTagsAlike = new Set(parts.map(tagOf)).size < parts.length;
    return areTagsAlike || (isShort && mask.length < tags.length) ? `:${id}${mask}${ending}` : `.${id}${tags}${ending}`;
  }

  /**
   * @param {Question} question
   * @param {string} form
   * @param {string} ticks
   * @param {string | undefined} seed
   */
  #restore(question, form, ticks, seed) {
    /** @type {string[]} */
    const tags = ticks.match(/.../g) ?? [];
    const right = form === ":" ? partsInMask(question.parts, ticks) : question.parts.filter((part) => tags.includes(tagOf(part)));
    for (const part of right) this.right.add(part);
    if (seed) this.drawn.set(question, fromDigits(seed) >>> 0);
  }
}
