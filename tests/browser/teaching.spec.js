// Questions, predictions, plots, terms and progress.

import { expect, expectAccessible, test } from "./harness.js";
import { answer } from "./question-page.js";
import { box, button, centre, directive, drag, open, reading, visit } from "./widget-page.js";

test.use({ reducedMotion: "reduce" });
const REBOUND = `::::{question}\n:id: q\n:answer: -1.64 m/s\nFind it.\n\n:::{mistake} 0.18 m/s\nThey do not stick.\n:::
:::{hint}\nFirst hint.\n:::\n:::{hint}\nSecond hint.\n:::\n:::{solution}\nThe working.\n:::\n::::\n`;

test("a typed answer is read, echoed and marked", async ({ page, build }) => {
  await open(page, build, REBOUND);
  const question = page.locator("#q");
  const verdicts = [
    ["-1.64", "unit", "Add a unit"],
    ["-1.64 kg", "unit", "different kind"],
    ["<img src=x>", "unreadable", "Start with one number"],
    ["1.64 m/s", "wrong", "Check the sign"],
    ["-16.4 m/s", "wrong", "power of ten"],
    ["18 cm/s", "mistake", "They do not stick"],
    ["−5,9 km/h", "right", "attempt 4"],
  ];
  for (const [text, verdict, saying] of verdicts) {
    expect(await answer(question, text), text).toBe(verdict);
    await expect(question.getByText(saying)).toBeVisible();
  }
  await expect(question.locator(".question-reading")).toContainText("−5.9");
  await expectAccessible(page);
});

test("hints come one at a time", async ({ page, build }) => {
  await open(page, build, REBOUND);
  const hints = page.locator(".callout-hint > summary");
  await expect(hints.nth(1)).toBeHidden();
  await hints.first().click();
  await expect(hints.nth(1)).toBeVisible();
  await expect(page.getByText("Second hint.")).toBeHidden();
});

test("fresh numbers and a widget's readings are marked as they now stand", async ({ page, build }) => {
  const drawn = ":::{question}\n:id: drawn\n:given: m = 1..50 kg step 1\n:answer: 2 * m\nDouble {value}`m`.\n:::\n\n";
  await open(page, build, `${drawn}${directive("vector-lab", { id: "lab" })}:::{question}\n:id: asked\n:answer: lab.y\nFind it.\n:::\n`);
  const mass = async () => parseFloat(await page.locator("[data-given=m]").textContent());
  const first = await mass();
  await button(page, "Try another").click();
  expect(await mass()).not.toBe(first);
  expect(await answer(page.locator("#drawn"), `${2 * (await mass())} kg`)).toBe("right");
  await box(page, "angle").fill("30");
  expect(await answer(page.locator("#asked"), "2 N s")).toBe("right");
});

test("each choice has its feedback, and several right ones must all be ticked", async ({ page, build }) => {
  await open(page, build, ":::{question}\n:id: q\nWhich?\n\n- [x] One\n- [ ] Two\n  Not two.\n- [x] Three\n:::\n");
  for (const [name, saying] of [["One", "more to choose"], ["Two", "Not two."], ["Three", "Not right"], ["Two", "Correct"]]) {
    await page.getByRole("checkbox", { name }).press("Space");
    await button(page, "Check").click();
    await expect(page.getByText(saying)).toBeVisible();
  }
});

test("progress is kept, shown and reset, and bad storage breaks nothing", async ({ page, build }) => {
  const site = await open(page, build, REBOUND);
  await answer(page.locator("#q"), "-1.64 m/s");
  await page.reload();
  await expect(page.getByTitle("1 of 1 questions right")).toBeAttached();
  const [key] = await page.evaluate(() => Object.keys(localStorage));
  await button(page, "Reset my progress").click();
  await expect(page.getByTitle("1 of 1 questions right")).toHaveCount(0);
  for (const stored of ["{", "null", "[1]", '{"a.html":7}']) {
    await page.evaluate(([key, stored]) => localStorage.setItem(key, stored), [key, stored]);
    await visit(page, site.url("a.html"));
    expect(await answer(page.locator("#q"), "-1.64 m/s")).toBe("right");
  }
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }));
  await visit(page, site.url("a.html"));
  expect(await answer(page.locator("#q"), "-1.64 m/s")).toBe("right");
});

test("a prediction hides the outcome, then names the misconception and links to its remedy", async ({ page, build }) => {
  await open(page, build, `${directive("collision-1d", { id: "w", predict: "v1" })}It is {value}\`w.v1\`.\n\n## Sticking {#mistake-stick}\n`);
  expect(await page.locator("article").innerText()).not.toMatch(/1\.40|2\.60/);
  await button(page, "Commit and watch").click();
  await expect(page.getByText("Type a number.")).toBeVisible();
  await expectAccessible(page);
  for (const [guess, saying] of [["1.4", "sign is not"], ["-2", "keeps all the kinetic"], ["-1.4", "Well predicted"], ["1", "if they stick"]]) {
    await page.locator(".widget-guess input").fill(guess);
    await page.keyboard.press("Enter");
    await expect(page.locator(".widget-verdict")).toContainText(saying);
    await expect(page.locator(".live-value")).toHaveText("−1.40 m/s");
    if (guess === "1") await expect(page.getByRole("link", { name: "Read: Sticking" })).toHaveAttribute("href", /#mistake-stick$/);
    await page.keyboard.press("Enter");
  }
  await drag(page, "your guess", -27, 0);
  await button(page, "Commit and watch").click();
  await expect(page.locator(".widget-verdict")).toContainText("Well predicted");
  await expect(page.locator(".shaft.tone-guess")).toHaveCount(1);
});

test("a plot breaks at a pole, reads off under the pointer, and follows sliders and links", async ({ page, build }) => {
  await open(page, build, `${directive("plot", { id: "p", x: "x = -2..2 at 1", y: "k / x", given: "k = 1..5 at 1" })}{value}\`p.y\` [set](?p.k=4#p)`);
  expect((await page.locator(".plot-area .plot-curve").getAttribute("d")).match(/M/g)).toHaveLength(2);
  const { x, y } = await centre(page.locator(".plot-area"));
  await page.mouse.move(x - (await page.locator(".plot-area").boundingBox()).width / 4, y);
  await expect(page.locator("[data-reading=y]")).toHaveText(/^−(1\.0|0\.99)/);
  await page.getByRole("link", { name: "set" }).click();
  expect(await reading(page, "y")).toBe(4);
  await page.getByRole("slider", { name: "k" }).press("End");
  await expect(page.locator(".live-value")).toHaveText("5.00");
  await box(page, "x").fill("0");
  await expect(page.locator(".live-value")).toHaveText("undefined");
});

test("a term and a reference show their target on hover and on focus", async ({ page, bundled }) => {
  await visit(page, bundled.url("restitution.html"));
  await page.getByRole("link", { name: "impulse", exact: true }).hover();
  await expect(page.getByText("A force added up over the time")).toBeVisible();
  await page.mouse.move(0, 0);
  await page.getByRole("link", { name: "(1.3)" }).first().focus();
  await expect(page.locator(":popover-open .katex-display, [role=tooltip] .katex-display").filter({ visible: true })).toHaveCount(1);
});
