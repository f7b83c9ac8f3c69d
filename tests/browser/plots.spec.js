// A plot under a finger and a mouse, and at scales far from one.

import { expect, test } from "./harness.js";
import { box, centre, directive, open } from "./widget-page.js";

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
