// An older ejected theme has its own way to shrink wide things on paper, which must not add to print.js's.

import { expect, test } from "./harness.js";

const OLDER = `@media print {
  [style*="--width-in-ems"] { display: block; container-type: inline-size; }
  [style*="--width-in-ems"] > :not(.katex-mathml) { font-size: min(1em, 98cqi / var(--width-in-ems)); }
}`;

test("an older theme does not shrink a wide table a second time", async ({ page, build }) => {
  const row = (cell) => `${`|${cell}`.repeat(30)}|\n`;
  const site = await build({ "content/a.md": `# A\n\n${row("heading")}${row("-")}${row("1")}`, "templates/styles/90-print.css": OLDER });
  await page.goto(site.url("a.html"));
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const [before, after] = await page.locator(".table-scroll[data-shrunk]").evaluate((element) => {
    const size = () => getComputedStyle(element.firstElementChild).fontSize;
    element.style.setProperty("--width-in-ems", "1");
    const before = size();
    element.style.setProperty("--width-in-ems", "500");
    return [before, size()];
  });
  expect(after).toBe(before);
});
