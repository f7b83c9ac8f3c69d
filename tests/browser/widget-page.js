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

export async function visit(page, url) {
  await page.goto(url);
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
