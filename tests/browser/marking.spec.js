// Verdicts in the browser: the table of cases, parts, shuffled choices and seeds.

import fs from "node:fs";
import { parse } from "smol-toml";
import { expect, expectAccessible, test } from "./harness.js";
import { answer, given, question } from "./question-page.js";
import { box, button, directive, open, visit } from "./widget-page.js";

test.use({ reducedMotion: "reduce" });

const CASES = parse(fs.readFileSync(new URL("../marking.toml", import.meta.url), "utf8")).case;

test("every case gets its verdict, as a question and as a part", async ({ page, build }) => {
  test.setTimeout(180_000);
  const lesson = CASES.map(({ options, mistake }, index) => {
    const body = `Find it.${mistake ? `\n:::{mistake} ${mistake}\nNot so.\n:::` : ""}`;
    const lines = options.split("\n");
    const only = (isShared) => lines.filter((line) => line.startsWith(":given:") === isShared).map((line) => `${line}\n`).join("");
    return question(`:id: whole-${index}\n${options}\n${body}`) + question(`${only(true)}Stem.`, `:id: part-${index}\n${only(false)}${body}`);
  });
  await open(page, build, lesson.join(""));
  const expected = CASES.flatMap(({ name, ...lists }, index) =>
    Object.entries(lists)
      .filter(([, texts]) => Array.isArray(texts))
      .flatMap(([key, texts]) => texts.map((text) => ({ name, text, verdict: key === "named" ? "mistake" : key })))
      .flatMap((row) => [`whole-${index}`, `part-${index}`].map((id) => ({ id, ...row }))),
  );
  expect(expected.length).toBeGreaterThan(2 * CASES.length);
  // In one go, since there are hundreds. The tests below use the keyboard.
  const marked = await page.evaluate(
    (rows) =>
      rows.map((row) => {
        const root = document.getElementById(row.id);
        const input = Object.assign(root.querySelector("input[name=answer]"), { value: row.text });
        input.dispatchEvent(new Event("input", { bubbles: true }));
        root.querySelector("button[type=submit]").click();
        return { ...row, verdict: root.dataset.verdict };
      }),
    expected,
  );
  expect(marked).toEqual(expected);
});

const CART = question(
  ":id: cart\n:given: m = 2..50 kg at 2; u = 3 m/s\nA {value}`m` cart moves at {value}`u`.",
  ":id: momentum\n:name: p\n:answer: m * u\nFind its momentum.\n:::{mistake} m * u / 2\nThere is no half.\n:::\n:::{solution}\nIt is {value}`p`.\n:::",
  ":id: force\n:answer: p / (0.5 s)\n:points: 2\nFind the force.\n:::{hint}\nFirst hint.\n:::\n:::{hint}\nSecond hint.\n:::",
  ":id: kept\nIs its energy kept?\n\n- [ ] Yes\n  It warms up.\n- [x] No\n  It has none left.",
);

test("each part is marked on its own, and a slip is followed through", async ({ page, build }) => {
  await open(page, build, CART);
  const [momentum, force, kept] = await page.locator("[data-part]").all();
  expect(await answer(force, "6 N")).toBe("wrong");
  expect(await answer(momentum, "3 kg m/s")).toBe("mistake");
  await expect(momentum.getByText("There is no half.")).toBeVisible();
  expect(await answer(force, "6 N")).toBe("follows");
  await expect(force.getByRole("status")).toContainText("follows from what you gave for (a)");
  await expect(kept).not.toHaveAttribute("data-verdict");
  await expectAccessible(page);

  expect(await answer(momentum, "6 kg m/s")).toBe("right");
  await expect(force).not.toHaveAttribute("data-verdict");
  expect(await answer(force, "12 N")).toBe("right");
  await expect(page.locator("#cart")).not.toHaveAttribute("data-verdict");
  await kept.getByLabel("No", { exact: true }).check();
  await button(kept, "Check").click();
  await expect(page.locator("#cart")).toHaveAttribute("data-verdict", "right");
  await expect(force.locator(".callout-hint").nth(1)).toBeHidden();
});

test("other numbers start every part afresh", async ({ page, build }) => {
  await open(page, build, CART);
  await answer(page.locator("#momentum"), "6 kg m/s");
  await page.getByLabel("Yes").check();
  await page.locator("#momentum summary").click();
  await button(page, "Try another").click();
  await expect(page.locator("[data-verdict], input:checked, details[open].callout-solution")).toHaveCount(0);
  await expect(box(page.locator("#momentum"), "answer")).toHaveValue("");
  const mass = await given(page, "m");
  expect([mass === 2, await given(page, "p")]).toEqual([false, 3 * mass]);
  await expect(page.getByText(`New numbers: ${mass}`)).toBeVisible();
  expect(await answer(page.locator("#force"), `${6 * mass} N`)).toBe("right");
});

test("only a wrong choice's feedback has the colour of a wrong verdict", async ({ page, build }) => {
  await open(page, build, CART);
  const kept = page.locator("#kept");
  for (const name of ["Yes", "No"]) {
    await kept.getByLabel(name, { exact: true }).check();
    await button(kept, "Check").click();
    const colour = await kept.locator(".question-verdict").evaluate((verdict) => getComputedStyle(verdict).color);
    await expect(kept.locator(".question-feedback:visible")).toHaveCSS("border-left-color", colour);
  }
});

test("a verdict goes when a widget changes the answer, and only then", async ({ page, build }) => {
  const asked = question(":id: q\n:given: twice = 2 * w.m1\n:answer: twice\nIt is {value}`twice`.");
  await open(page, build, `${directive("collision-1d", { id: "w", m1: 1 })}${asked}[Heavier](?w.m1=4#w)`);
  const root = page.locator("#q");
  expect(await answer(root, "2 kg")).toBe("right");
  await box(page, "m2").fill("7");
  await expect(root).toHaveAttribute("data-verdict", "right");
  await box(page, "m1").fill("3");
  await expect(root).not.toHaveAttribute("data-verdict");
  await expect(root.getByRole("status")).toHaveText("");
  expect(await given(root, "twice")).toBe(6);
  expect(await answer(root, "6 kg")).toBe("right");
  await page.getByRole("link", { name: "Heavier" }).click();
  await expect(root).not.toHaveAttribute("data-verdict");
});

const COLOURS = ["Red", "Green", "Blue", "Cyan", "Pink"];
const SHUFFLED = question(
  `:id: colour\n:shuffle: true\nWhich?\n\n${COLOURS.map((name, at) => `- [${at ? " " : "x"}] ${name}\n  Because ${name}.`).join("\n")}`,
);
const order = (page) => page.locator("#colour label").allTextContents();

test("shuffled choices are so in the built page, and stay put when it comes alive", async ({ page, build }) => {
  const site = await open(page, build, SHUFFLED);
  const built = [...site.read("a.html").matchAll(/<span>(\w+)<\/span><\/label>/g)].map(([, name]) => name);
  expect(built).not.toEqual(COLOURS);
  expect(await order(page)).toEqual(built);
});

test("a seed fixes every number and order, which the keyboard and the marking follow", async ({ page, build }) => {
  const site = await build({ "content/a.md": `# A\n\n${CART}${SHUFFLED}[Second](?seed=2)` });
  const drawn = async (seed) => {
    await visit(page, site.url(`a.html?seed=${seed}`));
    return { mass: await given(page, "m"), order: await order(page) };
  };
  const draws = [await drawn(1), await drawn(2), await drawn(3)];
  expect(new Set(draws.map(({ mass }) => mass)).size).toBeGreaterThan(1);
  expect(new Set(draws.map(({ order }) => String(order))).size).toBeGreaterThan(1);

  await button(page, "Try another").click();
  const next = await given(page, "m");
  expect(await drawn(3)).toEqual(draws[2]);
  expect(await answer(page.locator("#momentum"), `${3 * draws[2].mass} N s`)).toBe("right");
  await button(page, "Try another").click();
  expect(await given(page, "m")).toBe(next);

  await page.getByLabel(draws[2].order[0]).check();
  for (const name of draws[2].order) {
    await page.keyboard.press("Enter");
    await expect(page.locator("#colour")).toHaveAttribute("data-verdict", name === "Red" ? "right" : "wrong");
    await expect(page.getByText(`Because ${name}.`)).toBeVisible();
    await page.keyboard.press("ArrowDown");
  }

  await page.getByRole("link", { name: "Second" }).click();
  await expect.poll(() => order(page)).toEqual(draws[1].order);
  await visit(page, site.url("a.html"));
  expect(await given(page, "m")).toBe(2);
});

test("a seed reaches a question that is far off the screen, and outlasts a link to a widget", async ({ page, build }) => {
  const site = await build({ "content/a.md": `[Set](?w.m1=4#w)\n\n${directive("collision-1d", { id: "w" })}${"Text.\n\n".repeat(200)}${CART}` });
  await page.goto(site.url("a.html?seed=1"));
  await expect.poll(() => given(page, "m")).not.toBe(2);
  await page.getByRole("link", { name: "Set" }).click();
  await expect(page).toHaveURL(/w\.m1=4&seed=1#w$/);
});

test("on paper each part has its letter, its points and a line", async ({ page, build }) => {
  await open(page, build, CART);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#force")).toHaveText(/^\s*\(b\)\s+Find the force.\s+2 points\s+Your answer, with its unit\s*$/, { useInnerText: true });
  await expect(page.locator("#cart button:visible")).toHaveCount(0);
});
