// Opens and closes the search dialog. All the rest is loaded on opening.

const NOT_TYPED_IN = ["button", "checkbox", "radio", "range", "reset", "submit"];

const searchDialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.search"));

/** @param {HTMLDialogElement} dialog */
const loadClient = (dialog) => {
  const script = document.createElement("script");
  // The entry's name never changes, so only a new address is sure to get the latest.
  script.src = `${dialog.dataset.entry}?${Date.now()}`;
  script.onload = () => script.remove();
  script.onerror = () => {
    script.remove();
    const status = /** @type {HTMLElement} */ (dialog.querySelector(".search-status"));
    status.textContent = status.dataset.failed ?? "";
    dialog.addEventListener("input", () => loadClient(dialog), { once: true });
  };
  document.head.append(script);
};

const openSearch = () => {
  const dialog = searchDialog();
  if (!dialog || dialog.open) return false;
  dialog.showModal();
  dialog.querySelector("input")?.select();
  loadClient(dialog);
  return true;
};

/** @param {EventTarget} target */
const takesText = (target) =>
  target instanceof HTMLInputElement
    ? !NOT_TYPED_IN.includes(target.type)
    : target instanceof HTMLElement && (target.isContentEditable || target.matches("textarea, select"));

document.addEventListener("keydown", (event) => {
  if (event.isComposing || event.defaultPrevented) return;
  const dialog = searchDialog();
  // Some keyboards need AltGr for a slash, which Windows reports as Ctrl and Alt.
  const isSlash = event.key === "/" && !event.metaKey && event.ctrlKey === event.altKey;
  if (isSlash && !takesText(event.composedPath()[0]) && openSearch()) event.preventDefault();
  if (event.key === "Escape" && dialog?.open) {
    // Left alone, the first Escape would only empty the box.
    event.preventDefault();
    dialog.close();
  }
});

document.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
  if (!(target instanceof Element)) return;
  const leaves = target.closest("[data-search-result]") && !(ctrlKey || metaKey || shiftKey);
  if (target.closest(".search-button")) openSearch();
  else if (leaves || target.closest(".search-close")) searchDialog()?.close();
});

// The dialog's children fill it, so a press on the dialog itself is on its backdrop.
document.addEventListener("mousedown", (event) => {
  if (event.target !== searchDialog()) return;
  event.preventDefault();
  searchDialog()?.close();
});

document.addEventListener("carom:patched", () => {
  const dialog = searchDialog();
  if (dialog?.open) loadClient(dialog);
});
