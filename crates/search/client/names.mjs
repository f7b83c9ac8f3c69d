// The places that a whole query names: what has its number, or what defines it.

import { loadShelf } from "./files.mjs";
import { queryNumber } from "./query.mjs";
import { fileOf, fileOfWhole, wordList } from "./words.mjs";

/** @typedef {{ page: number, section: number, block: number, worth: number }} Named */

/** Above any score that words can reach. */
export const DECISIVE = 1e4;
/** By `Standing`, in src/document.rs. Bold type only lifts a phrase above the rest of the text. */
const STANDING_WORTH = [4, DECISIVE, 2 * DECISIVE, 3 * DECISIVE];

/**
 * Whether a word is short for another, as `fig`, `eqn` and `thm` are.
 * @param {string} short
 * @param {string} word
 */
const abbreviates = (short, word) => new RegExp(`^${[...short].join(".*")}`, "u").test(word);

/**
 * What has the query's number, and whether the query can mean nothing else.
 * @param {string} query
 */
export async function numbered(query) {
  const asked = queryNumber(query);
  const rows = asked ? (await loadShelf(fileOfWhole(asked.number))).numbered : [];
  /** @type {Named[]} */
  const places = rows
    .filter(([number, kind]) => number === asked?.number && wordList(kind).some((word) => abbreviates(asked.word, word)))
    .map(([, , page, section, block]) => ({ page, section, block, worth: DECISIVE }));
  return { places, isAll: places.length > 0 && asked?.word !== "" };
}

/**
 * @param {string[]} stems
 * @returns {Promise<Named[]>}
 */
export async function defining(stems) {
  const phrase = stems.join(" ");
  const rows = phrase ? (await loadShelf(fileOf(phrase))).defined : [];
  return rows
    .filter(([name]) => name === phrase)
    .map(([, standing, page, section, block]) => ({ page, section, block, worth: STANDING_WORTH[standing] }));
}
