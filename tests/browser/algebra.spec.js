// Expressions in the browser: the module that marks them, and the math under the box.

import { expect, expectAccessible, test } from "./harness.js";
import { answer, given, question } from "./question-page.js";
import { box, button, open, visit } from "./widget-page.js";

const PERIOD = question(
  ":id: period\n:variables: m = 1..5 kg; k = 10..90 N/m\n:answer: 2 * pi * sqrt(m / k)\nFind it.\n:::{mistake} sqrt(m / k)\nOne radian.\n:::",
);
const HALF = question(":id: half\n:variables: x\n:answer: x / 2\nHalve it.");
const SPEED = question(":id: speed\n:answer: 2 m/s\nHow fast?");

for (const from of ["url", "fileUrl"]) {
  test(`only a page with an expression fetches the algebra, and then nothing else: ${from}`, async ({ page, build }) => {
    const site = await build({ "content/a.md": `# A\n\n${SPEED}`, "content/b.md": `# B\n\n${SPEED}${PERIOD}` });
    const fetched = new Set();
    page.on("request", (request) => fetched.add(request.url().match(/\/(algebra|questions)[.-]/)?.[1]));
    for (const [name, family] of [["a.html", "questions"], ["b.html", "algebra"]]) {
      fetched.clear();
      await visit(page, site[from](name));
      expect(await answer(page.locator("#speed"), "2 m/s")).toBe("right");
      expect([...fetched].filter(Boolean)).toEqual([family]);
    }
    expect(site.read("a.html")).not.toContain("algebra");
  });
}

test("an expression is set as math while it is typed, and told why it is wrong", async ({ page, build }) => {
  await open(page, build, PERIOD);
  const root = page.locator("#period");
  const before = await button(root, "Check").boundingBox();
  await box(root, "answer").pressSequentially("pi sqrt(m/k)");
  const [above, below] = await Promise.all(["m", "k"].map((name) => root.locator("mfrac").getByText(name).boundingBox()));
  expect(above.y + above.height).toBeLessThanOrEqual(below.y);
  expect(await button(root, "Check").boundingBox()).toEqual(before);
  await expect(box(root, "answer")).toHaveAccessibleDescription(/Read as\s+π √\(m\/k\)/);
  await expect(box(root, "answer")).toHaveAccessibleName(/in terms of\s+m\s*, k/);

  for (const [text, verdict, says] of [
    ["pi sqrt(m/k)", "wrong", "constant factor"],
    ["2π√(k/m)", "unit", "the answer is in s"],
    ["2π√(L/g)", "unreadable", "“L”"],
    ["√(m/k)", "mistake", "One radian."],
    ["T = 2π√(m/k)", "right", "attempt 3"],
  ]) {
    expect(await answer(root, text)).toBe(verdict);
    await expect(root.getByRole("status")).toContainText(says);
  }
  await expectAccessible(page);
});

test("the reader is asked which of two readings they mean", async ({ page, build }) => {
  await open(page, build, HALF);
  const root = page.locator("#half");
  expect(await answer(root, "1/2x")).toBe("unreadable");
  await expect(root.locator("button mfrac")).toHaveCount(2);
  await button(root, "(1/2) x").click();
  await expect(box(root, "answer")).toHaveValue("(1/2)x");
  await page.keyboard.press("Enter");
  await expect(root.getByRole("status")).toHaveText("Correct.");
});

test("typed text stays text, and a long one neither hangs nor widens the page", async ({ page, build }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await open(page, build, HALF);
  const root = page.locator("#half");
  for (const text of ["sum(i,1,1e9,sum(j,1,1e9,(i+j)!))", "<b>x</b>", "x<b", "(".repeat(5000), `${"(".repeat(99)}x${")".repeat(99)}`, "\\frac".repeat(60), "q".repeat(290)]) {
    expect(await answer(root, text)).toBe("unreadable");
    await expect(root.locator("b")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  for (const text of [`${"(".repeat(48)}x${")".repeat(48)}`, "x".repeat(300)]) {
    expect(await answer(root, text)).toBe("wrong");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});

test("with no MathML, a line of text shows the reading", async ({ page, build }) => {
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll("math-style", "no-such-property") });
  });
  await open(page, build, PERIOD);
  await box(page, "answer").fill("2pi/sqrt(k/m)");
  await expect(page.locator(".question-reading")).toHaveText("Read as 2 π/√(k/m)", { useInnerText: true });
});

test("other numbers change the expression", async ({ page, build }) => {
  await open(page, build, question(":id: q\n:given: n = 2..9 step 1 at 3\n:variables: x\n:answer: n * x^(n - 1)\nTo the {value}`n`."));
  const root = page.locator("#q");
  expect(await answer(root, "3x²")).toBe("right");
  await expect(async () => {
    await button(root, "Try another").click();
    expect(await given(root, "n")).not.toBe(3);
  }).toPass();
  const n = await given(root, "n");
  expect([await answer(root, "3x²"), await answer(root, `${n}x^${n - 1}`)]).toEqual(["wrong", "right"]);
});
