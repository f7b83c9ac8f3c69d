// Fetches each script that only some pages need. The build supplies each one's file and selector.

const base = /** @type {HTMLScriptElement} */ (document.currentScript).src;
const waiting = new Map(ON_DEMAND);

const load = () => {
  for (const [file, selector] of waiting) {
    if (!document.querySelector(selector)) continue;
    waiting.delete(file);
    document.head.append(Object.assign(document.createElement("script"), { src: new URL(file, base) }));
  }
};
load();
document.addEventListener("carom:patched", load);
