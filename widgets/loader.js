// Fetches each family's WebAssembly when the reader is about to need it. Everything else happens in Rust.

const ROOTS = "[data-widget], [data-question]";
/** How many screens away a widget starts to load. */
const REACH = 1.5;
const ownTag = /** @type {HTMLScriptElement} */ (document.currentScript);

/**
 * Runs a script that leaves what it holds on its own tag.
 * @param {string} src
 * @returns {Promise<{ glue: Glue, wasm: string }>}
 */
const run = (src) =>
  new Promise((resolve, onerror) => {
    const tag = Object.assign(document.createElement("script"), { src, onerror });
    tag.onload = () => resolve(/** @type {any} */ (tag));
    document.head.append(tag);
  });

/**
 * As bytes, since not every host serves wasm with the type that streaming needs. A page opened from
 * disk cannot fetch, but it can run a script that holds the wasm.
 */
const readWasm = async (wasm = "", fallback = "") =>
  location.protocol === "file:"
    ? Uint8Array.from(atob((await run(fallback)).wasm), (byte) => byte.charCodeAt(0))
    : (await fetch(wasm)).arrayBuffer();

/** @type {Promise<WebAssembly.Module> | undefined} */
let bundle;

/**
 * @param {Family} family
 * @returns {Promise<[Glue, BufferSource]>}
 */
const download = async (family) => {
  if ("glue" in family) {
    bundle ??= readWasm(ownTag.dataset.wasm, ownTag.dataset.fallback).then((bytes) => WebAssembly.compile(bytes));
    return [family.glue, WebAssembly.Module.customSections(await bundle, family.name)[0]];
  }
  const beside = (/** @type {string} */ file) => new URL(file, ownTag.src).href;
  const { glue, wasm, fallback } = family.files;
  return Promise.all([run(beside(glue)).then((tag) => tag.glue), readWasm(beside(wasm), beside(fallback))]);
};

const wording = () => /** @type {HTMLTemplateElement} */ (document.getElementById("carom-wording")).content.textContent ?? "";

/** @param {string} selector */
const waiting = (selector) => document.querySelectorAll(`:is(${selector}):not([data-state])`);

const sight = new IntersectionObserver(
  (entries) => {
    for (const { target, intersectionRatio, isIntersecting } of entries) {
      if (intersectionRatio >= 0.7) target.dispatchEvent(new Event("carom:seen"));
      else if (!isIntersecting) target.dispatchEvent(new Event("carom:unseen"));
    }
  },
  { threshold: [0, 0.7] },
);

/** @type {Map<Family, Promise<Glue>>} */
const started = new Map();

/**
 * Families are fetched in turn, so that on a slow link the first has it to itself.
 * @param {Family} family
 */
const start = (family) => {
  const module =
    started.get(family) ??
    Promise.allSettled(started.values())
      .then(() => download(family))
      .then(([glue, module_or_path]) => glue({ module_or_path }).then(() => glue));
  started.set(family, module);
  return module;
};

/**
 * Brings a widget or question to life. The rest of its family follow, each in a task of its own.
 * @param {Element | null | undefined} root
 */
const wake = async (root) => {
  const family = FAMILIES.find(({ selector }) => root?.matches(selector));
  if (!root || !family || root.hasAttribute("data-state")) return;
  try {
    const module = await start(family);
    if (root.hasAttribute("data-state")) return;
    root.querySelector(".question-unmarked")?.setAttribute("hidden", "");
    module.mountOne(root, wording());
    sight.observe(root.querySelector(".widget-show") ?? root);
  } catch (error) {
    root.setAttribute("data-state", "failed");
    root.querySelector(".question-unmarked")?.removeAttribute("hidden");
    console.warn("carom: a widget could not start", error);
  }
  setTimeout(() => wake(waiting(family.selector)[0]));
};

/** The widget of `ID.NAME`. @param {string} reference */
const widgetOf = (reference) => document.getElementById(reference.slice(0, reference.lastIndexOf(".")));

/**
 * A value in the text must follow its widget, and be concealed while that asks for a prediction.
 * @param {Element} element
 */
const wakeFor = (element) => {
  const reference = element.getAttribute("data-value-of");
  wake(reference ? widgetOf(reference) : element);
};

// With the document as its root, the margin also holds inside another site's frame.
const approach = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) wakeFor(target);
  },
  { root: document, rootMargin: `${REACH * 100}%` },
);

/** @param {Element} element */
const isNear = (element) => {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && top < (1 + REACH) * innerHeight && bottom > -REACH * innerHeight;
};

/** @param {{ search: string }} address */
const seedIn = ({ search }) => new URLSearchParams(search).get("seed");

const wakeNamed = () => {
  for (const key of new URLSearchParams(location.search).keys()) wake(widgetOf(key));
  // Numbers that are not the page's own are in place before the reader scrolls to them, or prints.
  wake(waiting(seedIn(location) ? "[data-question]" : "[data-question][data-seed]")[0]);
  for (const root of waiting(ROOTS)) if (`#${encodeURI(root.id)}` === location.hash) wake(root);
};

const watch = () => {
  wakeNamed();
  approach.disconnect();
  for (const element of waiting(`${ROOTS}, [data-value-of]`)) {
    // The observer first reports after a frame, which on a slow phone is a long wait.
    if (isNear(element)) wakeFor(element);
    else approach.observe(element);
  }
};
watch();
addEventListener("hashchange", wakeNamed);

// A phone that lost its signal gets another try.
addEventListener("online", () => {
  bundle = undefined;
  for (const root of document.querySelectorAll(`:is(${ROOTS})[data-state=failed]`)) root.removeAttribute("data-state");
  for (const [family, module] of started) module.catch(() => started.delete(family));
  setTimeout(watch);
});

/** @param {Event} event @param {string} selector */
const around = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

document.addEventListener("carom:restore", (event) => wake(around(event, ROOTS)));
document.addEventListener("focusin", (event) => wake(around(event, ROOTS)));

document.addEventListener("carom:patched", async () => {
  watch();
  for (const [family, module] of started) {
    await Promise.all([...waiting(family.selector)].map(wake));
    // The patch may have replaced text that follows a widget. A failure has been reported already.
    (await module.catch(() => {}))?.mount(wording());
  }
});

// An answer is never sent off as a query. One that is checked before its module is here is checked then.
document.addEventListener("submit", async (event) => {
  const root = around(event, "[data-question]");
  if (!root) return;
  event.preventDefault();
  if (root.hasAttribute("data-state")) return;
  await wake(root);
  // It may ask about a widget that a link has set.
  await Promise.allSettled(started.values());
  event.target?.dispatchEvent(new Event("submit", { cancelable: true }));
});

// A link that sets a widget on this page needs no reload.
document.addEventListener("click", (event) => {
  const link = /** @type {HTMLAnchorElement | null} */ (around(event, "a"));
  if (!link?.search || link.href.split("?")[0] !== location.href.split(/[?#]/)[0]) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  // Another seed does need one, and a link that names none keeps the page's.
  const [address, seed] = [new URL(link.href), seedIn(location)];
  if (seedIn(link) && seedIn(link) !== seed) return;
  if (seed) address.searchParams.set("seed", seed);
  event.preventDefault();
  history.replaceState(history.state, "", address);
  for (const root of document.querySelectorAll("[data-widget]")) {
    if (`#${encodeURI(root.id)}` === link.hash) root.querySelector(".widget-show")?.scrollIntoView({ block: "nearest" });
    root.dispatchEvent(new Event("carom:link"));
  }
  // One that is not live yet will read the address as it starts.
  wakeNamed();
});
