// What the tests of search share.

import { expect } from "./harness.js";

export const lesson = (title, body) => `---\ntitle: ${JSON.stringify(title)}\n---\n\n${body}\n`;

export const box = (page) => page.locator("input[type=search]");
export const hits = (page) => page.locator("a[data-search-result]");
export const status = (page) => page.locator(".search-status");

export async function open(page, url) {
  await page.goto(url);
  await page.keyboard.press("/");
  await expect(status(page)).not.toBeEmpty();
}

/** The titles of the pages found, in order. */
export async function find(page, query) {
  await box(page).fill(query);
  await page.waitForFunction(() => !document.querySelector(".search-results").hasAttribute("aria-busy"));
  return page.locator(".search-title").allTextContents();
}

/** Where the first hit leads, as `page#id`. */
export async function firstPlace(page, query) {
  await find(page, query);
  const [href] = await hits(page).evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  return href && decodeURIComponent(href.replace(/^\.\/|\.html|\?[^#]*/g, ""));
}
