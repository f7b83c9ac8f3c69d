// Fetches the widgets' WebAssembly and starts it. Everything else happens in Rust.

const { wasm = "", fallback = "" } = document.currentScript?.dataset ?? {};

/** A page opened from disk cannot fetch, but it can run a script that holds the wasm. */
const readFromDisk = () =>
  new Promise((resolve, reject) => {
    const script = /** @type {HTMLScriptElement & { wasm: string }} */ (document.createElement("script"));
    script.onload = () => resolve(Uint8Array.from(atob(script.wasm), (byte) => byte.charCodeAt(0)));
    script.onerror = reject;
    script.src = fallback;
    document.head.append(script);
  });

// As bytes, since not every host serves wasm with the type that streaming needs.
const bytes = location.protocol === "file:" ? readFromDisk() : fetch(wasm).then((response) => response.arrayBuffer());
const started = bytes.then((module_or_path) => wasm_bindgen({ module_or_path }));

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, intersectionRatio, isIntersecting } of entries) {
      if (intersectionRatio >= 0.7) target.dispatchEvent(new Event("carom:seen"));
      else if (!isIntersecting) target.dispatchEvent(new Event("carom:unseen"));
    }
  },
  { threshold: [0, 0.7] },
);

const mount = async () => {
  const waiting = () => document.querySelectorAll(":is([data-widget], [data-question]):not([data-state])");
  try {
    await started;
    for (const root of waiting()) watcher.observe(root.querySelector(".widget-show") ?? root);
    const wording = /** @type {HTMLTemplateElement} */ (document.getElementById("carom-wording"));
    wasm_bindgen.mount(wording.content.textContent ?? "");
  } catch (error) {
    for (const root of waiting()) root.setAttribute("data-state", "failed");
    console.warn("carom: the widgets could not start", error);
  }
};
mount();
document.addEventListener("carom:patched", mount);

// Until the wasm is here, an answer must not be sent off as a query.
document.addEventListener("submit", (event) => {
  if (event.target instanceof Element && event.target.closest("[data-question]")) event.preventDefault();
});

// A link that sets a widget on this page needs no reload.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link?.search || link.href.split("?")[0] !== location.href.split(/[?#]/)[0]) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  history.replaceState(history.state, "", link.href);
  for (const root of document.querySelectorAll("[data-widget]")) {
    if (`#${encodeURI(root.id)}` === link.hash) root.querySelector(".widget-show")?.scrollIntoView({ block: "nearest" });
    root.dispatchEvent(new Event("carom:link"));
  }
});
