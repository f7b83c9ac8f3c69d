// An author's model in a real page: the same as the build made it, and as much a simulator as the built-in ones.

import fs from "node:fs";
import { expect, expectAccessible, test } from "./harness.js";
import { box, button, centre, drag, open, reading, visit } from "./widget-page.js";

test.use({ reducedMotion: "reduce" });

const ball = (more = "") => `:::{widget} model
:id: ball
:given: h = 0.5..2 m at 1 "Drop height"; e = 0..1 at 0.7 "Restitution"; g = 9.81 m/s^2
:time: t = 0..3 s
:start: y = h; y' = 0 m/s
:rate: y'' = -g
:when: y < 0 then y' = -e * y'
:result: fall = sqrt(2 * h / g) "Time to fall"
:draw: ground at 0 m
:draw: ball at (0, y), radius 5 cm, trail, drag h
:draw: arrow from (0, y), by (0, y'), label "$v$"
:graph: y against t
${more}A ball.
:::

It is at {value}\`ball.y\`. [Later](?ball.t=1.3#ball).

`;
const GALLERY = fs.readFileSync(new URL("../../docs/gallery.md", import.meta.url), "utf8");
const EXAMPLES = [...GALLERY.matchAll(/```markdown\r?\n(:::\{widget\} model.*?)```/gs)].map(([, source]) => source);

test("the browser draws and reads each of the gallery's models exactly as the build did", async ({ page, build }) => {
  expect(EXAMPLES.length).toBeGreaterThan(10);
  // Late in the run, where any difference in a last bit has had time to grow.
  const late = (source) => source.replace(/^(:time: t = 0\.\.(\d+).*)$/m, (_, line, end) => `${line} at ${end * 0.75}`);
  await open(page, build, EXAMPLES.map(late).join("\n"));
  for (const root of await page.locator("[data-widget]").all()) {
    const show = () => root.locator(".widget-window, .model-graphs, .widget-readings").evaluateAll((all) => all.map((it) => it.innerHTML));
    const built = await show();
    await root.locator(".widget-control [type=range]").first().press("PageDown");
    expect(await show()).not.toEqual(built);
    await button(root, "Reset").click();
    const sorted = (html) => html.map((it) => it.split(/[ <>]/).sort().join(" "));
    expect(sorted(await show())).toEqual(sorted(built));
  }
});

test("a typed time and a link show the same moment, in the text too", async ({ page, build }) => {
  await open(page, build, ball());
  await box(page, "t").fill("1.3");
  const typed = await reading(page, "y");
  expect(typed).toBeCloseTo(0.239982071189, 8);
  await button(page, "Reset").click();
  await expect(page.locator("[data-value-of]")).toHaveText("1.00 m");
  await page.getByRole("link", { name: "Later" }).click();
  await expect(page.locator("[data-value-of]")).toHaveText("0.240 m");
  expect(await reading(page, "y")).toBe(typed);
});

test("in play the time, the text and the dot move, and the time's box stops it", async ({ page, build }) => {
  await open(page, build, ball());
  await button(page, "Play").click();
  await expect(box(page, "t")).not.toHaveValue("0");
  await expect(page.locator("[data-value-of]")).not.toHaveText("1.00 m");
  await expect(page.locator(".plot-marker circle")).not.toHaveAttribute("cx", "0%");
  await box(page, "t").focus();
  await expect(button(page, "Play")).toBeVisible();
});

test("a mouse and the arrow keys drag a shape", async ({ page, build }) => {
  await open(page, build, ball());
  const handle = page.getByRole("slider", { name: "Point to drag" });
  const before = await centre(handle);
  await drag(page, "Point to drag", 25, 60);
  expect(Math.abs((await centre(handle)).y - before.y - 60)).toBeLessThan(3);
  const height = await reading(page, "y");
  await handle.press("ArrowUp");
  expect(Number(await box(page, "h").inputValue())).toBeCloseTo(height + 0.01);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a finger drags a shape, and nothing is wider than the screen", async ({ page, build }) => {
    await open(page, build, ball(":graph: y' against y\n"));
    const { x, y } = await centre(page.getByRole("slider", { name: "Point to drag" }));
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (const down of [10, 30, 50]) await touch("touchMove", { x, y: y + down });
    await touch("touchEnd");
    await expect.poll(() => reading(page, "y")).toBeLessThan(0.8);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("a result is predicted, and a question follows it", async ({ page, build }) => {
  await open(page, build, `${ball(":predict: fall\n")}:::{question}\n:answer: ball.fall\nHow long?\n:::\n`);
  await box(page, "h").fill("2");
  await expect(page.locator("[data-reading=fall]")).toHaveText("?");
  await expectAccessible(page);
  await page.locator(".widget-guess input").fill("640 ms");
  await button(page, "Commit and watch").click();
  await expect(page.locator("[data-prediction]")).toHaveAttribute("data-prediction", "right");
  await box(page, "answer").fill("0.639 s");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-question]")).toHaveAttribute("data-verdict", "right");
});

test("a copied link and an embed bring back the set-up and the moment", async ({ page, build }) => {
  await open(page, build, ball());
  await box(page, "e").fill("0.9");
  await box(page, "t").fill("2");
  const height = await reading(page, "y");
  await button(page, "Copy link").click();
  const link = await page.locator(".widget-shared").inputValue();
  await button(page, "Embed").click();
  const embed = (await page.locator(".widget-shared").inputValue()).match(/src="([^"]*)"/)[1].replaceAll("&amp;", "&");
  for (const address of [link, embed]) {
    await visit(page, address);
    expect(await reading(page, "y")).toBe(height);
  }
  await box(page, "t").fill("1");
  await button(page, "Reset").click();
  await expect(box(page, "t")).toHaveValue("2");
});

test("a picture's file is published and drawn", async ({ page, build }) => {
  const site = await build({
    "content/unit/a.md": '# A\n\n:::{widget} model\n:given: x = 0..1\n:draw: picture "car.svg", at (x, 0)\n:::\n',
    "content/unit/car.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1"/></svg>',
  });
  await visit(page, site.url("unit/a.html"));
  await box(page, "x").fill("1");
  const address = new URL(await page.locator("[data-scene] image").getAttribute("href"), page.url());
  expect(await (await page.request.get(address.href)).text()).toContain("<rect");
});

for (const colorScheme of ["light", "dark"]) {
  test(`the gallery's models are accessible in ${colorScheme}`, async ({ page, build }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, build, EXAMPLES.join("\n"));
    await expectAccessible(page);
  });
}

test.describe("with no scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("it is a still with its trail, its graph and its results", async ({ page, build }) => {
    await page.goto((await build({ "content/a.md": `# A\n\n${ball()}` })).url("a.html"));
    await expect(page.locator(".model-path")).toHaveCSS("opacity", "0.75");
    await expect(page.getByRole("img", { name: "A graph of y against t" })).toBeVisible();
    await expect(page.locator("[data-reading=fall]")).toHaveText("0.452 s");
    await expect(button(page, "Play")).toBeHidden();
  });
});
