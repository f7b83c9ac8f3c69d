// Reads words as src/words.rs does, from its tables.
/* global INDEX */
/// <reference path="index.d.ts" />

const LETTER = "[\\p{Alphabetic}\\p{N}\\p{M}]";
const RUN = new RegExp(
  `(?:(?=${INDEX.unspaced})${LETTER})+|(?:(?!${INDEX.unspaced})${LETTER}|${INDEX.optional}|(?<=\\d)\\.(?=\\d))+`,
  "gu",
);
const DROPPED = new RegExp(`${INDEX.optional}|(?!${LETTER})[^.]`, "gu");
export const UNSPACED = new RegExp(`^${INDEX.unspaced}`, "u");

/** @param {string} word */
function fold(word) {
  if (/^\w+$/.test(word)) return word.toLowerCase();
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

/** The words of a query, or of a text to compare with one. @param {string} text */
export const wordList = (text) =>
  [...wordsOf(text.replace(/(?<=\p{L})['’]s\b/giu, ""))].filter(({ tail }) => !tail).map(({ word }) => word);

/** Whether a word has the letters to share a file with all that start with it. @param {string} word */
export const hasKey = (word) => UNSPACED.test(word) || [...word].length >= INDEX.keyLetters;

/** @param {string} word */
export function fileOf(word) {
  const key = [...word].slice(0, UNSPACED.test(word) ? 1 : INDEX.keyLetters);
  const hash = key.reduce((hash, letter) => (hash * 7919 + (letter.codePointAt(0) ?? 0)) % 65521, 0);
  return hash % INDEX.hashes.words.length;
}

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
