// What readers and teachers kept from the first release. tests/released holds its commit, and what it stored in a browser.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "./harness.js";
import { answer, question } from "./question-page.js";
import { box, reading, visit } from "./widget-page.js";

const kept = (name) => fs.readFileSync(new URL(`../released/${name}`, import.meta.url), "utf8").trim();
const git = (...words) => execFileSync("git", words, { cwd: new URL("../..", import.meta.url) });

/** The files of some folders at the release. A shallow clone lacks them: run `git fetch --unshallow`. */
function released(...folders) {
  const paths = String(git("ls-tree", "-r", "-z", "--name-only", kept("commit"), ...folders)).split("\0").filter(Boolean);
  return Object.fromEntries(paths.map((path) => [path, git("show", `${kept("commit")}:${path}`)]));
}

for (const [theme, folders] of [["the built-in theme", ["content"]], ["its ejected theme", ["content", "templates"]]]) {
  test(`the first release's saved progress opens and grows, under ${theme}`, async ({ page, build }) => {
    const site = await build(released(...folders), ["--strict"]);
    await page.goto(site.url("glossary.html"));
    await page.evaluate((stored) => Object.assign(localStorage, stored), JSON.parse(kept("storage.json")));
    await visit(page, site.url("index.html"));
    await expect(page.getByTitle(/2 of 4 questions (right|answered)/).first()).toBeAttached();

    await visit(page, site.url("restitution.html"));
    const ticked = () => page.locator("[data-question]:has(.progress-mark)").evaluateAll((all) => all.map(({ id }) => id));
    expect(await ticked()).toEqual(["measure", "zero"]);
    await box(page.locator("#drop"), "answer").fill("0.8");
    await page.keyboard.press("Enter");
    await page.reload();
    await expect.poll(ticked).toEqual(["measure", "drop", "zero"]);
  });
}

test("a simulator works under the first release's ejected theme", async ({ page, build }) => {
  const lesson = ":::{widget} collision-1d\n:m1: 1\n:m2: 1\n:u1: 2\n:u2: 0\n:e: 1\n:::\n";
  const site = await build({ ...released("templates"), "content/a.md": lesson }, ["--strict"]);
  for (const address of [site.url("a.html"), site.fileUrl("a.html")]) {
    await visit(page, address);
    await box(page, "m2").fill("3");
    await page.keyboard.press("Enter");
    await expect.poll(() => reading(page, "v1")).toBeCloseTo(-1);
  }
});

test("a question in parts is marked and ticked under the first release's ejected theme", async ({ page, build }) => {
  const lesson = question(":id: q\nStem.", ":name: a\n:answer: 2 m", ":answer: 2 * a");
  const site = await build({ ...released("templates"), "content/a.md": lesson }, ["--strict"]);
  await visit(page, site.url("a.html"));
  expect(await answer(page.locator("#question-1a"), "2 m")).toBe("right");
  expect(await answer(page.locator("#question-1b"), "4 m")).toBe("right");
  await expect(page.locator("#q .progress-mark")).toHaveText("✓");
});

/** Runs in the page: each id that a link could name, with its number, and each widget's free values. */
const survey = () => ({
  ids: [...document.querySelectorAll("article :is(h2, h3, figure, .callout, .equation, .equation *, [data-question], dt)[id]")]
    .filter((element) => !element.parentElement.closest("[data-widget]"))
    .map((element) => `${element.id} ${element.querySelector(".callout-label, .figure-label, .katex-tag")?.textContent ?? ""}`),
  values: [...document.querySelectorAll("[data-widget] input[name]")].map(
    (input) => `${input.closest("[data-widget]").id}.${input.name}=${input.value}`,
  ),
});

test("released ids keep their numbers, and released widgets their free values", async ({ page, build, bundled }) => {
  test.setTimeout(120_000);
  const first = await build(released("content"));
  expect(bundled.pages).toEqual(expect.arrayContaining(first.pages));
  for (const name of first.pages.filter((name) => name !== "print.html" && !name.includes(".embed."))) {
    await page.goto(first.url(name));
    const before = await page.evaluate(survey);
    await page.goto(bundled.url(name));
    const now = await page.evaluate(survey);
    expect(now.ids, name).toEqual(expect.arrayContaining(before.ids));
    expect(now.values, name).toEqual(expect.arrayContaining(before.values));
  }
});
