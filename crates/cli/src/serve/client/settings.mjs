// Carries the reader's settings over to a widget that a patch has to replace.

/** @param {Element} widget */
const boxesOf = (widget) => [.../** @type {NodeListOf<HTMLInputElement>} */ (widget.querySelectorAll("input[name]"))];

/** @type {WeakMap<Element, Map<string, string>>} The values that the author gave each widget. */
const authored = new WeakMap();
/** @type {WeakMap<Element, Map<string, string>>} Settings that wait for their widget to come alive. */
const pending = new WeakMap();

/** Call this before any script has changed the new widgets. */
const noteAuthored = () => {
  const fresh = [...document.querySelectorAll("[data-widget][id]")].filter((widget) => !authored.has(widget));
  for (const widget of fresh) authored.set(widget, new Map(boxesOf(widget).map((box) => [box.name, box.defaultValue])));
  return fresh;
};

/** @param {Element} widget */
const applyWhenLive = (widget) => {
  const observer = new MutationObserver(() => {
    if (widget.getAttribute("data-state") !== "live") return;
    observer.disconnect();
    for (const box of boxesOf(widget)) {
      const value = pending.get(widget)?.get(box.name);
      if (value === undefined || value === box.value) continue;
      box.value = value;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    pending.delete(widget);
  });
  observer.observe(widget, { attributeFilter: ["data-state"] });
};

/** Notes the settings, and gives the function to call once the page is patched. */
export const keepSettings = () => {
  const olds = [...document.querySelectorAll("[data-widget][id]")];
  return () => {
    for (const widget of noteAuthored()) {
      const old = olds.find((old) => old.id === widget.id && old.getAttribute("data-widget") === widget.getAttribute("data-widget"));
      if (!old) continue;
      const settings = pending.get(old) ?? boxesOf(old).map((box) => [box.name, box.value]);
      // Where the author has just changed a value, that is the one to show.
      const kept = [...settings].filter(([name]) => authored.get(old)?.get(name) === authored.get(widget)?.get(name));
      pending.set(widget, new Map(kept.map(([name, value]) => [name, value])));
      applyWhenLive(widget);
    }
  };
};

noteAuthored();
