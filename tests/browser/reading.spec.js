// The bundled course as a reader meets it: on a phone, by ear, on paper and with no scripts.

import { gzipSync } from "node:zlib";
import { expect, expectAccessible, test } from "./harness.js";
import { directive, visit } from "./widget-page.js";

test.use({ reducedMotion: "reduce" });

for (const [colorScheme, width] of [["light", 360], ["dark", 1400]]) {
  test(`every page is accessible and fits: ${colorScheme}, ${width} px`, async ({ page, bundled }) => {
    test.setTimeout(300_000);
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    // The book, the slides and the other embeds repeat what the lessons hold.
    for (const name of bundled.pages.filter((name) => name !== "print.html" && !/(?<!pucks)\.embed|\.slides/.test(name))) {
      await visit(page, bundled.url(name));
      await page.locator("details").evaluateAll((blocks) => blocks.forEach((block) => (block.open = true)));
      await page.evaluate(() => document.fonts.ready.then(() => new Promise((done) => setTimeout(done, 100))));
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(width);
      await expectAccessible(page, { rules: { "target-size": { enabled: true } } });
    }
  });
}

/** The gzipped bytes of all the script and wasm that a page runs, once all in it is live. */
async function weigh(page, url) {
  const loaded = [];
  const note = (response) => /\.(js|wasm)$/.test(response.url()) && loaded.push(response.body());
  page.on("response", note);
  await visit(page, url);
  page.off("response", note);
  const bodies = [...(await Promise.all(loaded)), ...(await page.locator("script:not([src])").allTextContents())];
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

const SIMULATOR = directive("collision-2d");
const PLOT = directive("plot", { x: "x = 0..1", y: "x" });
const QUESTION = ":::{question}\n:answer: 2 m\nHow far?\n:::\n\n";
for (const [what, lesson, budget] of [
  ["no widget", "Words.", 20_000],
  // The target is 85 KB. docs/performance.md says why it is missed.
  ["a simulator", SIMULATOR, 115_000],
  ["a question", QUESTION, 85_000],
  ["an expression", ":::{question}\n:variables: x\n:answer: x\nWhich?\n:::\n\n", 130_000],
  ["a plot", PLOT, 130_000],
  ["a model", directive("model", { time: "t = 0..1", draw: "ball at (t, 0)" }), 130_000],
  ["a sandbox", directive("sandbox", { time: "t = 0..1 s", box: "1 m, 1 m" }), 130_000],
  ["a simulator, a plot and a question", SIMULATOR + PLOT + QUESTION, 240_000],
]) {
  test(`the script and wasm of a page with ${what} are within budget`, async ({ page, build }) => {
    const site = await build({ "content/a.md": `# A\n\n${lesson}`, "content/b.md": `# B\n\n${SIMULATOR}` });
    expect(await weigh(page, site.url("a.html"))).toBeLessThanOrEqual(budget);
  });
}

test("copying a formula gives its TeX", async ({ page, build, context }) => {
  await context.grantPermissions(["clipboard-read"]);
  await page.goto((await build({ "content/a.md": "# A\n\nSo $p = \\frac{m}{2}$ holds." })).url("a.html"));
  await page.locator("article p", { hasText: "holds" }).selectText();
  await page.keyboard.press("ControlOrMeta+c");
  expect((await page.evaluate(() => navigator.clipboard.readText())).trim()).toBe("So $p = \\frac{m}{2}$ holds.");
});

test("on paper, folds open, a widget is a figure with its values, and no equation is cut off", async ({ page, build }) => {
  const sum = Array.from({ length: 24 }, (_, n) => `m_{${n}} v_{${n}}`).join("+");
  const lesson = `# A\n\n> [!note]- Folded\n> Inside.\n\n$$\\begin{aligned}p &= ${sum}\\end{aligned}$$\n\n:::{widget} collision-1d\n:::\n`;
  await page.setViewportSize({ width: 680, height: 900 });
  await visit(page, (await build({ "content/a.md": lesson })).url("a.html"));
  await page.evaluate(() => document.fonts.ready.then(() => dispatchEvent(new Event("beforeprint"))));
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Inside.")).toBeVisible();
  await expect(page.locator("[data-reading=v1]")).toBeVisible();
  await expect(page.locator("nav, button, input[type=range]").filter({ visible: true })).toHaveCount(0);
  const edges = await page.locator(".katex-display .mord").evaluateAll((parts) => parts.map((it) => it.getBoundingClientRect().right));
  expect(Math.max(...edges)).toBeLessThanOrEqual(680);
});

test("a printed book has only the hints and solutions that the reader has opened", async ({ page, build }) => {
  const question = "::::{question}\n:answer: 2\nFind it.\n:::{hint}\nA wombat.\n:::\n:::{solution}\nA numbat.\n:::\n::::";
  const apart = ':::{solution}\nA bilby.\n:::\n\n??? tip "Answer"\n    A quokka.\n\n> [!note]- Folded\n> Inside.';
  await page.goto((await build({ "content/a.md": `# A\n\n${question}\n\n${apart}\n` })).url("print.html"));
  await page.locator(".callout-hint > summary").click();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  for (const text of ["Inside.", "A wombat."]) await expect(page.getByText(text)).toBeVisible();
  for (const text of ["A numbat.", "A bilby.", "A quokka."]) await expect(page.getByText(text)).toBeHidden();
});

test("a large course's section is gathered into a book, with links that stay inside it", async ({ page, build }) => {
  const files = Object.fromEntries(Array.from({ length: 201 }, (_, n) => [`content/rest/${n}.md`, `# Lesson ${n}`]));
  const section = { "content/s/a.md": "# A\n\n[onwards](b.md#part)", "content/s/b.md": "# B\n\n## Part\n\n:::{widget} vector-lab\n:::" };
  await page.goto((await build({ ...files, ...section })).url("s/print.html"));
  await expect(page.getByText("The impulse has 3.28 N·s along x")).toBeVisible();
  await page.getByRole("link", { name: "onwards" }).click();
  await expect(page).toHaveURL(/s\/print\.html#/);
  await expect(page.locator(":target")).toContainText("Part");
});

test.describe("with no scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a widget and the values in the text are still right", async ({ page, bundled }) => {
    await page.goto(bundled.url());
    await expect(page.locator("[data-reading=v1]")).toHaveText("−1.40 m/s");
    await expect(page.getByText("After the impact, cart 1 moves left")).toBeVisible();
    await expect(page.locator(".live-value").first()).toHaveText("−1.40 m/s");
  });
});
