// What a page fetches for its widgets, and when.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { CAROM, expect, test } from "./harness.js";
import { box, button, directive, reading, visit } from "./widget-page.js";

test.use({ reducedMotion: "reduce" });

const SIMULATOR = directive("collision-1d", { id: "carts" });
const PLOT = directive("plot", { id: "p", x: "x = 0..2 at 1", y: "k * x", given: "k = 1..5 at 1" });
const QUESTION = ":::{question}\n:id: q\n:answer: 2 m/s\nHow fast?\n:::\n\n";
const SCREENS_OF_TEXT = "Words.\n\n".repeat(150);

const lesson = (...parts) => ({ "content/a.md": `# A\n\n${parts.join("")}` });
const expectLive = (root) => expect(root).toHaveAttribute("data-state", "live");

/** The families whose modules the page asks for, as it does so. */
function watchModules(page) {
  const families = [];
  page.on("request", (request) => families.push(...(request.url().match(/\w+(?=\.\w+\.wasm$|-from-disk\.)/) ?? [])));
  return families;
}

for (const from of ["url", "fileUrl"]) {
  test(`each family is fetched once, as it nears the screen: ${from}`, async ({ page, build }) => {
    const site = await build(lesson(SIMULATOR, SCREENS_OF_TEXT, PLOT, SCREENS_OF_TEXT, QUESTION, directive("vector-lab")));
    const fetched = watchModules(page);
    await page.goto(site[from]("a.html"));
    await expectLive(page.locator("#carts"));
    expect(fetched).toEqual(["collisions"]);
    await page.locator("#p").evaluate((plot) => scrollBy(0, plot.getBoundingClientRect().top - 2 * innerHeight));
    await expectLive(page.locator("#p"));
    expect(fetched).toEqual(["collisions", "models"]);
    await box(page, "answer").fill("2 m/s");
    await page.keyboard.press("Enter");
    await expect(page.locator("#q")).toHaveAttribute("data-verdict", "right");
    expect(fetched).toEqual(["collisions", "models", "questions"]);
  });
}

test("a far-off widget starts when the address names it", async ({ page, build }) => {
  await page.goto((await build(lesson(SCREENS_OF_TEXT, PLOT))).url("a.html?p.k=4"));
  await expect.poll(() => reading(page, "y")).toBe(4);
});

test("a far-off widget starts when a link sets it", async ({ page, build }) => {
  await page.goto((await build(lesson("[set](?p.k=3)\n\n", SCREENS_OF_TEXT, PLOT))).url("a.html"));
  await page.getByRole("link", { name: "set" }).click();
  await expect.poll(() => reading(page, "y")).toBe(3);
});

test("a far-off widget starts when it has the focus", async ({ page, build }) => {
  await page.goto((await build(lesson(SCREENS_OF_TEXT, PLOT))).url("a.html"));
  await box(page, "k").evaluate((input) => input.focus({ preventScroll: true }));
  await expectLive(page.locator("#p"));
});

test("a far-off prediction conceals its value in the text", async ({ page, build }) => {
  const site = await build(lesson("{value}`guess.v2`\n\n", SCREENS_OF_TEXT, directive("collision-1d", { id: "guess", predict: "v2" })));
  await page.goto(site.url("a.html"));
  await expect(page.locator(".live-value")).not.toHaveText(/\d/);
});

test("a preview's patch brings in a family that the page lacked", async ({ page, serve }) => {
  const preview = await serve(lesson(QUESTION));
  await visit(page, preview.url("a.html"));
  await box(page, "answer").fill("kept");
  preview.write("content/a.md", lesson(PLOT, QUESTION, "{value}`p.y`")["content/a.md"]);
  await expectLive(page.locator("#p"));
  await box(page, "k").fill("9");
  await expect(page.getByText("outside the slider")).toBeVisible();
  await box(page, "k").fill("2");
  await expect(page.locator(".live-value")).toHaveText("2.00");
  await expect(box(page, "answer")).toHaveValue("kept");
});

test("an answer that is checked before its module arrives is marked then", async ({ page, build }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto((await build(lesson(QUESTION))).url("a.html"));
  await box(page, "answer").fill("2 m/s");
  await button(page, "Check").click();
  release();
  await expect(page.locator("#q")).toHaveAttribute("data-verdict", "right");
});

test("a question whose module is blocked says so, and other families still run", async ({ page, build, allowErrors }) => {
  allowErrors(/\.wasm/);
  await page.route("**/questions.*.wasm", (route) => route.abort());
  await page.goto((await build(lesson(QUESTION, PLOT))).url("a.html"));
  await expect(page.getByText("cannot be marked here")).toBeVisible();
  await expect(button(page, "Check")).toBeHidden();
  await expectLive(page.locator("#p"));
});

test("a question in the book says that it is not marked there", async ({ page, build }) => {
  const site = await build({ ...lesson(QUESTION), "content/b.md": "# B" });
  await page.goto(site.url("print.html"));
  await expect(page.getByText("cannot be marked here")).toBeVisible();
  await expect(button(page, "Check")).toBeHidden();
  await visit(page, site.url("a.html"));
  await expect(page.getByText("cannot be marked here")).toBeHidden();
});

test("a site has only the modules that it uses, and a page only their wording", async ({ build }) => {
  const site = await build({ ...lesson(QUESTION), "content/b.md": `# B\n\n${PLOT}` });
  const modules = fs.readdirSync(`${site.out}/_carom`).filter((name) => name.endsWith(".wasm"));
  expect(modules.map((name) => name.split(".")[0]).sort()).toEqual(["models", "questions"]);
  const wording = (name) => site.read(name).match(/id="carom-wording">([^<]*)/)[1];
  const groups = (name) => [...new Set(wording(name).match(/^[\w-]+(?=\.\S+=)/gm))].sort();
  expect(groups("a.html")).toEqual(["question"]);
  expect(groups("b.html")).toEqual(["fault", "notice", "plot", "tool", "unit"]);
});

test("the library's one-file runtime starts every family", async ({ page, build }) => {
  const site = await build(lesson());
  execFileSync(path.join(path.dirname(CAROM), "examples", "page"), [site.out]);
  for (const address of [site.url(), site.fileUrl()]) {
    await visit(page, address);
    await box(page, "m2").fill("3");
    await expect.poll(() => reading(page, "v1")).toBeCloseTo(-1);
    await box(page, "answer").fill("2 m/s");
    await page.keyboard.press("Enter");
    await expect(page.locator("#q")).toHaveAttribute("data-verdict", "right");
  }
});

test("a module that could not be fetched is tried again once the reader is back online", async ({ page, build, allowErrors }) => {
  allowErrors(/\.wasm/);
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await page.goto((await build({ "content/a.md": ":::{widget} vector-lab\n:::\n" })).url("a.html"));
  await expect(page.locator("[data-state=failed]")).toHaveCount(1);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator("[data-state=live]")).toHaveCount(1);
});

test("a script that few pages need is fetched only by those, even after a preview's patch", async ({ page, serve }) => {
  const preview = await serve({ "content/a.md": "# A\n\nWords.\n" });
  await page.goto(preview.url("a.html"));
  const fetched = page.locator("script[src*='/previews.'], script[src*='/book.'], script[src*='/drawer.']");
  await expect(fetched).toHaveCount(0);
  const loaded = page.waitForResponse(/\/previews\./);
  preview.write("content/a.md", "# A\n\nWords.[^n]\n\n[^n]: A note.\n");
  await loaded;
  await expect(async () => {
    await page.mouse.move(0, 0);
    await page.hover(".footnote-reference a");
    await expect(page.locator(".preview")).toContainText("A note.", { timeout: 500 });
  }).toPass();
  await expect(fetched).toHaveCount(1);
});
