// Keeps this page's storage the same as that of store.htm, which every page of the site opens in a hidden frame.

const SHARED = /^carom:(scheme$|progress:v2:)/;
/** Set once this page has given the store what it held before there was one. */
const JOINED = "carom:joined";
/** What this page held when it last agreed with the store. Whatever differs was saved since. */
const AGREED = "carom:agreed";

const frame = document.createElement("iframe");
frame.src = new URL("store.htm", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
frame.style.display = "none";

/** What the store is known to hold. Until it has answered, this page may be out of date. @type {Record<string, string> | undefined} */
let stored;

/** @returns {[string, string][]} */
const ownEntries = () => Object.entries(localStorage).filter(([key]) => SHARED.test(key));

const agree = () => localStorage.setItem(AGREED, JSON.stringify(stored));

/** A file has no origin to name. @param {[string, string][]} changes */
const post = (changes) => frame.contentWindow?.postMessage(changes, "*");

const sendChanges = () => {
  const changes = stored ? ownEntries().filter(([key, value]) => stored?.[key] !== value) : [];
  if (!changes.length) return;
  stored = { ...stored, ...Object.fromEntries(changes) };
  agree();
  post(changes);
};

/**
 * Progress that this page kept alone, with the rest of the course's.
 * @param {string} own
 * @param {string} shared
 */
const merged = (own, shared) => {
  try {
    const [mine, theirs] = [JSON.parse(own), JSON.parse(shared)];
    return JSON.stringify({ ...theirs, pages: { ...mine.pages, ...theirs.pages }, seeds: { ...mine.seeds, ...theirs.seeds } });
  } catch {
    return shared;
  }
};

/**
 * The store's value, with what this page has saved since it held `before`.
 * @param {string | undefined} before
 * @param {string} own
 * @param {string} shared
 */
const withChanges = (before, own, shared) => {
  try {
    const [old, mine, theirs] = [before ?? "{}", own, shared].map((it) => JSON.parse(it));
    for (const part of ["pages", "seeds"]) {
      for (const id of Object.keys({ ...old[part], ...mine[part] })) {
        const now = mine[part]?.[id];
        if (JSON.stringify(now) !== JSON.stringify(old[part]?.[id])) theirs[part] = { ...theirs[part], [id]: now };
      }
    }
    return JSON.stringify(theirs);
  } catch {
    // A scheme is no JSON, and has no parts.
    return own;
  }
};

const atLoad = JSON.stringify(Object.fromEntries(ownEntries()));

addEventListener("message", ({ source, data }) => {
  if (source !== frame.contentWindow) return;
  stored = data;
  const agreed = JSON.parse(localStorage.getItem(AGREED) ?? atLoad);
  for (const [key, value] of Object.entries(data)) {
    const own = localStorage.getItem(key);
    const joined = own && !localStorage.getItem(JOINED) && key !== "carom:scheme" ? merged(own, value) : value;
    localStorage.setItem(key, own === null || own === agreed[key] ? joined : withChanges(agreed[key], own, joined));
  }
  agree();
  localStorage.setItem(JOINED, "yes");
  dispatchEvent(new StorageEvent("storage"));
  sendChanges();
});

// The page's own listeners are on the document, so they have saved by the time that these run.
for (const type of ["click", "carom:marked", "carom:drawn"]) addEventListener(type, sendChanges);
addEventListener("pageshow", ({ persisted }) => persisted && post([]));
document.body.append(frame);
