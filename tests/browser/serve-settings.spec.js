// What the reader has set or typed follows its own widget or question through the author's edits.

import fs from "node:fs";
import path from "node:path";
import { expect, test } from "./harness.js";

const LESSON = "content/a.md";
const carts = (caption = "", options = "") => `:::{widget} collision-1d\n${options}\n${caption}\n:::`;
const question = (prompt, answer = "2 m") => `:::{question}\n:answer: ${answer}\n${prompt}\n:::`;
const lesson = (...blocks) => `# Carts\n\n${blocks.join("\n\n")}\n`;

test.beforeEach(({ allowErrors }) => allowErrors(/404/));

/** Opens a lesson, and gives a function that saves another version and waits for the page to show it. */
async function open(page, serve, text) {
  const preview = await serve({ [LESSON]: text, "content/other.md": "# Other\n\nOther words." });
  await page.goto(preview.url("a.html"));
  let version = 0;
  const save = async (next) => {
    preview.write(LESSON, next.replace("# Carts", `# Carts ${++version}`));
    await expect(page.locator("h1")).toContainText(`Carts ${version}`);
  };
  return { ...preview, save, at: (name) => path.join(preview.dir, name) };
}

async function live(page, index) {
  const widget = page.locator("[data-widget]").nth(index);
  await widget.scrollIntoViewIfNeeded();
  await expect(widget).toHaveAttribute("data-state", "live");
  return widget;
}

const setMass = async (page, index, mass) => (await live(page, index)).locator("input[name=m1]").fill(mass);

/** The slider shows what the widget holds, and not only what is in its box. */
async function expectMasses(page, masses) {
  await expect(page.locator("[data-widget]")).toHaveCount(masses.length);
  for (const [index, mass] of masses.entries()) {
    const row = (await live(page, index)).locator(".widget-control:has(input[name=m1])");
    await expect(row.locator("input[type=range]")).toHaveValue(mass);
    await expect(row.locator("input[name=m1]")).toHaveValue(mass);
  }
}

const expectAnswers = (page, answers) =>
  expect.poll(() => page.locator("[data-question] input[type=text]").evaluateAll((boxes) => boxes.map((box) => box.value))).toEqual(answers);

test("settings outlast an error in their widget, even the page's only one", async ({ page, serve }) => {
  const { save } = await open(page, serve, lesson("Above.", carts("Two carts.", ":m1: 1")));
  await setMass(page, 0, "7");
  await save(lesson("Above.", carts("Two carts.", ":m1: 1\n:m2: heavy")));
  await expect(page.locator("article .lesson-error")).toBeVisible();
  await save(lesson("Above.", carts("Two carts.", ":m1: 1\n:m2: 4")));
  await expectMasses(page, ["7"]);
});

test("settings stay with their widget through insertions, moves and removals", async ({ page, serve }) => {
  const [first, second, third] = ["A bounce.", "They stick.", "Something new."].map((caption) => carts(caption, ":m1: 1"));
  const { save } = await open(page, serve, lesson(first, second));
  await setMass(page, 0, "7");
  await setMass(page, 1, "3");
  await save(lesson(third, first, second));
  await expectMasses(page, ["1", "7", "3"]);
  await save(lesson(second, third));
  await expectMasses(page, ["3", "1"]);
  await save(lesson(second, third, first));
  await expectMasses(page, ["3", "1", "7"]);
  await save(lesson(second, third, carts("Unrelated.", ":m1: 1\n:m2: 5")));
  await expectMasses(page, ["3", "1", "1"]);
});

test("twins are told apart by the text around them", async ({ page, serve }) => {
  const twin = carts("", ":m1: 1");
  const { save } = await open(page, serve, lesson("Try this.", twin, "The end."));
  await setMass(page, 0, "7");
  await save(lesson("A warm-up.", twin, "Try this.", twin, "The end."));
  await expectMasses(page, ["1", "7"]);
  await save(lesson("A warm-up.", twin, "Try this.", carts("", ":m1: oops"), "The end."));
  await expectMasses(page, ["1"]);
  await save(lesson("A warm-up.", twin, "Try this.", twin, "The end."));
  await expectMasses(page, ["1", "7"]);
});

test("a shared link's settings stay with their widget too", async ({ page, serve }) => {
  const [first, second] = ["Linked to.", "Something new."].map((caption) => carts(caption, ":m1: 1"));
  const { save, url } = await open(page, serve, lesson(first));
  await page.goto(url("a.html?collision-1d.m1=7"));
  await expectMasses(page, ["7"]);
  await save(lesson(second, first));
  await expectMasses(page, ["1", "7"]);
});

test("settings and answers outlast odd saves, a hold and a move", async ({ page, serve }) => {
  const text = lesson(carts("Two carts.", ":m1: 1"), question("How far?"));
  const { save, write, remove, at, url } = await open(page, serve, text);
  await setMass(page, 0, "7");
  await page.locator("input[name=answer]").fill("2 m");
  const expectKept = async () => {
    await expectMasses(page, ["7"]);
    await expectAnswers(page, ["2 m"]);
  };

  for (const interrupt of [() => write(LESSON, ""), () => remove(LESSON), () => write(LESSON, `---\ndraft: true\n---\n${text}`)]) {
    interrupt();
    await expect(page.locator("[data-widget]")).toHaveCount(0);
    await save(text);
    await expectKept();
  }

  write("content/.a.md.tmp", `${text}\nRenamed over.`);
  fs.renameSync(at("content/.a.md.tmp"), at(LESSON));
  await expect(page.getByText("Renamed over.")).toBeVisible();
  await expectKept();

  fs.mkdirSync(at("content/week 2"));
  fs.renameSync(at(LESSON), at("content/week 2/Stöße.md"));
  await expect(page).toHaveURL(url("week-2/stöße.html"));
  await expect(page.locator("body")).toHaveAttribute("data-page", /^week-2/);
  await expectKept();
  await page.getByRole("button", { name: "Check" }).click();
  await expect(page.locator("[data-question]")).toHaveAttribute("data-verdict", "right");
});

test("an answer stays with its question, its part and its choice", async ({ page, serve }) => {
  const parts = (...prompts) => `::::{question}\nA cart rolls.\n\n${prompts.map((it) => `:::{part}\n:answer: 1 m\n${it}\n:::\n`).join("")}::::`;
  const choices = (...items) => `:::{question}\nWhich is kept?\n\n${items.map((it) => `- [${it === "Momentum" ? "x" : " "}] ${it}`).join("\n")}\n:::`;
  const { save } = await open(page, serve, lesson(question("How far does it go?"), parts("Find the length."), choices("Momentum", "Speed")));
  await page.locator("input[type=text][name=answer]").nth(0).fill("5 m");
  await page.locator("input[type=text][name=answer]").nth(1).fill("6 m");
  await page.getByLabel("Speed").check();

  const rest = [parts("Say how high.", "Find the length."), choices("Heat", "Momentum", "Speed")];
  await save(lesson(question("How long is the track?"), question("How far does it go?", "2 +"), ...rest));
  await expectAnswers(page, ["", "", "6 m"]);
  await save(lesson(question("How long is the track?"), question("How far does it go?", "3 m"), ...rest));
  await expectAnswers(page, ["", "5 m", "", "6 m"]);
  await expect(page.getByLabel("Speed")).toBeChecked();
});
