// Turns each group of titled panels into tabs. With no script, and on paper, the panels follow one another.

/** @param {Element} group */
const panelsOf = (group) => [...group.querySelectorAll(":scope > .tab-panel")];

/**
 * The panel that each group shows, which outlasts a live preview's edits.
 * @type {WeakMap<Element, number>}
 */
const chosen = new WeakMap();
let count = 0;

/**
 * @param {Element} group
 * @param {number} wanted
 */
const choose = (group, wanted) => {
  chosen.set(group, wanted);
  const buttons = group.querySelectorAll(":scope > .tab-list > button");
  panelsOf(group).forEach((panel, index) => {
    buttons[index]?.setAttribute("aria-selected", String(index === wanted));
    buttons[index]?.setAttribute("tabindex", index === wanted ? "0" : "-1");
    // The browser's own search still finds what is in it.
    if (index === wanted) panel.removeAttribute("hidden");
    else panel.setAttribute("hidden", "until-found");
  });
};

/**
 * @param {Element} panel
 * @param {number} index
 */
const buttonFor = (panel, index) => {
  const button = Object.assign(document.createElement("button"), { type: "button", id: `tab:${++count}` });
  button.append(...(panel.firstElementChild?.cloneNode(true).childNodes ?? []));
  for (const link of button.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  for (const named of button.querySelectorAll("[id]")) named.removeAttribute("id");
  if (!button.textContent?.trim()) button.append(String(index + 1));
  panel.id = `tab-panel:${count}`;
  button.setAttribute("role", "tab");
  button.setAttribute("aria-controls", panel.id);
  panel.setAttribute("role", "tabpanel");
  panel.setAttribute("tabindex", "0");
  panel.setAttribute("aria-labelledby", button.id);
  return button;
};

/** @param {Element} group */
const addTabs = (group) => {
  const panels = panelsOf(group);
  const buttons = panels.map(buttonFor);
  const list = Object.assign(document.createElement("div"), { className: "tab-list" });
  list.setAttribute("role", "tablist");
  list.append(...buttons);
  buttons.forEach((button, index) => {
    button.addEventListener("click", () => choose(group, index));
    button.addEventListener("keydown", (event) => {
      const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (next === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      buttons.at(next % buttons.length)?.focus();
      buttons.at(next % buttons.length)?.click();
    });
  });
  group.querySelector(":scope > .tab-list")?.remove();
  group.prepend(list);
  const first = chosen.get(group) ?? panels.findIndex((panel) => panel.hasAttribute("data-starts-open"));
  choose(group, panels[first] ? first : 0);
};

/**
 * Opens every tab that an element is in, and says whether there were any.
 * @param {Element | null | undefined} element
 * @returns {boolean}
 */
const reveal = (element) => {
  const panel = element?.closest(".tab-panel");
  if (!panel?.parentElement) return false;
  choose(panel.parentElement, panelsOf(panel.parentElement).indexOf(panel));
  reveal(panel.parentElement);
  return true;
};

const followLink = () => {
  const named = [...document.querySelectorAll(".tab-panel [id]")];
  const target = named.find(({ id }) => [id, encodeURI(id), encodeURIComponent(id)].includes(location.hash.slice(1)));
  if (reveal(target)) target?.scrollIntoView();
};

const addAllTabs = () => document.querySelectorAll("article .tab-group").forEach(addTabs);

document.addEventListener("beforematch", ({ target }) => target instanceof Element && reveal(target));
document.addEventListener("carom:patched", addAllTabs);
addEventListener("hashchange", followLink);
addAllTabs();
followLink();
