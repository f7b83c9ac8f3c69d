// Where a simulator's parts are on a phone, a laptop, a projector and in an embed.

import { expect, expectAccessible, test } from "./harness.js";
import { box, button, directive, open, reading, visit } from "./widget-page.js";

test.use({ reducedMotion: "reduce" });
const NAMES = ["collision-1d", "collision-2d", "rod-impact", "vector-lab"];
const CAPTION = "A caption that says what to try, and is long enough to take two lines on a laptop, as the captions in a course often do.\n";
const captioned = (name, options) => directive(name, options).replace(/:::\n\n$/, `${CAPTION}:::\n\n`);
const ALL = NAMES.map((name) => `${captioned(name, { id: name })}${"Text.\n\n".repeat(12)}`).join("");

/** Whether a tap at the middle of the element would reach it. */
const isOnTop = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
};

test("on a phone the scene stays in view whichever control is in use, and sliders are long", async ({ page, build }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, build, ALL);
  for (const widget of await page.locator("[data-widget]").all()) {
    for (const panel of await widget.locator("[data-panel=playback] summary, [data-panel=frames] summary").all()) await panel.click();
    const controls = await widget.locator(".widget-desk :is(input, button), .widget-panel :is(input, button)").all();
    for (const control of [...controls, ...controls.toReversed()]) {
      await control.focus();
      const scene = await widget.locator("[data-scene]").boundingBox();
      expect([scene.y >= 52, scene.y + scene.height <= 640, await control.evaluate(isOnTop)], `${control}`).toEqual([true, true, true]);
    }
    const widths = await widget.locator("input[type=range]").evaluateAll((all) => all.map((it) => it.offsetWidth));
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(100);
  }
});

test("on a laptop the caption is first, the controls are beside the scene, and all fits in 700 px", async ({ page, build, bundled }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await open(page, build, ALL);
  for (const widget of await page.locator("[data-widget]").all()) {
    const [caption, scene, controls] = await Promise.all(["figcaption", "[data-scene]", ".widget-controls"].map((it) => widget.locator(it).boundingBox()));
    expect(caption.y + caption.height).toBeLessThanOrEqual(scene.y);
    expect(controls.x).toBeGreaterThanOrEqual(scene.x + scene.width);
    expect((await widget.boundingBox()).height).toBeLessThanOrEqual(700);
  }
  for (const name of bundled.pages.filter((name) => !/print|\.embed/.test(name))) {
    await page.goto(bundled.url(name));
    const tall = await page.locator("[data-widget]").evaluateAll((widgets) => {
      for (const panel of document.querySelectorAll("[data-panel]")) panel.open = false;
      return widgets.filter((it) => it.offsetHeight > 700).map((it) => it.id);
    });
    expect(tall, name).toEqual([]);
  }
});

test("full screen fits a projector, in large type", async ({ page, build }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open(page, build, ALL + captioned("collision-1d", { id: "few", lock: "m1 m2 u1 u2", open: "charts" }));
  for (const widget of await page.locator("[data-widget]").all()) {
    await button(widget, "Full screen").click();
    await expect(page.locator(".widget:fullscreen")).toHaveCount(1);
    const fit = await widget.evaluate((it) => ({
      spill: Math.max(it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth),
      type: parseFloat(getComputedStyle(it.querySelector(".widget-outcome")).fontSize),
      scene: it.querySelector("[data-scene]").offsetWidth,
    }));
    expect(fit, await widget.getAttribute("id")).toMatchObject({ spill: 0 });
    expect([fit.type >= 24, fit.scene >= 600]).toEqual([true, true]);
    await button(widget, "Full screen").click();
    await expect(page.locator(".widget:fullscreen")).toHaveCount(0);
  }
});

test("an embed fills the frame of its snippet, wherever that was copied, and resets to its own values", async ({ page, build }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, build, ALL + captioned("collision-1d", { lock: "m1 m2 u1 u2", open: "charts" }) + directive("plot", { x: "x = 0..1", y: "x" }));
  await box(page.locator("#collision-1d"), "m1").fill("1500");
  const snippets = [];
  for (const widget of await page.locator("[data-widget]").all()) {
    await button(widget, "Embed").click();
    snippets.push(await widget.locator(".widget-shared").inputValue());
  }
  expect(snippets[0]).toContain(" allowfullscreen");
  await page.setContent(snippets.join(""));
  for (const width of [720, 1200]) {
    await page.setViewportSize({ width, height: 800 });
    for (const frame of await page.locator("iframe").all()) {
      await frame.scrollIntoViewIfNeeded();
      await expect(frame.contentFrame().locator("[data-state=live]")).toHaveCount(1);
      const gap = await frame.contentFrame().locator("main").evaluate((it) => innerHeight - it.offsetHeight);
      expect(Math.abs(gap), `${await frame.getAttribute("src")} at ${width}`).toBeLessThanOrEqual(8);
    }
  }
  const carts = page.locator("iframe").first().contentFrame();
  await box(carts, "m1").fill("3");
  await button(carts, "Reset").click();
  await expect(box(carts, "m1")).toHaveValue("1500");
});

test("the outcome and the charts' second halves wait for the impact, except on paper", async ({ page, build }) => {
  await open(page, build, directive("collision-1d", { e: 0, open: "momentum energy" }));
  const told = [page.getByText("The carts stick"), page.getByText("2.5", { exact: true }).first(), page.getByText("drops by 85.7%")];
  const expectTold = (visible) => Promise.all(told.map((it) => expect(it).toBeVisible({ visible })));
  await expectTold(false);
  expect(await reading(page, "ke_after")).toBe(2.5);
  await page.emulateMedia({ media: "print" });
  await expectTold(true);
  await page.emulateMedia({ media: "screen" });
  await button(page, "Play").click();
  await expectTold(true);
  await expectAccessible(page);
});

test("a double tap commits a guess once, and Back finds it again", async ({ page, build }) => {
  const site = await build({ "content/a.md": directive("collision-1d", { predict: "v1" }), "content/b.md": "## Sticking {#mistake-stick}" });
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, site.url("a.html"));
  await page.locator(".widget-guess input").fill("1");
  await button(page, "Commit and watch").dblclick();
  await expect(page.locator(".widget-verdict")).toContainText("You said 1");
  await page.getByText("Momentum and energy").click();
  await expect(page.locator(".widget-chart")).toHaveCount(2);
  await page.getByRole("link", { name: "Read: Sticking" }).click();
  await page.waitForURL(/b\.html/);
  await page.goBack();
  await expect(page.locator(".widget-verdict")).toContainText("You said 1");
  await page.getByText("Show the working").click();
  await expect(page.locator(".widget-working")).toBeVisible();
  await button(page, "Predict again").click();
  await expect(page.locator(".widget-guess input")).toHaveValue("");
});
