// Finds the course's word that is nearest to a misspelt one.

import { loadCommonWords, loadShelf } from "./files.mjs";
import { UNSPACED, fileOf, fileOfWhole, hash } from "./words.mjs";

/** Two slips would make a shorter word into almost any other. */
const SHORTEST_WITH_TWO_SLIPS = 6;

/**
 * How many letters must be added, dropped, changed or swapped, or Infinity if more than `most`.
 * @param {string} typed
 * @param {string} word
 * @param {number} most
 * @returns {number}
 */
function slips(typed, word, most) {
  if (typed === word) return 0;
  if (most === 0 || Math.abs(typed.length - word.length) > most) return Infinity;
  let same = 0;
  while (typed[same] === word[same]) same++;
  const skips = [[1, 0], [0, 1], [1, 1]];
  if (typed[same] === word[same + 1] && typed[same + 1] === word[same]) skips.push([2, 2]);
  return 1 + Math.min(...skips.map(([ours, theirs]) => slips(typed.slice(same + ours), word.slice(same + theirs), most - 1)));
}

/**
 * The tails that the intended word may have: see `tail` in src/words.rs.
 * @param {string[]} letters
 */
const tails = (letters) => [-3, -2, -1].map((change) => letters.slice(-Math.min(5, Math.max(1, letters.length + change))).join(""));

/**
 * The likeliest word for one that nothing matched, unless the course has that one somewhere.
 * @param {string} typed
 */
export async function correction(typed) {
  const letters = [...typed];
  if (letters.length < 3 || UNSPACED.test(typed) || /\d/.test(typed)) return undefined;
  const { words, unlisted } = await loadShelf(fileOf(typed));
  if (unlisted.includes(hash(typed))) return undefined;

  /** Of those that are as near, the commonest, or a longer one: a dropped letter is the usual slip. @param {string[]} known */
  const nearest = (known) => {
    let best = { word: "", cost: Infinity };
    for (const word of known) {
      const most = Math.max(word.length, typed.length) < SHORTEST_WITH_TWO_SLIPS || typed.length < 5 ? 1 : 2;
      const cost = slips(typed, word, most) + (word[0] === typed[0] ? 0 : 0.5) + (word.length < typed.length ? 0.25 : 0);
      if (cost < best.cost) best = { word, cost };
    }
    return best;
  };
  const known = [...(await loadCommonWords()), ...words.map(([word]) => word).filter((word) => /^[\p{L}\p{M}]{3,}$/u.test(word))];
  const best = nearest(known);
  if (best.cost < 2) return best.word;
  const shelves = await Promise.all(tails(letters).map((tail) => loadShelf(fileOfWhole(tail))));
  return nearest([...known, ...shelves.flatMap(({ rare }) => rare)]).word || undefined;
}
