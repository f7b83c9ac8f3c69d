// From disk, Firefox gives each file a storage of its own. disk/share.js joins them.

if (location.protocol === "file:" && navigator.userAgent.includes("Firefox")) {
  const src = new URL("share.js", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  document.head.append(Object.assign(document.createElement("script"), { src }));
}
