// Reads what was typed: symbols in any of their notations, and the numbers of figures and the like.
/* global INDEX */

import { wordList } from "./words.mjs";

/** The sign that each name stands for. */
export const SIGNS = new Map(
  INDEX.signs.split(",").flatMap((row) => {
    const names = row.split(" ");
    const sign = names.pop() ?? "";
    return names.map((name) => /** @type {[string, string]} */ ([name, sign]));
  }),
);

const STYLE = /\\(?:math[a-z]+|text[a-z]*|rm|vec|hat|bar|d?dot|tilde|boldsymbol|[dt]?frac|left|right)(?![a-z])\s*/gi;

/** @type {(whole: string, name: string) => string} */
const signFor = (whole, name) => SIGNS.get(name.toLowerCase()) ?? whole;

/**
 * The query's words, with each symbol as the index has it: `v_{cm}` is `vcm`, and `\Delta u` is `δu`.
 * @param {string} query
 */
export function queryWords(query) {
  const text = query
    .replace(STYLE, "")
    .replace(/\\([a-z]+)/gi, signFor)
    .replace(/\b([a-z]+)(?=_)/gi, signFor)
    .replace(/_\{+/g, "_")
    .replace(/(?:\bdelta[ -]|δ ?)\{?(\p{L})(?!\p{L})/giu, "δ$1")
    .replace(/(^|[^\p{L}]|δ)(\p{L})\}?_(?=[\p{L}\d])/gu, "$1$2");
  return [...wordList(text), ...[...text].filter((sign) => INDEX.operators.includes(sign))];
}

/**
 * The number that a query such as `fig. 2.1` or `(2.4)` asks for, and its word for what has it.
 * @param {string} query
 */
export function queryNumber(query) {
  const text = query.normalize("NFKC").trim().toLowerCase();
  const [, word = "", bracket, number] =
    /^()(\()([^\s()]+)\)$/.exec(text) ?? /^(?:([\p{L}\p{M}]+)\.?\s*)?(\()?((?:[a-z]\.?)?\d[\d.]*?[a-z]?)\)?\.?$/u.exec(text) ?? [];
  // A letter and a digit are a symbol, such as `v1`.
  if (/^[a-z]\d+$/.test(text)) return undefined;
  return number ? { number, word: wordList(word)[0] ?? (bracket ? "equation" : "") } : undefined;
}
