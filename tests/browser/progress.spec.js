// What a reader's browser keeps: ticks, tallies and drawn numbers.

import fs from "node:fs";
import path from "node:path";
import { expect, test } from "./harness.js";
import { answer, given, question } from "./question-page.js";
import { button, open, visit } from "./widget-page.js";

const asking = (metres, id) => question(`${id ? `:id: ${id}\n` : ""}:answer: ${metres} m\nFind it.`);
const ticked = (page) => page.locator("[data-question]:has(.callout-title > .progress-mark)").evaluateAll((all) => all.map(({ id }) => id));
const store = (page, key, value) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, JSON.stringify(value)]);

/** Gives a host, and a way to publish a course in one of its folders. */
async function sharedHost(build) {
  const host = await build({ "content/index.md": "# Host" });
  const publish = async (folder, files) => fs.cpSync((await build(files)).out, path.join(host.out, folder), { recursive: true });
  return { ...host, publish };
}

for (const [name, settings, address] of [["one title", 'title = "Same"', "url"], ["no title", "", "url"], ["one title, from disk", 'title = "Same"', "fileUrl"]]) {
  test(`two courses with ${name} keep their own progress`, async ({ page, build }) => {
    const host = await sharedHost(build);
    const files = { "content/course.toml": settings, "content/a.md": asking(1, "q") + asking(2, "r"), "content/unit/b.md": "# B" };
    for (const folder of ["one", "two"]) await host.publish(folder, files);
    await visit(page, host[address]("one/a.html"));
    await answer(page.locator("#q"), "1 m");
    await visit(page, host[address]("two/a.html"));
    expect(await ticked(page)).toEqual([]);
    await answer(page.locator("#r"), "2 m");
    await button(page, "Reset my progress").click();
    await visit(page, host[address]("one/a.html"));
    expect(await ticked(page)).toEqual(["q"]);
    await visit(page, host[address]("one/unit/b.html"));
    await expect(page.getByTitle("1 of 2 questions right").first()).toBeAttached();
  });
}

test("a course that gains an id keeps its progress through a new title and a move", async ({ page, build }) => {
  const host = await sharedHost(build);
  const lesson = { "content/a.md": asking(1, "q") + asking(2, "r") };
  await host.publish("old", { ...lesson, "content/course.toml": 'title = "First"' });
  await visit(page, host.url("old/a.html"));
  await answer(page.locator("#q"), "1 m");
  for (const folder of ["old", "new"]) {
    await host.publish(folder, { ...lesson, "content/course.toml": 'title = "Second"\nid = "First"' });
    await visit(page, host.url(`${folder}/a.html`));
    expect(await ticked(page)).toEqual(["q"]);
  }
});

test("a tick stays with its question when another is put above it", async ({ page, build }) => {
  const host = await sharedHost(build);
  await host.publish("c", { "content/a.md": asking(1) + asking(2) });
  await visit(page, host.url("c/a.html"));
  await answer(page.locator("#question-1"), "1 m");
  await host.publish("c", { "content/a.md": asking(3) + asking(1) + asking(2) });
  await visit(page, host.url("c/a.html?again"));
  expect(await ticked(page)).toEqual(["question-2"]);
});

test("version 1 is carried over by each course that shared it, and left as it was", async ({ page, build }) => {
  const host = await sharedHost(build);
  const settings = { "content/course.toml": 'title = "Same"' };
  const inParts = question(":id: split\nStem.", ":answer: 1", ":answer: 2");
  await host.publish("one", { ...settings, "content/a.md": asking(1) + asking(2) + inParts });
  await host.publish("two", { ...settings, "content/a.md": asking(1, "other"), "content/b.md": asking(1, "q") });
  const old = { "a.html": { total: 3, right: ["question-2", "split"] }, "b.html": { total: 1, right: ["q"] } };
  await page.goto(host.url());
  await store(page, "carom:progress:v1:Same", old);

  await visit(page, host.url("two/a.html"));
  expect(await ticked(page)).toEqual([]);
  await visit(page, host.url("two/b.html"));
  expect(await ticked(page)).toEqual(["q"]);
  await button(page, "Reset my progress").click();
  await visit(page, host.url("two/b.html"));
  expect(await ticked(page)).toEqual([]);

  await visit(page, host.url("one/a.html"));
  expect(await ticked(page)).toEqual(["question-2", "split"]);
  await expect(page.locator("[data-part] .progress-mark")).toHaveCount(2);
  await host.publish("one", { ...settings, "content/a.md": asking(3) + asking(1) + asking(2) + inParts });
  await visit(page, host.url("one/a.html?again"));
  expect(await ticked(page)).toEqual(["question-3", "split"]);
  expect(JSON.parse(await page.evaluate(() => localStorage.getItem("carom:progress:v1:Same")))).toEqual(old);
});

test("each part has its tick, and the question counts once they all do", async ({ page, build }) => {
  const site = await open(page, build, question("Stem.", ":name: a\n:answer: 2 m", ":answer: 2 * a") + asking(1));
  await answer(page.locator("#question-1a"), "3 m");
  expect(await answer(page.locator("#question-1b"), "6 m")).toBe("follows");
  await visit(page, site.url("a.html"));
  await expect(page.getByTitle("1 of 2 parts right")).toHaveText("1 of 2 parts right");
  await expect(page.locator("#question-1b .progress-mark")).toBeVisible();
  await expect(page.getByTitle("questions right")).toHaveCount(0);
  await answer(page.locator("#question-1a"), "2 m");
  await expect(page.getByTitle("1 of 2 questions right")).toBeAttached();
});

test("drawn numbers come back, and are what is marked", async ({ page, build }) => {
  const drawn = question(":given: m = 1..90 kg at 1\n:answer: 2 * m\nDouble {value}`m`.");
  const site = await open(page, build, `${"Text.\n\n".repeat(200)}${drawn}`);
  await button(page, "Try another").click();
  const mass = await given(page, "m");
  await page.goto(site.url("index.html"));
  await page.goto(site.url("a.html"));
  await expect.poll(() => given(page, "m")).toBe(mass);
  expect(await answer(page.locator("[data-question]"), `${2 * mass} kg`)).toBe("right");

  await visit(page, site.url("a.html?seed=5"));
  await button(page, "Try another").click();
  await visit(page, site.url("a.html"));
  expect(await given(page, "m")).toBe(mass);
  await expect(page.locator("[data-verdict]")).toHaveCount(0);
});

test("a reset can be undone after a reload, and the undoing lasts too", async ({ page, build }) => {
  const site = await open(page, build, question(":id: q\n:given: m = 1..90 kg at 1\n:answer: m\nIt is {value}`m`."));
  const state = async () => {
    await visit(page, site.url("a.html"));
    return [await ticked(page), await given(page, "m")];
  };
  await answer(page.locator("#q"), "1 kg");
  await button(page, "Try another").click();
  const mass = await given(page, "m");
  await button(page, "Reset my progress").click();
  expect(await state()).toEqual([[], 1]);
  await page.locator(".progress-reset", { hasText: "Undo" }).click();
  expect(await given(page, "m")).toBe(mass);
  expect(await state()).toEqual([["q"], mass]);
});

test("malformed progress is dropped", async ({ page, build }) => {
  const site = await open(page, build, question(":id: q\n:given: m = 1..9 m at 1\n:answer: m\nFind it."));
  await answer(page.locator("#q"), "1 m");
  const [key] = await page.evaluate(() => Object.keys(localStorage));
  const faults = [{ pages: 7, removed: "x", seeds: "y" }, { pages: { "a.html": { total: 1, done: {}, right: [null] } }, seeds: { "a.html#q": -1 } }];
  for (const stored of faults) {
    await store(page, key, stored);
    await visit(page, site.url("a.html"));
    expect(await ticked(page)).toEqual([]);
    expect(await answer(page.locator("#q"), "1 m")).toBe("right");
    expect(await ticked(page)).toEqual(["q"]);
  }
});
