// Keeps what the reader has set or typed in each widget and question, for as long as the tab follows the lesson.
// One that leaves the page is remembered, since an error or a half-written file may be all that took it.

import { match, traitsOf } from "./identity.mjs";

/**
 * @typedef {object} Item A widget, a question or a part of one.
 * @property {number} serial
 * @property {import("./identity.mjs").Traits} traits
 * @property {boolean} isShown
 * @property {string} id
 * @property {Record<string, string>} authored Each field's value as it was built.
 * @property {Record<string, string>} changed The fields to which the reader has given another.
 * @property {string} [guess] A committed prediction, as the widget keeps it in the history.
 */

const ITEMS = "[data-widget], [data-question], [data-part]";
/** The patch compares markup, so this keeps it from taking one twin for another. */
const SERIAL = "data-preview-serial";
const HANDOVER = "carom:preview";

/** @type {Item[]} */
let items = [];
/** @type {WeakSet<Element>} Those whose fields show their item's settings. */
const restored = new WeakSet();

/** @param {Element} element */
const fieldsOf = (element) =>
  [.../** @type {NodeListOf<HTMLInputElement>} */ (element.querySelectorAll("input[name]"))].filter((field) => field.closest(ITEMS) === element);

/** @param {HTMLInputElement} field */
const isChoice = (field) => field.type === "radio" || field.type === "checkbox";
/** A choice goes by its text, since the author may reorder them. @param {HTMLInputElement} field */
const nameOf = (field) => (isChoice(field) ? `${field.name} ${field.closest("label")?.textContent}` : field.name);
/** @param {HTMLInputElement} field */
const valueOf = (field) => (isChoice(field) ? String(field.checked) : field.value);

/** @param {Item} item */
const elementOf = ({ serial }) => document.querySelector(`[${SERIAL}="${serial}"]`);
/** @param {Item} item */
const guessKey = ({ id, traits }) => `carom ${id} ${traits.setup}`;

/** Reads the page's settings into the items. */
const takeStock = () => {
  for (const item of items.filter(({ isShown }) => isShown)) {
    item.guess = history.state?.[guessKey(item)];
    const element = elementOf(item);
    if (!element || !restored.has(element)) continue;
    for (const field of fieldsOf(element)) {
      if (valueOf(field) === item.authored[nameOf(field)]) delete item.changed[nameOf(field)];
      else item.changed[nameOf(field)] = valueOf(field);
    }
  }
};

/**
 * A widget reads a shared link and its prediction under its id, so these must go where the id has gone.
 * @param {Item[]} olds
 */
const readdress = (olds) => {
  const [state, address] = [{ ...history.state }, new URL(location.href)];
  const query = new URLSearchParams();
  for (const [key, value] of address.searchParams) {
    const old = olds.find(({ id, isShown }) => isShown && key.startsWith(`${id}.`));
    const heir = items.find(({ serial, isShown }) => isShown && serial === old?.serial);
    if (!old) query.append(key, value);
    else if (heir) query.append(heir.id + key.slice(old.id.length), value);
  }
  if (`${query}` !== `${address.searchParams}`) address.search = `${query}`;
  for (const old of olds) delete state[guessKey(old)];
  for (const item of items) if (item.isShown && item.guess) state[guessKey(item)] = item.guess;
  history.replaceState(state, "", address);
};

/**
 * @param {Element} element As it was built.
 * @param {import("./identity.mjs").Traits} traits
 * @param {number} serial
 * @param {Item} [old]
 * @returns {Item}
 */
const continued = (element, traits, serial, old) => {
  // A question with an error has no fields until it is mended.
  const authored = { ...old?.authored, ...Object.fromEntries(fieldsOf(element).map((field) => [nameOf(field), valueOf(field)])) };
  // Where the author has just changed a value, that is the one to show.
  const kept = Object.entries(old?.changed ?? {}).filter(([name]) => old?.authored[name] === authored[name]);
  const guessed = old?.traits.setup === traits.setup && old.guess ? [...new URLSearchParams(old.guess)] : [];
  const guess = `${new URLSearchParams(guessed.map(([key, value]) => [element.id + key.slice(old?.id.length), value]))}`;
  return { serial, traits, isShown: true, id: element.id, authored, changed: Object.fromEntries(kept), guess };
};

/**
 * Gives each item of a version of the page its serial number. No script may have changed that version.
 * @param {Element} version
 */
const identify = (version) => {
  const olds = items;
  let lastSerial = Math.max(0, ...olds.map(({ serial }) => serial));
  items = [];
  // A part is known within its question, so the questions come first.
  for (const selector of ["[data-widget], [data-question]", "[data-part]"]) {
    const elements = [...version.querySelectorAll(selector)];
    const traits = elements.map((element) => {
      const kind = element.matches("[data-part]") ? `part of ${element.closest("[data-question]")?.getAttribute(SERIAL)}` : "question";
      return traitsOf(element, element.getAttribute("data-widget") ?? kind);
    });
    match(olds, traits).forEach((old, at) => {
      const item = continued(elements[at], traits[at], old?.serial ?? ++lastSerial, old);
      elements[at].setAttribute(SERIAL, `${item.serial}`);
      items.push(item);
    });
  }
  const absent = olds.filter((old) => !items.some(({ serial }) => serial === old.serial));
  items.push(...absent.map((old) => ({ ...old, isShown: false })));
  if (olds.length) readdress(olds);
};

/**
 * @param {Element} element
 * @param {Item} item
 */
const fill = (element, { changed }) => {
  restored.add(element);
  for (const field of fieldsOf(element)) {
    const value = changed[nameOf(field)];
    if (value === undefined || value === valueOf(field)) continue;
    if (isChoice(field)) field.checked = value === "true";
    else field.value = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
};

/** A widget or a question takes in what its fields hold when it comes alive. */
const restore = () => {
  for (const item of items) {
    const element = elementOf(item);
    if (element && !restored.has(element)) fill(element, item);
  }
};

/**
 * Call this before a patch, and what it gives afterwards.
 * @param {Element} next
 */
export const keepSettings = (next) => {
  takeStock();
  identify(next);
  return restore;
};

/** Leaves the settings for the page that the preview is about to load in this one's place. */
export const handOverSettings = () => {
  takeStock();
  try {
    sessionStorage.setItem(HANDOVER, JSON.stringify(items));
  } catch {
    // With storage blocked, only a patch keeps them.
  }
};

/** Call this once, before any script has changed the page. */
export const takeOverSettings = () => {
  try {
    items = JSON.parse(sessionStorage.getItem(HANDOVER) ?? "[]");
    sessionStorage.removeItem(HANDOVER);
  } catch {
    // Nothing was handed over.
  }
  identify(document.documentElement);
  restore();
};
