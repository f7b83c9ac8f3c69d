// From a query to the pages and sections that answer it, the best first.
/* global INDEX */

import { decode, loadPage, loadShelf } from "./files.mjs";
import { DECISIVE, defining, numbered } from "./names.mjs";
import { SIGNS, queryWords } from "./query.mjs";
import { correction } from "./spelling.mjs";
import { fileOf, fold, hasKey, possibleStems, wordList } from "./words.mjs";

/** @import { Named } from "./names.mjs" */

/** A word of the query, the course's words that match it with their worth, and its weight by page and section. */
/** @typedef {{ typed: string, stem: string, words: Map<string, number>, pages: Map<number, Map<number, number>> }} Term */

// Each costs a file. Of a longer query the longest words are kept, as the likeliest to be rare.
const MOST_TERMS = 10;
const MOST_CORRECTIONS = 3;
export const PAGES_AT_ONCE = 8;
const SECTIONS_PER_PAGE = 3;
const PHRASE_WEIGHT = 6;
const WORTH = { exact: 1, relative: 0.7, prefix: 0.5 };
/** Beside the sign that `mu` names, the product of m and u counts for this share, and "must" not at all. */
const BESIDE_SIGN = 0.02;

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

  const sign = fold(SIGNS.get(typed) ?? "");
  const rows = await rowsIn([...files, ...[...stems, ...(sign ? [sign] : [])].map(fileOf)]);
  const share = typed.length < 3 && rows.some(([word]) => word === sign) ? BESIDE_SIGN : 1;
  const completed = rows.filter(([word]) => word.startsWith(typed)).sort((a, b) => b[2].length - a[2].length);

  /** @type {Term} */
  const term = { typed, stem: stems[0] ?? completed[0]?.[1] ?? typed, words: new Map(), pages: new Map() };
  for (const [word, stem, places] of rows) {
    const continues = (unfinished || hasKey(typed)) && word.startsWith(typed) && share === 1;
    const asWord = word === typed ? WORTH.exact : stems.includes(stem) ? WORTH.relative : continues ? WORTH.prefix : 0;
    const worth = word === sign ? WORTH.exact : share * asWord;
    if (!worth) continue;
    term.words.set(word, worth);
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
 * @param {Named[]} named The page's places that the query names.
 */
function judge(page, terms, named) {
  const found = terms.map((term) => ({ rarity: rarity(term), weights: term.pages.get(page) ?? new Map() }));
  const numbers = new Set(found.flatMap(({ weights }) => [...weights.keys()]).filter((number) => number >= 0));
  for (const { section } of named) numbers.add(section);
  const sections = [...numbers].map((number) => {
    const worth = Math.max(0, ...named.filter(({ section }) => section === number).map(({ worth }) => worth));
    const covered = found.filter(({ weights }) => weights.has(number) || weights.has(-1)).length;
    const slight = worth < DECISIVE ? worth : 0;
    const score = found.reduce((sum, { rarity, weights }) => sum + rarity * ((weights.get(number) ?? 0) + slight), worth - slight);
    return { number, score, covered: worth ? terms.length : covered };
  });
  sections.sort((a, b) => b.covered - a.covered || b.score - a.score || a.number - b.number);
  const best = sections.filter(({ covered }, at) => at === 0 || covered === terms.length).slice(0, SECTIONS_PER_PAGE);
  // Words that stand together count for more than words that are strewn over the page.
  const strongest = sections.reduce((most, { score }) => Math.max(most, score), 0);
  const score = (strongest + best.reduce((sum, { score }) => sum + (score % DECISIVE) / 10, 0)) * (best[0].covered / terms.length || 1);
  return { page, score, named, sections: best.map(({ number }) => number) };
}

/**
 * Whether a text has the query's words side by side.
 * @param {string} text
 * @param {(Term | undefined)[]} phrase With a gap for each word that was not looked up.
 */
export function hasPhrase(text, phrase) {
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
  const readings = hits.map(async ({ page: number, score, sections, named }) => {
    const page = await loadPage(number);
    const holds = (/** @type {number} */ at) => {
      const [, heading, blocks] = page.parts[at];
      return [at ? heading : page.title, ...blocks.map(([text]) => text)].some((text) => hasPhrase(text, phrase));
    };
    const best = phrase.length > 1 && score < DECISIVE ? sections.find(holds) : undefined;
    if (best === undefined) return { page, score, sections, named };
    return { page, score: score + bonus, sections: [...new Set([best, ...sections])], named };
  });
  return (await Promise.all(readings)).sort((a, b) => b.score - a.score);
}

/**
 * Looks up each word, or the one that was meant.
 * @param {string[]} typed
 * @param {boolean} isUnfinished
 */
async function lookUpAll(typed, isUnfinished) {
  const kept = [...new Set(typed)].sort((a, b) => b.length - a.length).slice(0, MOST_TERMS);
  const found = await Promise.all(kept.map((word) => lookUp(word, isUnfinished && word === typed.at(-1))));
  const terms = new Map(found.map((term) => [term.typed, term]));
  const unknown = found.filter(({ typed, pages }) => !pages.size && !SIGNS.has(typed)).slice(0, MOST_CORRECTIONS);
  const corrections = unknown.map(async ({ typed }) => {
    const meant = await correction(typed);
    if (meant) terms.set(typed, await lookUp(meant, false));
  });
  await Promise.all(corrections);
  return terms;
}

/**
 * The pages with every word of the query or, failing that, with most of them.
 * @param {string} query
 */
export async function rank(query) {
  const { places, isAll } = await numbered(query);
  const typed = isAll ? [] : queryWords(query);
  const byWord = await lookUpAll(typed, !/\s$/.test(query));
  const terms = [...byWord.values()];
  const phrase = typed.map((word) => byWord.get(word));
  const meant = typed.map((word, at) => phrase[at]?.typed ?? word).join(" ");
  const named = [...places, ...(await defining(phrase.map((term) => term?.stem ?? "")))].sort((a, b) => b.worth - a.worth);

  const numbers = new Set([...terms.flatMap(({ pages }) => [...pages.keys()]), ...places.map(({ page }) => page)]);
  const candidates = [...numbers].map((page) => ({ page, held: terms.filter(({ pages }) => pages.has(page)) }));
  const needed = candidates.reduce((most, { held }) => Math.max(most, held.length), Math.floor(terms.length / 2) + 1);
  const hits = candidates
    .filter(({ page, held }) => held.length === needed || places.some((place) => place.page === page))
    .map(({ page, held }) => judge(page, held, named.filter((place) => place.page === page)));
  hits.sort((a, b) => b.score - a.score || a.page - b.page);
  return {
    terms,
    corrected: meant === typed.join(" ") ? "" : meant,
    partial: needed < terms.length && !places.length,
    count: hits.length,
    readFrom: (/** @type {number} */ first) => read(hits.slice(first, first + PAGES_AT_ONCE), phrase),
    phrase,
  };
}
