// Reads words as src/words.rs does, from its tables.
/* global INDEX */
/// <reference path="index.d.ts" />

const LETTER = "[\\p{Alphabetic}\\p{N}\\p{M}]";
const RUN = new RegExp(
  `(?:(?=${INDEX.unspaced})${LETTER})+|(?:\\d\\.(?=\\d)|(?!${INDEX.unspaced})${LETTER}|${INDEX.optional})+`,
  "gu",
);
const GREEK = "Ά-ϵµ";
const SYMBOLS = [
  `[a-zA-Z${GREEK}](?:_[a-zA-Z\\d${GREEK}]+|[₀-₉]+)`,
  `Δ[a-zA-Z${GREEK}](?:_[a-zA-Z\\d${GREEK}]+|[₀-₉]+)`,
  `Δ[a-zA-Z${GREEK}]`,
  `[${GREEK}]{4,}|[${GREEK}${INDEX.operators}]`,
].map((pattern) => new RegExp(pattern, "gu"));
const DROPPED = new RegExp(`${INDEX.optional}|(?!${LETTER})[^.${INDEX.operators}]`, "gu");
export const UNSPACED = new RegExp(`^${INDEX.unspaced}`, "u");

/** @param {string} word */
export function fold(word) {
  if (/^[a-zA-Z\d]+$/.test(word)) return word.toLowerCase();
  const letters = [...word.normalize("NFKD").toLowerCase().replace(DROPPED, "")];
  return letters.map((letter) => INDEX.respelt[letter] ?? letter).join("").normalize("NFC");
}

/**
 * Each folded word of a text, and where it stands. A `tail` is the end of the pair before it.
 * @param {string} text
 */
export function* wordsOf(text) {
  for (const { 0: run, index } of text.matchAll(RUN)) {
    const letters = [...fold(run)];
    if (!UNSPACED.test(run)) {
      const word = letters.slice(0, INDEX.longest).join("");
      if (word) yield { word, start: index, end: index + run.length, tail: false };
      continue;
    }
    let start = index;
    for (const [at, letter] of letters.entries()) {
      const word = letter + (letters[at + 1] ?? "");
      yield { word, start, end: start + word.length, tail: at > 0 && word === letter };
      start += letter.length;
    }
  }
}

/**
 * The symbols inside a text's words, as src/symbols.rs finds them.
 * @param {string} text
 */
export const symbolsOf = (text) =>
  SYMBOLS.flatMap((pattern) => [...text.matchAll(pattern)]).map(({ 0: symbol, index }) => ({
    word: fold(symbol),
    start: index,
    end: index + symbol.length,
  }));

/** The words of a query, or of a text to compare with one. @param {string} text */
export const wordList = (text) =>
  [...wordsOf(text.replace(/(\p{L})['’]s\b/giu, "$1"))].filter(({ tail }) => !tail).map(({ word }) => word);

/** Whether a word has the letters to share a file with all that start with it. @param {string} word */
export const hasKey = (word) => UNSPACED.test(word) || [...word].length >= INDEX.keyLetters;

/** @param {string} text */
export const hash = (text) => [...text].reduce((hash, letter) => (hash * 7919 + (letter.codePointAt(0) ?? 0)) % 65521, 0);

/** @param {string} text */
export const fileOfWhole = (text) => hash(text) % INDEX.hashes.words.length;

/** @param {string} word */
export const fileOf = (word) => fileOfWhole([...word].slice(0, UNSPACED.test(word) ? 1 : INDEX.keyLetters).join(""));

/**
 * The word, then what its stem may be, the longest first.
 * @param {string} word
 */
export function possibleStems(word) {
  const stems = new Set([word]);
  for (let round = 0; round < 3; round++) {
    for (const longer of [...stems]) {
      for (const [ending, replacement] of INDEX.endings) {
        const stem = longer.endsWith(ending) ? longer.slice(0, -ending.length) + replacement : "";
        if (hasKey(stem)) stems.add(stem);
      }
    }
  }
  return [...stems].sort((a, b) => b.length - a.length);
}
