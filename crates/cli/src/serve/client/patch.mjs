// Changes the open page into its next version, touching only what differs between the two builds.
// Whatever the reader and the page's scripts have done to the rest, such as opening a block, stays.

import { keepSettings } from "./settings.mjs";

/**
 * A node as it was built, and the node that it has become on the page.
 * @typedef {{ source: Node, live: ChildNode, children: Built[] }} Built
 */

/** Replaced whole when they differ: a script owns their insides, or these are not worth a search. */
const WHOLE = "[data-widget], [data-question], .katex, template, noscript, textarea, link, script";
const RUNNING_SCRIPTS = "script:is(:not([type]), [type=''], [type=module], [type$=script])";

/** A copy that belongs to this document loads nothing and plays nothing. */
const inert = document.implementation.createHTMLDocument();

/** @param {Node} node */
const isWhole = (node) => !(node instanceof Element) || node.matches(WHOLE);

/**
 * @param {ChildNode} live Untouched by any script so far.
 * @param {Node} [source]
 * @returns {Built}
 */
export const remember = (live, source = inert.importNode(live, true)) => {
  const children = isWhole(live) ? [] : [...live.childNodes].map((child, at) => remember(child, source.childNodes[at]));
  return { source, live, children };
};

/** @param {Node} root */
const scriptsIn = (root) => [.../** @type {Element} */ (root).querySelectorAll(RUNNING_SCRIPTS)];

/**
 * A script cannot be undone, and one in the text may depend on any of it. The head may gain one.
 * @param {Built} page
 * @param {Element} next
 */
export const needsReload = (page, next) => {
  const [before, after] = [scriptsIn(page.source), scriptsIn(next)];
  const isKept = (/** @type {Element} */ old) => after.some((script) => script.isEqualNode(old));
  return !before.every(isKept) || after.some((script) => script.closest("article"));
};

/**
 * @param {Built} page
 * @param {Element} next
 */
export const patchPage = (page, next) => {
  // A parser with scripts turned on, such as the page's, reads these as text.
  for (const fallback of next.querySelectorAll("noscript")) fallback.textContent = fallback.innerHTML;
  // The head's inline script has marked the root already, and its marks are to stay.
  for (const name of ["scripted", "scheme"]) /** @type {Element} */ (page.source).removeAttribute(`data-${name}`);
  const restoreSettings = keepSettings(next);
  update(page, next);
  restoreSettings();
};

/**
 * @param {Built} built
 * @param {Element} next
 */
const update = (built, next) => {
  const [source, live] = /** @type {Element[]} */ ([built.source, built.live]);
  for (const { name } of source.attributes) if (!next.hasAttribute(name)) live.removeAttribute(name);
  for (const attribute of next.attributes) {
    const changed = source.getAttribute(attribute.name) !== attribute.value;
    if (changed) live.setAttributeNode(/** @type {Attr} */ (document.importNode(attribute)));
  }

  const nodes = [...next.childNodes];
  const partners = pair(built.children, nodes);
  const paired = new Set([...partners.values()].map(({ old }) => old));
  for (const child of built.children) if (!paired.has(child)) retire(child.live);

  // Moving a node resets its scrolling and its frames, so those that are still in order stay put.
  let lastPlace = -1;
  /** @type {ChildNode | undefined} */
  let previous;
  built.children = nodes.map((node) => {
    const { old, place = -1, same } = partners.get(node) ?? {};
    const child = old ?? create(node);
    if (old && !same) update(old, /** @type {Element} */ (node));
    if (place > lastPlace) lastPlace = place;
    else if (previous?.isConnected) previous.after(child.live);
    else live.prepend(child.live);
    previous = child.live;
    return child;
  });
  built.source = next;
};

/**
 * Finds the old element that each new one continues: an identical one, else one of its id, else one of its kind.
 * @param {Built[]} olds
 * @param {Node[]} nodes
 */
const pair = (olds, nodes) => {
  /** @type {((element: Element) => string)[]} An empty key pairs with nothing. */
  const keys = [
    (element) => element.outerHTML,
    (element) => (isWhole(element) || !element.id ? "" : `${element.tagName}#${element.id}`),
    (element) => (isWhole(element) ? "" : `${element.tagName}.${element.getAttribute("class")}`),
    (element) => (element.matches("body, article") ? element.tagName : ""),
  ];
  /** @type {Map<Node, { old: Built, place: number, same: boolean }>} */
  const partners = new Map();
  const taken = new Set();
  for (const key of keys) {
    /** @type {Map<string, number[]>} */
    const waiting = new Map();
    olds.forEach(({ source }, place) => {
      const name = source instanceof Element && key(source);
      if (name) waiting.set(name, [...(waiting.get(name) ?? []), place]);
    });
    let last = -1;
    // Mere likeness counts only between the same neighbours, or new text would take over a block far away.
    const fits = (/** @type {number} */ place) =>
      !taken.has(place) && (key !== keys[2] || (place > last && ![...taken].some((other) => last < other && other < place)));
    for (const node of nodes) {
      last = partners.get(node)?.place ?? last;
      const place = node instanceof Element && !partners.has(node) ? waiting.get(key(node))?.find(fits) : undefined;
      if (place === undefined) continue;
      taken.add((last = place));
      partners.set(node, { old: olds[place], place, same: key === keys[0] });
    }
  }
  return partners;
};

/** @param {Node} source */
const create = (source) => {
  if (!(source instanceof HTMLScriptElement)) {
    return remember(/** @type {ChildNode} */ (document.importNode(source, true)), source);
  }
  // A parsed script is inert, and so are its copies.
  const script = Object.assign(document.createElement("script"), { async: false, text: source.text });
  for (const { name, value } of source.attributes) script.setAttribute(name, value);
  return remember(script, source);
};

/**
 * A stylesheet stays until those that follow it have loaded, or the page would flash unstyled.
 * @param {ChildNode} node
 */
const retire = async (node) => {
  if (node instanceof HTMLLinkElement && node.sheet) {
    // By the next microtask the patch is done, and the new links are in.
    await null;
    const links = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[rel=stylesheet]"));
    await Promise.all([...links].filter((link) => !link.sheet).map(settled));
  }
  node.remove();
};

/** @param {HTMLElement} element */
const settled = (element) =>
  new Promise((done) => ["load", "error"].forEach((type) => element.addEventListener(type, done, { once: true })));

/**
 * Fetches the author's pictures and stylesheets again. The names of carom's own files change with them.
 * @param {string} version
 */
export const refetchAttachments = (version) => {
  for (const element of document.querySelectorAll("img[src], link[rel=stylesheet][href]")) {
    const name = element instanceof HTMLImageElement ? "src" : "href";
    const url = new URL(element.getAttribute(name) ?? "", document.baseURI);
    if (url.origin !== location.origin || url.pathname.startsWith("/_carom/")) continue;
    url.searchParams.set("preview", version);
    element.setAttribute(name, url.href);
  }
};
