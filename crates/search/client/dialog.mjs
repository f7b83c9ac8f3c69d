// Fills the dialog. The script runs afresh at each opening, so it sets handlers rather than adds them.
/* global INDEX */

import { excerpt, highlight } from "./excerpt.mjs";
import { ENTRY, run } from "./files.mjs";
import { PAGES_AT_ONCE, rank } from "./rank.mjs";

/** @import { Page } from "./files.mjs" */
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
 * One page's hits. The first names the page, and the rest stand under it.
 * @param {Page} page
 * @param {number[]} numbers
 * @param {Term[]} terms
 */
function pageItem({ url, title, sections }, numbers, terms) {
  const address = dialog.dataset.root + url.split("/").map(encodeURIComponent).join("/");
  const hits = numbers.filter((number, at) => number > 0 || at === 0).map((number, at) => {
    const [id, heading] = sections[number];
    const text = sections.slice(number).find(([, , text]) => text.trim())?.[2] ?? "";
    const link = element("a", "hit", [
      ...(at === 0 ? [element("span", "title", highlight(title || url, terms)), " "] : []),
      ...(heading ? [element("span", "heading", highlight(heading, terms)), " "] : []),
      element("span", "excerpt", excerpt(text, terms)),
    ]);
    link.setAttribute("href", id ? `${address}#${encodeURIComponent(id)}` : address);
    link.dataset.searchResult = "";
    return link;
  });
  return element("li", "page", hits);
}

/** Shows the query's best pages after the `first` few, and says whether it is still the query. */
async function search(first = 0) {
  clearTimeout(timer);
  const [turn, query] = [++latest, input.value];
  const isCurrent = () => turn === latest && input.oninput === searchSoon;
  try {
    const { terms, partial, count, readFrom } = await rank(query);
    if (!isCurrent()) return false;
    const items = (await readFrom(first)).map(({ page, sections }) => pageItem(page, sections, terms));
    if (!isCurrent()) return false;
    if (first === 0) {
      list.replaceChildren();
      part("body").scrollTop = 0;
    }
    list.append(...items);
    more.hidden = count <= first + PAGES_AT_ONCE;
    const outcome = !count ? "none" : partial ? "partial" : count === 1 ? "one" : "many";
    const message = status.dataset[query.trim() ? outcome : "hint"] ?? "";
    status.textContent = message.replace(/\{(count|query)\}/g, (_, name) => (name === "count" ? `${count}` : query.trim()));
    mayReload ||= terms.length > 0;
  } catch {
    if (!isCurrent()) return false;
    // The site may have been published again since this script was loaded.
    if (mayReload && (await run(`${ENTRY.pathname}?again=${Date.now()}`).catch(() => false))) return false;
    list.replaceChildren();
    more.hidden = true;
    status.textContent = status.dataset.failed ?? "";
  }
  list.ariaBusy = null;
  return true;
}

function searchSoon() {
  latest++;
  list.ariaBusy = "true";
  clearTimeout(timer);
  timer = setTimeout(search, TYPING_PAUSE_MS);
}

input.oninput = searchSoon;

more.onclick = async () => {
  const first = links().length;
  if (!list.ariaBusy && (await search(list.children.length))) links()[first]?.focus();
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
