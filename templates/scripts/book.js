// A book's print button, and the gathering of a large course's books from their lessons' pages.

const chapters = [...document.querySelectorAll("section[data-source]")].map((section) => ({
  section,
  address: new URL(section.getAttribute("data-source") ?? "", location.href).href,
}));
const prefixes = new Map(chapters.map(({ section, address }) => [address, section.id]));

/**
 * An address from a lesson's page, as the book must write it.
 * @param {string} typed
 * @param {string} page
 */
const moved = (typed, page) => {
  try {
    const { href, hash } = new URL(typed, page);
    const prefix = prefixes.get(href.replace(/#.*/, ""));
    return prefix === undefined ? href : `#${prefix}${hash.slice(1)}`;
  } catch {
    return typed;
  }
};

/** @param {(typeof chapters)[number]} chapter */
const gather = async ({ section, address }) => {
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  const article = page.querySelector("article");
  if (!article) throw new Error(`no lesson at ${address}`);
  for (const element of article.querySelectorAll("*")) {
    for (const attribute of element.attributes) {
      const { name, value } = attribute;
      if (["id", "for", "aria-labelledby", "aria-describedby"].includes(name)) attribute.value = section.id + value;
      if (["href", "src"].includes(name)) attribute.value = moved(value, address);
    }
    if (element instanceof HTMLImageElement) element.loading = "eager";
  }
  section.replaceChildren(...article.childNodes);
};

const gathered = Promise.all(chapters.map(gather)).catch(() =>
  document.getElementById("carom-unbound")?.removeAttribute("hidden"),
);
document.querySelector(".print-button")?.addEventListener("click", () => gathered.then(print));
