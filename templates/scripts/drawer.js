// Opens and closes the sidebar in a browser that has no popovers.

const drawer = document.getElementById("carom-sidebar");
const button = /** @type {HTMLElement | null} */ (document.querySelector(".sidebar-button"));

/** @param {boolean} isOpen */
const setOpen = (isOpen) => {
  if (!drawer || drawer.hasAttribute("data-open") === isOpen) return;
  if (!isOpen && drawer.contains(document.activeElement)) button?.focus({ preventScroll: true });
  drawer.toggleAttribute("data-open", isOpen);
  button?.setAttribute("aria-expanded", String(isOpen));
  if (isOpen) drawer.querySelector("button")?.focus();
  drawer.dispatchEvent(new Event("toggle"));
};

if (!("popover" in HTMLElement.prototype)) {
  // iOS sends no click for a tap on plain text.
  document.addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Element && !target.closest(".sidebar, [popovertarget]")) setOpen(false);
  });
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest("[popovertarget=carom-sidebar]")) setOpen(!drawer?.hasAttribute("data-open"));
    else if (target.closest(".sidebar a")) setOpen(false);
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.closest("main")) setOpen(false);
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  // A tablet that is turned may have room for the sidebar in its margin.
  addEventListener("orientationchange", () => setOpen(false));
}
