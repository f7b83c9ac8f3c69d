// The oldest browsers. No real Safari runs here: old-safari.js takes from Chromium what that one lacks.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";
import { CAROM, expect, test } from "./harness.js";
import { actAsOldSafari, disabled } from "./old-safari.js";
import { directive, visit } from "./widget-page.js";

/** What a page can do without. docs/browsers.md says what that costs. */
const DISPENSABLE = [
  // The build adds a prefixed form.
  ...["text-size-adjust", "user-select", "box-decoration-break", "text-decoration: dotted", "print-color-adjust", ":fullscreen"],
  // The theme has another way.
  ...["overflow: clip", "overflow-x: clip", "overflow-clip-margin", ":popover-open", "@counter-style"],
  // The finish of text and of scrolling.
  ...["text-wrap", "font-size-adjust", "min-block-size: lh", "scrollbar-width", "scrollbar-gutter"],
  ...["overscroll-behavior", "overscroll-behavior-x", "@media forced-colors", "forced-color-adjust", "@media scripting"],
  // The fit of an embed, and of paper.
  ...["container-type", "font-size: cqh", "font-size: cqi", "max-inline-size: cqh"],
  ...["@page", "size", "break-after: avoid", "break-before: avoid", "content-visibility", ":details-content"],
];

test("the stylesheets need nothing that the oldest Safari lacks", async ({ bundled }) => {
  const names = fs.readdirSync(path.join(bundled.out, "_carom")).filter((name) => name.endsWith(".css"));
  expect(names.map((name) => name.split(".")[0])).toEqual(expect.arrayContaining(["carom", "slides"]));
  const lacking = new Set(names.flatMap((name) => disabled(bundled.read(`_carom/${name}`)).lacking));
  expect([...lacking].filter((feature) => !DISPENSABLE.includes(feature)).sort()).toEqual([]);
});

test("nor do the printed sheets", ({ scratch }) => {
  const [course, out] = [scratch.folder({ "content/a.md": "# A\n\n:::{question}\n:answer: 2 m\nHow far?\n:::\n" }), scratch.folder()];
  execFileSync(CAROM, ["export", "sheets", course, "-o", out, "--quiet"]);
  const sheet = fs.readdirSync(out, { recursive: true }).find((name) => name.endsWith(".html"));
  const [, css] = fs.readFileSync(path.join(out, sheet), "utf8").match(/<style>([^]*?)<\/style>/);
  expect(disabled(css).lacking.filter((feature) => !DISPENSABLE.includes(feature))).toEqual([]);
});

test("the check of stylesheets finds what is too new", () => {
  const css = "a{--c:light-dark(red,tan);& b{top:1lh}}@container (width>1px){}@supports (top:1cqh){a{top:1cqh}}";
  expect(disabled(css).lacking).toEqual(["light-dark()", "nesting", "top: lh", "@container", "a media range"]);
});

test("the lint refuses a script that is too new, wherever it is published from", async () => {
  const eslint = new ESLint({ cwd: fileURLToPath(new URL("../..", import.meta.url)) });
  const problems = async (code, filePath) => (await eslint.lintText(code, { filePath }))[0].messages.length;
  const places = ["templates/scripts/a.js", "templates/scorm/a.mjs", "crates/cli/src/a.mjs", "widgets/dist/a.js"];
  const tooNew = [
    "/(?<=a)b/.test(name);",
    "new RegExp(`(?<=${name})b`);",
    "document.querySelector(':popover-open');",
    "name.split().toSorted();",
    "URL.canParse(name);",
    "document.body.showPopover();",
    "requestIdleCallback(print);",
    "new CompressionStream(name);",
    "matchMedia('(width < 1px)');",
  ];
  for (const [code, isRefused] of [["name.split().at(-1);", false], ...tooNew.map((code) => [code, true])]) {
    for (const place of places) expect((await problems(code, place)) > 0, `${code} in ${place}`).toBe(isRefused);
    expect((await problems(`<script>${code}</script>`, "templates/a.html")) > 0, code).toBe(isRefused);
  }
});

const COURSE = {
  "content/course.toml": "accent = '#803080'",
  "content/a.md": `# A\n\nA note.[^n]\n\n[^n]: Its text.\n\n${directive("collision-1d")}${directive("plot", { x: "x = 0..1", y: "x" })}`,
  "content/b.md": "# B",
};
const PAINTED = [
  ["body", "color"],
  [".sidebar", "backgroundColor"],
  [".sidebar [aria-current=page]", "color"],
  [".widget-scene .solid", "fill"],
  [".plot-curve", "stroke"],
];
const colours = (page) =>
  page.evaluate((painted) => painted.map(([selector, name]) => getComputedStyle(document.querySelector(selector))[name]), PAINTED);

test.describe("in the oldest Safari", () => {
  test.use({ reducedMotion: "reduce", viewport: { width: 375, height: 700 } });

  test("carts, curves and the menu have a new browser's colours in every scheme", async ({ page, context, build }) => {
    const site = await build(COURSE);
    const inEveryScheme = async () => {
      await visit(page, site.url("a.html"));
      const seen = [];
      for (const media of ["screen", "print"]) {
        for (const [colorScheme, chosen] of [["light", ""], ["dark", ""], ["light", "dark"], ["dark", "light"]]) {
          await page.emulateMedia({ media, colorScheme });
          await page.evaluate((chosen) => (document.documentElement.dataset.scheme = chosen), chosen);
          seen.push(await colours(page));
        }
      }
      await page.emulateMedia({ media: "screen" });
      return seen;
    };
    const wanted = await inEveryScheme();
    for (const [index, light] of wanted[0].entries()) expect(light, PAINTED[index][0]).not.toBe(wanted[1][index]);
    await actAsOldSafari(context);
    expect(await inEveryScheme()).toEqual(wanted);
    await expect(page.locator("[data-state=failed]")).toHaveCount(0);
  });

  test("the menu opens and closes, and a footnote has its preview", async ({ page, context, build }) => {
    await actAsOldSafari(context);
    await page.goto((await build(COURSE)).url("a.html"));
    expect(await page.evaluate(() => "showPopover" in document.body)).toBe(false);
    const menu = page.locator(".sidebar");
    const ways = [() => page.keyboard.press("Escape"), () => page.mouse.click(365, 400), () => page.click(".sidebar-close")];
    for (const close of ways) {
      await expect(menu).toBeHidden();
      await page.click(".sidebar-button");
      await expect(menu.getByRole("link", { name: "B" })).toBeInViewport();
      await close();
    }
    await expect(menu).toBeHidden();
    await page.hover(".footnote-reference a");
    await expect(page.locator(".preview")).toBeInViewport();
    await page.setViewportSize({ width: 1100, height: 700 });
    await expect(menu).toBeInViewport();
  });
});
