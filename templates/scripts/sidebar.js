// Keeps the reader's place in the sidebar: the current lesson in view, the current section marked.

const revealLesson = () => {
  const link = document.querySelector(".course-nav [aria-current]");
  if (!link) return;
  // Which of the two scrolls depends on the screen's width.
  for (const list of document.querySelectorAll(".sidebar, .course-nav")) {
    const { top, bottom } = link.getBoundingClientRect();
    if (bottom > innerHeight) list.scrollTop += top - innerHeight / 2;
  }
};

const markSection = () => {
  const links = [...document.querySelectorAll(".page-nav li > a")];
  const passed = links.filter((link) => {
    const heading = document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
    return heading?.offsetParent && heading.getBoundingClientRect().top < innerHeight / 3;
  });
  for (const link of links) link.ariaCurrent = link === passed.at(-1) ? "location" : null;
};

// Inside `:is()`, a selector that the browser lacks is no error. drawer.js serves such a browser.
document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest(".sidebar:is(:popover-open) a") : null;
  if (link) document.getElementById("carom-sidebar")?.hidePopover?.();
});

// The drawer covers the text, so it closes when the focus moves there.
document.addEventListener("focusin", ({ target }) => {
  const drawer = document.querySelector(".sidebar:is(:popover-open)");
  const inText = target instanceof Element && target.closest("main");
  if (inText && drawer instanceof HTMLElement) drawer.hidePopover?.();
});

document.getElementById("carom-sidebar")?.addEventListener("toggle", revealLesson);
document.addEventListener("scroll", markSection, { passive: true });
document.addEventListener("carom:patched", markSection);
revealLesson();
markSection();
