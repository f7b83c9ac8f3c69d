// Fills the dialog. The script runs afresh at each opening, so it sets handlers rather than adds them.
/* global INDEX */

import { bestBlock, excerpt, highlight } from "./excerpt.mjs";
import { ENTRY, run } from "./files.mjs";
import { PAGES_AT_ONCE, rank } from "./rank.mjs";

/** @import { Page } from "./files.mjs" */
/** @import { Named } from "./names.mjs" */
/** @import { Term } from "./rank.mjs" */

// In a large course each half-typed word would load files of its own, so the pause is longer.
const TYPING_PAUSE_MS = INDEX.hashes.text.length > 32 ? 250 : 100;

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.search"));
const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (dialog.querySelector(`.search-${name}`));
const [status, list, more] = ["status", "results", "more"].map(part);
const links = () => [...list.querySelectorAll("a")];

let timer = 0;
let latest = 0;
let mayReload = !ENTRY.searchParams.has("again");

/**
 * @param {string} tag
 * @param {string} name
 * @param {(Node | string)[]} children
 */
function element(tag, name, children) {
  const made = Object.assign(document.createElement(tag), { className: `search-${name}` });
  made.append(...children);
  return made;
}

/**
 * Points a link at an id, and on from there to the block that templates/scripts/search-landing.js finds.
 * @param {HTMLElement} link
 * @param {string} url
 * @param {string} id
 * @param {string} found
 */
function aim(link, url, id, found) {
  const address = dialog.dataset.root + url.split("/").map(encodeURIComponent).join("/");
  const fragment = id ? `#${encodeURIComponent(id)}` : "";
  link.setAttribute("href", address + (found ? `?${new URLSearchParams({ found })}` : "") + fragment);
  link.dataset.searchResult = "";
  const isHere = new URL(address, document.baseURI).pathname === location.pathname;
  // Loading this page again would lose what the reader has typed and set.
  link.onclick = (event) => {
    if (!isHere || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Widgets would take the address for a link that sets them.
    event.stopPropagation();
    dialog.close();
    location.hash = fragment;
    if (found) requestAnimationFrame(() => document.dispatchEvent(new CustomEvent("carom:found", { detail: found })));
  };
}

/**
 * One page's hits. The first names the page, and the rest stand under it.
 * @param {{ page: Page, sections: number[], named: Named[] }} hit
 * @param {Term[]} terms
 * @param {(Term | undefined)[]} phrase
 */
function pageItem({ page: { url, title, parts }, sections, named }, terms, phrase) {
  const hits = sections.filter((number, at) => number > 0 || at === 0).map((number, at) => {
    const [partId, heading, blocks, partLabel] = parts[number];
    const name = named.find(({ section }) => section === number);
    const isAboutAll = bestBlock([[number ? heading : title], ...blocks], phrase) === 0;
    const chosen = name?.block ?? (isAboutAll ? -1 : bestBlock(blocks, phrase));
    const [, cue = "", blockId, blockLabel] = blocks[chosen] ?? [];
    // A question or a figure starts with its first block.
    const needsCue = cue && !blockId && (chosen > 0 || !partLabel);
    const count = needsCue ? blocks.slice(0, chosen).filter(([text, own]) => own === cue || text.includes(cue)).length + 1 : 0;

    let first = Math.max(isAboutAll && !name ? bestBlock(blocks, phrase) : chosen, 0);
    // Of an equation's rows, the first has the text.
    while (first > 0 && !blocks[first]?.[0]) first--;
    const shown = blocks.length ? blocks.slice(first) : (parts.slice(number).find(([, , blocks]) => blocks.length)?.[2] ?? []);
    const [text = "", ...sequel] = shown.slice(0, 6).map(([text]) => text);
    const caption = [blockLabel, partLabel, heading].filter(Boolean).join(" · ");
    const link = element("a", "hit", [
      ...(at === 0 ? [element("span", "title", highlight(title || url, terms)), " "] : []),
      ...(caption ? [element("span", "heading", highlight(caption, terms)), " "] : []),
      element("span", "excerpt", excerpt(text, sequel.join(" "), terms)),
    ]);
    const id = blockId || partId;
    aim(link, url, id, count ? `${count}-${cue}` : id && "0");
    return link;
  });
  return element("li", "page", hits);
}

/**
 * @param {string | undefined} message
 * @param {Record<string, string | number>} values
 */
const filled = (message = "", values) => message.replace(/\{(\w+)\}/g, (whole, name) => `${values[name] ?? whole}`);

/** Shows the query's best pages after the `first` few, and says whether it is still the query. */
async function search(first = 0) {
  clearTimeout(timer);
  const [turn, query] = [++latest, input.value];
  const isCurrent = () => turn === latest && input.oninput === searchSoon;
  try {
    const { terms, phrase, corrected, partial, count, readFrom } = await rank(query);
    if (!isCurrent()) return false;
    const items = (await readFrom(first)).map((hit) => pageItem(hit, terms, phrase));
    if (!isCurrent()) return false;
    if (first === 0) {
      list.replaceChildren();
      part("body").scrollTop = 0;
    }
    list.append(...items);
    more.hidden = count <= first + PAGES_AT_ONCE;
    const outcome = !count ? "none" : partial ? "partial" : count === 1 ? "one" : "many";
    const values = { count, corrected, query: query.trim() };
    status.textContent = filled(status.dataset[query.trim() ? outcome : "hint"], values);
    // A theme from before corrections has no wording for them.
    const notice = filled(status.dataset.corrected ?? "“{query}” → “{corrected}”.", values);
    if (corrected && count) status.prepend(element("strong", "corrected", [notice]), " ");
    mayReload ||= terms.length > 0;
  } catch {
    if (!isCurrent()) return false;
    // The site may have been published again since this script was loaded.
    if (mayReload && (await run(`${ENTRY.pathname}?again=${Date.now()}`).catch(() => false))) return false;
    list.replaceChildren();
    more.hidden = true;
    status.textContent = status.dataset.failed ?? "";
  }
  list.removeAttribute("aria-busy");
  return true;
}

function searchSoon() {
  latest++;
  list.setAttribute("aria-busy", "true");
  clearTimeout(timer);
  timer = setTimeout(search, TYPING_PAUSE_MS);
}

input.oninput = searchSoon;

more.onclick = async () => {
  const first = links().length;
  if (!list.hasAttribute("aria-busy") && (await search(list.children.length))) links()[first]?.focus();
};

dialog.onkeydown = async (event) => {
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const { key, target } = event;
  if (key === "ArrowDown" || key === "ArrowUp") {
    event.preventDefault();
    const stops = [input, ...links(), ...(more.hidden ? [] : [more])];
    const at = stops.findIndex((stop) => stop === target);
    stops.at((at + (key === "ArrowDown" ? 1 : -1)) % stops.length)?.focus();
  } else if (key === "Enter" && target === input) {
    if (await search()) links()[0]?.click();
  } else if (key === "Backspace" || /^\S$/u.test(key)) {
    input.focus();
  }
};

search();
