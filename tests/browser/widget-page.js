// Opening a widget, and handling it as a reader does.

import { expect } from "./harness.js";

export const directive = (name, options = {}) =>
  `:::{widget} ${name}\n${Object.entries(options).map(([key, value]) => `:${key}: ${value}\n`).join("")}:::\n\n`;

/** Builds a lesson, opens it and waits until all in it is live. */
export async function open(page, build, lesson, query = "") {
  const site = await build({ "content/a.md": `# A\n\n${lesson}` });
  await visit(page, site.url(`a.html${query}`));
  return site;
}

/** Opens a page, and scrolls near whatever is too far off to come alive by itself. Then scrolls back. */
export async function visit(page, url) {
  await page.goto(url);
  await page.evaluate(async () => {
    const scrollTo = (top) => window.scrollTo({ top, behavior: "instant" });
    for (const root of document.querySelectorAll("[data-widget], [data-question]")) {
      if (root.dataset.state) continue;
      const folds = [...document.querySelectorAll("details:not([open])")].filter((fold) => fold.contains(root));
      for (const fold of folds) fold.open = true;
      const [start, { top, bottom }] = [scrollY, root.getBoundingClientRect()];
      const isFar = top > 2 * innerHeight || bottom < -innerHeight;
      // Short of the screen, since a simulator that is seen starts to play.
      if (isFar) scrollTo(start + top - 1.5 * innerHeight);
      await new Promise((done) => new MutationObserver(done).observe(root, { attributeFilter: ["data-state"] }));
      for (const fold of folds) fold.open = false;
      if (isFar) scrollTo(start);
    }
  });
  await expect(page.locator(":is([data-widget], [data-question]):not([data-state=live])")).toHaveCount(0);
}

export const box = (root, name) => root.locator(`input[name=${name}]`);
export const button = (root, name) => root.getByRole("button", { name, exact: true });
export const reading = async (root, name) => Number(await root.locator(`[data-reading=${name}]`).getAttribute("data-value"));

export async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page, name, across, down) {
  const { x, y } = await centre(page.getByRole("slider", { name }));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y + down, { steps: 3 });
  await page.mouse.up();
}
