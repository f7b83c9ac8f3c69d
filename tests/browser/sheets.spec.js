// Printed sheets, opened from disk and laid out for paper.

import { execFileSync } from "node:child_process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { CAROM, expect, expectAccessible, test } from "./harness.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** A4 less its margins, which is narrower than Letter, in CSS pixels. */
const PRINTED_WIDTH = 657;

function exported(scratch, ...lessons) {
  const out = scratch.folder();
  const only = lessons.flatMap((lesson) => ["--only", lesson]);
  execFileSync(CAROM, ["export", "sheets", ROOT, "-o", out, "--versions", "2", "--quiet", ...only], { stdio: "pipe" });
  return (name) => `${pathToFileURL(out)}/${name}`;
}

test("the bundled course's sheets and key fit the paper, with every picture", async ({ page, scratch }) => {
  const url = exported(scratch);
  await page.setViewportSize({ width: PRINTED_WIDTH, height: 1000 });
  await page.emulateMedia({ media: "print" });
  for (const name of ["version-2.html", "key.html"]) {
    await page.goto(url(name));
    await page.evaluate(() => document.fonts.ready);
    expect(await page.locator(".sheet-question").count()).toBeGreaterThan(50);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PRINTED_WIDTH);
    expect(await page.evaluate(() => [...document.images].filter((image) => !image.naturalWidth).length)).toBe(0);
  }
});

test("a sheet and its key are black on white in a dark browser, and accessible", async ({ page, scratch }) => {
  const url = exported(scratch, "homework");
  await page.emulateMedia({ colorScheme: "dark" });
  for (const name of ["version-1.html", "key.html"]) {
    await page.goto(url(name));
    await expect(page.locator("h1")).toHaveCSS("color", "rgb(0, 0, 0)");
    await expectAccessible(page);
  }
  // The sign is a background, which a printer leaves out unless it is told not to.
  await expect(page.locator(".algebra .root").first()).toHaveCSS("print-color-adjust", "exact");
});
