// The light and dark switch. The page's head restores a remembered choice before the first paint.

const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (root.dataset.scheme ? root.dataset.scheme === "dark" : systemDark.matches);

const showScheme = () => {
  document.querySelector(".scheme-button")?.setAttribute("aria-pressed", String(isDark()));
};

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest(".scheme-button"))) return;
  const dark = !isDark();
  // Choosing what the system already has goes back to following it.
  const scheme = dark === systemDark.matches ? "" : dark ? "dark" : "light";
  root.dataset.scheme = scheme;
  showScheme();
  try {
    localStorage.setItem("carom:scheme", scheme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
});

const recallScheme = () => {
  try {
    root.dataset.scheme = localStorage.getItem("carom:scheme") ?? "";
  } catch {
    // The page keeps the scheme that it has.
  }
  showScheme();
};

// Another tab, or a page that the back button brings back as it was left.
addEventListener("storage", recallScheme);
addEventListener("pageshow", ({ persisted }) => persisted && recallScheme());
systemDark.addEventListener("change", showScheme);
document.addEventListener("carom:patched", showScheme);
showScheme();
