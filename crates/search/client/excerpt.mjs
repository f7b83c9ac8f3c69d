// Text with the query's words marked. It only ever makes text nodes and <mark>s.

import { hasPhrase } from "./rank.mjs";
import { UNSPACED, symbolsOf, wordsOf } from "./words.mjs";

/** @import { Block } from "./files.mjs" */
/** @import { Term } from "./rank.mjs" */

const EXCERPT_LENGTH = 150;
const LEAD_IN = 30;

/**
 * @param {string} text
 * @param {Term[]} terms
 */
function* matches(text, terms) {
  for (const { word, start, end } of [...wordsOf(text), ...symbolsOf(text)].sort((a, b) => a.start - b.start)) {
    const term = terms.find(({ words }) => words.has(word));
    if (term) yield { term, word, start, end: UNSPACED.test(word) ? start + term.typed.length : end };
  }
}

/**
 * @param {string} text
 * @param {Term[]} terms
 */
export function highlight(text, terms) {
  const nodes = [];
  let done = 0;
  let mark;
  for (const { start, end } of matches(text, terms)) {
    const adjoins = start <= done || text.slice(done, start) === " ";
    if (!mark || !adjoins) {
      mark = document.createElement("mark");
      nodes.push(text.slice(done, start), mark);
      done = start;
    }
    mark.textContent += text.slice(done, end);
    done = Math.max(done, end);
  }
  return [...nodes, text.slice(done)];
}

/**
 * The first of the blocks that have the most of the query, or -1 if none has any.
 * @param {Block[]} blocks
 * @param {(Term | undefined)[]} phrase
 */
export function bestBlock(blocks, phrase) {
  const terms = phrase.filter((term) => term !== undefined);
  const scores = blocks.map(([text]) => {
    /** @type {Map<Term, number>} */
    const worths = new Map();
    for (const { term, word } of matches(text, terms)) worths.set(term, Math.max(worths.get(term) ?? 0, term.words.get(word) ?? 0));
    const score = [...worths].reduce((sum, [term, worth]) => sum + worth * term.typed.length, 0);
    return score * (phrase.length > 1 && hasPhrase(text, phrase) ? 2 : 1);
  });
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  return best ? scores.indexOf(best) : -1;
}

/**
 * The first stretch of a text that shows the most of the query.
 * @param {string} source
 * @param {string} sequel What fills the room after a short text.
 * @param {Term[]} terms
 */
export function excerpt(source, sequel, terms) {
  const [own, text] = [source, `${source} ${sequel}`].map((text) => text.replace(/\s+/g, " ").trim().normalize("NFC"));
  // These characters are twice as wide.
  const scale = UNSPACED.test(terms[0]?.typed ?? own) ? 0.5 : 1;
  const [length, leadIn] = [EXCERPT_LENGTH * scale, LEAD_IN * scale];
  let best = { start: 0, shown: 0, rarity: 0 };
  /** @type {{ term: Term, start: number }[]} */
  let near = [];
  for (const match of matches(own, terms)) {
    // A narrow screen cuts off the end, so the words should be in the first half.
    near = [...near.filter(({ term, start }) => term !== match.term && match.end - start < length / 2), match];
    const rarity = near.reduce((sum, { term }) => sum + term.typed.length / term.pages.size, 0);
    if (rarity > best.rarity) best = { start: near[0].start, shown: near.length, rarity };
    if (best.shown === terms.length) break;
  }

  /** A cut near a place: at a space if there is one, and never inside a character. @param {number} at */
  const cut = (at) => {
    if (at <= 0 || at >= text.length) return Math.max(at, 0);
    const space = text.slice(at, at + leadIn / 2).indexOf(" ");
    return space >= 0 ? at + space + 1 : at + Number(/[\udc00-\udfff]/.test(text[at]));
  };
  const start = best.start < leadIn * 1.5 ? 0 : cut(best.start - leadIn);
  const end = cut(start + length);
  const stretch = (start ? "…" : "") + text.slice(start, end);
  return highlight(end < text.length ? stretch.replace(/[ .,;:]*$/, "…") : stretch, terms);
}
