// When a widget moves and sounds, and when it does nothing at all.

import { expect, test } from "./harness.js";
import { box, button, directive, open } from "./widget-page.js";

const DISCS = directive("collision-2d") + "Text.\n\n".repeat(80);

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const [ask, makeGain] = [window.requestAnimationFrame, AudioContext.prototype.createGain];
    Object.assign(window, { asked: 0, gains: [] });
    window.requestAnimationFrame = (frame) => (window.asked++, ask(frame));
    AudioContext.prototype.createGain = function () {
      const node = makeGain.call(this);
      queueMicrotask(() => window.gains.push(node.gain.value));
      return node;
    };
  }),
);

async function expectNoFrames(page) {
  await expect(button(page, "Play")).toHaveCount(1);
  await page.waitForTimeout(100);
  const asked = await page.evaluate(() => window.asked);
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => window.asked)).toBe(asked);
}

test("it plays when seen, in silence, and stops when paused or out of view", async ({ page, build }) => {
  await open(page, build, DISCS);
  await button(page, "Pause").click();
  await expectNoFrames(page);
  await page.getByText("Playback", { exact: true }).click();
  // A panel comes alive with its `toggle` event, which a test can outrun.
  await expect(async () => {
    await page.getByRole("slider", { name: "Playback speed" }).fill("0.05");
    await expect(page.locator(".widget-rate")).toContainText("0.05×", { timeout: 500 });
  }).toPass();
  await button(page, "Restart").click();
  await page.evaluate(() => scrollTo(0, 1e5));
  await expectNoFrames(page);
  expect(await page.evaluate(() => window.gains)).toEqual([]);
});

test("under reduced motion nothing moves until the reader asks", async ({ page, build }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, build, DISCS);
  await button(page, "Perfectly inelastic").click();
  await page.waitForTimeout(300);
  await expect(page.getByRole("slider", { name: "Time from" })).toHaveValue("-50");
  await button(page, "Play").click();
  await expect(page.locator(".cut")).toHaveCount(1);
  await expect(page.locator(".widget-outcome")).toContainText("weld into one");
});

test("once asked for, a harder impact sounds louder", async ({ page, build }) => {
  await open(page, build, directive("collision-2d", { autoplay: false, u1: 9, open: "playback" }));
  await button(page, "Sound").click();
  for (const [count, mass] of [[1, "0.1"], [2, "20"]]) {
    await box(page, "m1").fill(mass);
    await button(page, "Restart").click();
    await page.waitForFunction((count) => window.gains.length === count, count);
  }
  const [soft, loud] = await page.evaluate(() => window.gains);
  expect(loud).toBeGreaterThan(2 * soft);
});
