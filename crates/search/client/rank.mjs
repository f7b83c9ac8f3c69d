// From a query to the pages and sections that answer it, the best first.
/* global INDEX */

import { decode, loadPage, loadShelf } from "./files.mjs";
import { fileOf, hasKey, possibleStems, wordList } from "./words.mjs";

/** A word of the query, the course's words that match it, and its weight by page and section. */
/** @typedef {{ typed: string, words: Set<string>, pages: Map<number, Map<number, number>> }} Term */

// Each costs a file. Of a longer query the longest words are kept, as the likeliest to be rare.
const MOST_TERMS = 10;
export const PAGES_AT_ONCE = 8;
const SECTIONS_PER_PAGE = 3;
const PHRASE_WEIGHT = 6;
const WORTH = { exact: 1, relative: 0.7, prefix: 0.5 };

/** @param {number[]} files */
const rowsIn = async (files) => (await Promise.all([...new Set(files)].map(loadShelf))).flatMap(({ words }) => words);

/**
 * @param {string} typed
 * @param {boolean} unfinished
 * @returns {Promise<Term>}
 */
async function lookUp(typed, unfinished) {
  const files = [fileOf(typed)];
  const { words, completions } = await loadShelf(files[0]);
  if (unfinished && !hasKey(typed)) files.push(...(completions[typed] ?? []));

  let family = words.filter(([word]) => word === typed);
  for (const guess of family.length ? [] : possibleStems(typed)) {
    family = (await rowsIn([fileOf(guess)])).filter(([word, stem]) => word === guess || stem === guess);
    if (family.length) break;
  }
  const stems = family.map(([, stem]) => stem);

  /** @type {Term} */
  const term = { typed, words: new Set(), pages: new Map() };
  for (const [word, stem, places] of await rowsIn([...files, ...stems.map(fileOf)])) {
    const continues = (unfinished || hasKey(typed)) && word.startsWith(typed);
    const worth = word === typed ? WORTH.exact : stems.includes(stem) ? WORTH.relative : continues && WORTH.prefix;
    if (!worth) continue;
    term.words.add(word);
    for (const { page, section, weight } of decode(places)) {
      const sections = term.pages.get(page) ?? new Map();
      // A word of the title holds for every section, though it adds nothing to their scores.
      if (weight >= INDEX.titleWeight) sections.set(-1, 0);
      term.pages.set(page, sections.set(section, Math.max(sections.get(section) ?? 0, worth * weight)));
    }
  }
  return term;
}

/** @param {Term} term */
const rarity = ({ pages }) => Math.log(1 + INDEX.pages / pages.size);

/**
 * @param {number} page
 * @param {Term[]} terms Those that the page has.
 */
function judge(page, terms) {
  const found = terms.map((term) => ({ rarity: rarity(term), weights: term.pages.get(page) ?? new Map() }));
  const numbers = new Set(found.flatMap(({ weights }) => [...weights.keys()]).filter((number) => number >= 0));
  const sections = [...numbers].map((number) => ({
    number,
    covered: found.filter(({ weights }) => weights.has(number) || weights.has(-1)).length,
    score: found.reduce((sum, { rarity, weights }) => sum + rarity * (weights.get(number) ?? 0), 0),
  }));
  sections.sort((a, b) => b.covered - a.covered || b.score - a.score || a.number - b.number);
  const best = sections.filter(({ covered }, at) => at === 0 || covered === terms.length).slice(0, SECTIONS_PER_PAGE);
  // Words that stand together count for more than words that are strewn over the page.
  const strongest = sections.reduce((most, { score }) => Math.max(most, score), 0);
  const score = (strongest + best.reduce((sum, { score }) => sum + score / 10, 0)) * (best[0].covered / terms.length);
  return { page, score, sections: best.map(({ number }) => number) };
}

/**
 * Whether a text has the query's words side by side.
 * @param {string} text
 * @param {(Term | undefined)[]} phrase With a gap for each word that was not looked up.
 */
function hasPhrase(text, phrase) {
  const words = wordList(text);
  return words.some((_, start) => phrase.every((term, at) => !term || term.words.has(words[start + at])));
}

/**
 * Loads the text of some hits. The index has no positions, so only now can a phrase be favoured.
 * @param {ReturnType<typeof judge>[]} hits
 * @param {(Term | undefined)[]} phrase
 */
async function read(hits, phrase) {
  const bonus = phrase.reduce((sum, term) => sum + (term?.pages.size ? PHRASE_WEIGHT * rarity(term) : 0), 0);
  const readings = hits.map(async ({ page: number, score, sections }) => {
    const page = await loadPage(number);
    const holds = (/** @type {number} */ at) => hasPhrase(`${at ? "" : page.title} ${page.sections[at].slice(1)}`, phrase);
    const best = phrase.length > 1 ? sections.find(holds) : undefined;
    if (best === undefined) return { page, score, sections };
    return { page, score: score + bonus, sections: [...new Set([best, ...sections])] };
  });
  return (await Promise.all(readings)).sort((a, b) => b.score - a.score);
}

/**
 * The pages with every word of the query or, failing that, with most of them.
 * @param {string} query
 */
export async function rank(query) {
  const typed = wordList(query);
  const kept = [...new Set(typed)].sort((a, b) => b.length - a.length).slice(0, MOST_TERMS);
  const terms = await Promise.all(kept.map((word) => lookUp(word, word === typed.at(-1) && !/\s$/.test(query))));

  const numbers = new Set(terms.flatMap(({ pages }) => [...pages.keys()]));
  const candidates = [...numbers].map((page) => ({ page, held: terms.filter(({ pages }) => pages.has(page)) }));
  const needed = candidates.reduce((most, { held }) => Math.max(most, held.length), Math.floor(terms.length / 2) + 1);
  const hits = candidates.filter(({ held }) => held.length === needed).map(({ page, held }) => judge(page, held));
  hits.sort((a, b) => b.score - a.score || a.page - b.page);
  const phrase = typed.map((word) => terms[kept.indexOf(word)]);
  return {
    terms,
    partial: needed < terms.length,
    count: hits.length,
    readFrom: (/** @type {number} */ first) => read(hits.slice(first, first + PAGES_AT_ONCE), phrase),
  };
}
