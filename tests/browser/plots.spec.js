// A plot under a finger and a mouse, and at scales far from one.

import { expect, test } from "./harness.js";
import { box, button, centre, directive, open, reading, visit } from "./widget-page.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const LINE = directive("plot", { x: "x = 0..10 at 2", y: "x" }) + "Words.\n\n".repeat(40);

async function swipe(page, { x, y }, across, down) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const part of [0.1, 0.5, 1]) await touch("touchMove", { x: x + across * part, y: y + down * part });
  await touch("touchEnd");
}

test("a swipe up over a plot scrolls the page, and leaves the marker", async ({ page, build }) => {
  await open(page, build, LINE);
  await swipe(page, await centre(page.locator("[data-scene]")), 6, -120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
  await expect(box(page, "x")).toHaveValue("2");
});

test("a tap places the marker, and a fast drag past an edge takes it to that end", async ({ page, build }) => {
  await open(page, build, LINE);
  const middle = await centre(page.locator("[data-scene]"));
  await page.touchscreen.tap(middle.x, middle.y);
  await expect(box(page, "x")).toHaveValue(/^(5|4\.9)/);
  await swipe(page, middle, 358 - middle.x, 0);
  await expect(box(page, "x")).toHaveValue("10");
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.down();
  await page.mouse.move(1, middle.y + 200);
  await page.mouse.up();
  await expect(box(page, "x")).toHaveValue("0");
});

for (const range of ["0..1.2e15", "-3e-19..3e-19", "-60000..60000", "-0.03..0.03", "1000.001..1000.002", "0..299792458 at 299792458"]) {
  test(`over ${range}, no two numbers overprint and the box shows its whole value`, async ({ page, build }) => {
    await open(page, build, directive("plot", { x: `x = ${range}`, y: "x" }));
    const ticks = await page.locator(".plot-x-tick:not(:empty)").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    expect(ticks.length).toBeGreaterThan(1);
    const edges = [0, ...ticks.flatMap(({ left, right }) => [left, right]), 360];
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    expect(await box(page, "x").evaluate((input) => input.scrollWidth - input.clientWidth)).toBeLessThanOrEqual(0);
  });
}

test("a fit's results, points and table are the same once the plot is live, and a slider moves its residuals", async ({ page, build }) => {
  const options = { id: "p", data: "d.csv", x: "x = 0..4", points: "y, error 0.1", fit: "k = 1", given: "c = -1..1 at 0", y: "k * x + c", residuals: "true" };
  const site = await build({
    "content/a.md": `# A\n\n${directive("plot", options)}It is {value}\`p.k\`, with {value}\`p.chi2\`.`,
    "content/d.csv": "x;y\n1;2,1\n2;3,9\n3;6,0\n",
  });
  await visit(page, site.url("a.html"));
  await expect(page.getByText("It is")).toHaveText("It is 1.993, with 1.93.");
  await expect(page.getByRole("img", { name: "3 measured points and a fitted curve" })).toBeVisible();
  await page.getByText("Data", { exact: true }).click();
  const residuals = page.locator(".plot-residuals .plot-dots");
  const before = await residuals.getAttribute("d");
  await box(page, "c").fill("0.5");
  await expect(residuals).not.toHaveAttribute("d", before);
  expect(await reading(page, "chi2")).toBeGreaterThan(50);
  expect(await reading(page, "k")).toBeCloseTo(27.9 / 14, 7);
  await expect(page.getByRole("row").nth(2).getByRole("cell")).toHaveText(["2", "3.9", "0.1"]);
  await button(page, "Reset").click();
  await expect(residuals).toHaveAttribute("d", before);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

for (const range of ["1..100", "2e-7..8e-6", "1e-30..1e30", "0.001..10000", "400..700"]) {
  test(`over ${range}, a logarithmic axis has numbers that keep apart, and its slider is logarithmic`, async ({ page, build }) => {
    await open(page, build, directive("plot", { x: `x = ${range}`, y: "x", "x-scale": "log" }));
    const ticks = await page.locator(".plot-x-tick:not(:empty)").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    expect(ticks.length).toBeGreaterThan(2);
    const edges = [0, ...ticks.flatMap(({ left, right }) => [left, right]), 360];
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    await page.getByRole("slider").fill("0.25");
    const [min, max] = range.split("..").map(Number);
    expect(Number(await box(page, "x").inputValue()) / (min * (max / min) ** 0.25)).toBeCloseTo(1, 2);
  });
}
