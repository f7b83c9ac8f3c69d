// Loads the index's files as scripts, which is all that a page on disk may do.
/* global INDEX */

/** @typedef {[word: string, stem: string, places: string]} Row */
/**
 * @template Kind
 * @typedef {[name: string, kind: Kind, page: number, section: number, block: number]} NameRow
 */
/**
 * See `Shelf` in src/vocabulary.rs.
 * @typedef {object} Shelf
 * @property {Row[]} words
 * @property {Record<string, number[]>} completions
 * @property {NameRow<string>[]} numbered
 * @property {NameRow<number>[]} defined
 * @property {string[]} rare
 * @property {number[]} unlisted
 */
/** @typedef {[text: string, cue?: string, id?: string, label?: string]} Block */
/** @typedef {{ url: string, title: string, parts: [id: string, heading: string, blocks: Block[], label: string][] }} Page */

export const ENTRY = new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @type {Map<string, Promise<any>>} */
const requests = new Map();

/**
 * Runs a script from the index's folder, and gives what it hands over.
 * @param {string} name
 * @returns {Promise<any[]>}
 */
export function run(name) {
  const script = Object.assign(document.createElement("script"), { src: new URL(name, ENTRY).href });
  return new Promise((resolve, reject) => {
    script.addEventListener("data", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
    script.onload = () => resolve([]);
    script.onerror = reject;
    document.head.append(script);
  }).finally(() => script.remove());
}

/**
 * @param {"words" | "text" | "spelling"} kind
 * @param {number} number
 */
function load(kind, number) {
  const expected = INDEX.hashes[kind][number];
  const name = `${kind === "spelling" ? kind : `${kind}-${number}`}.js?${expected}`;
  if (!requests.has(name)) {
    const request = run(name).then(([hash, content]) => {
      if (hash !== expected) throw new Error(`${name} is from another build`);
      return content;
    });
    request.catch(() => requests.delete(name));
    requests.set(name, request);
  }
  return /** @type {Promise<any>} */ (requests.get(name));
}

/** @type {(number: number) => Promise<Shelf>} */
export const loadShelf = (number) => load("words", number);

/** @type {() => Promise<string[]>} */
export const loadCommonWords = async () => (await load("spelling", 0)).split(" ");

/** @type {(number: number) => Promise<Page>} */
export const loadPage = async (number) =>
  (await load("text", Math.floor(number / INDEX.pagesPerFile)))[number % INDEX.pagesPerFile];

/**
 * Where a word occurs: see `Word::places` in src/vocabulary.rs.
 * @param {string} places
 */
export function* decode(places) {
  let at = 0;
  /** @returns {number} */
  const next = () => {
    const digit = INDEX.digits.indexOf(places[at++]);
    return digit < 32 ? digit : digit - 32 + 32 * next();
  };
  for (let page = 0; at < places.length; ) {
    page += next();
    yield { page, section: next(), weight: next() };
  }
}
