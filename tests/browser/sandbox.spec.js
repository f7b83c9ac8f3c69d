// The sandbox in a real page: the same as the build made it, and in the reader's hands.

import { expect, expectAccessible, test } from "./harness.js";
import { box, button, centre, drag, open, reading, visit } from "./widget-page.js";

test.use({ reducedMotion: "reduce" });

const table = (more = "", time = "t = 0..4 s") => `:::{widget} sandbox
:id: table
:given: e = 0..1 at 0.9 "Restitution"
:time: ${time}
:restitution: e
:friction: 0.2
:box: 4 m, 2 m
:body: a = disc, mass 1 kg, radius 15 cm, at (-1 m, 0), velocity (2 m/s, 0)
:body: r = rod, mass 2 kg, length 1 m, at (0, 0.3 m), angle 90°, label "$R_1$"
:wall: from (1 m, -1 m), to (1.5 m, 1 m)
${more}A disc and a rod.
:::

Its energy is {value}\`table.ke\`. [Harder](?table.a-vx=4#table).

`;
const GAS = `:::{widget} sandbox
:id: gas
:given: N = 20..200 step 10 at 200
:time: t = 0..4 s at 4
:box: 1 m, 1 m
:gas: count N, mass 10 g, radius 1 cm, speed 2 m/s
:result: n = collisions "Impacts"
:::

`;
const PLACE = "Starting place of disc a";
const settled = (page) => expect(page.locator("[data-working]")).toHaveCount(0);
const unfold = (page, name) => page.locator(`[data-panel=${name}] > summary`).click();

test("the browser gives the build's bits, for rough rods and for a gas", async ({ page, build, browser }) => {
  const site = await open(page, build, table("", "t = 0..20 s at 20") + GAS);
  const show = (tab) => tab.locator("[data-reading], .widget-scene path").evaluateAll((all) => all.map((it) => it.dataset.value ?? it.getAttribute("d")));
  const still = await browser.newPage({ javaScriptEnabled: false });
  await still.goto(site.url("a.html"));
  const built = await show(still);
  for (const root of await page.locator("[data-widget]").all()) {
    await root.locator(".widget-control [type=range]").press("PageDown");
    await expect.poll(() => show(page)).not.toEqual(built);
    await settled(page);
    await button(root, "Reset").click();
    await settled(page);
  }
  await expect.poll(() => show(page)).toEqual(built);
  await still.close();
});

test("a body and its velocity are dragged, and never into another", async ({ page, build }) => {
  await open(page, build, table());
  const metre = (await page.locator(".sandbox-cloth").boundingBox()).width / 4;
  await drag(page, PLACE, -0.5 * metre, -0.4 * metre);
  expect(await reading(page, "a_x")).toBeCloseTo(-1.5, 1);
  expect(await reading(page, "a_y")).toBeCloseTo(0.4, 1);
  await drag(page, "Starting velocity of disc a", 0, 40);
  expect(await reading(page, "a_vy")).toBeLessThan(0);
  await drag(page, PLACE, 1.5 * metre, 0);
  expect(Math.abs(await reading(page, "a_x"))).toBeGreaterThanOrEqual(0.15);
  await button(page, "Reset").click();
  expect(await reading(page, "a_x")).toBe(-1);
});

test("a body can be picked up where it has stopped", async ({ page, build }) => {
  await open(page, build, table("", "t = 0..4 s at 0.25"));
  const { x, y } = await centre(page.locator(".sandbox-grip[aria-hidden]").first());
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 60, { steps: 4 });
  await page.mouse.up();
  await expect(box(page, "t")).toHaveValue("0");
  expect(await reading(page, "a_x")).toBeCloseTo(-0.5, 1);
  expect(await reading(page, "a_y")).toBeLessThan(-0.3);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a finger drags a body, and a tap opens its sliders", async ({ page, build }) => {
    await open(page, build, table());
    const start = await centre(page.getByRole("slider", { name: PLACE }));
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", start);
    for (const down of [10, 25, 40]) await touch("touchMove", { x: start.x, y: start.y + down });
    await touch("touchEnd");
    await expect.poll(() => reading(page, "a_y")).toBeLessThan(-0.4);
    await page.getByRole("slider", { name: "Starting place of rod" }).tap();
    await expect(box(page, "body-length")).toHaveValue("1");
    for (const panel of ["charts", "readings"]) await unfold(page, panel);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("the keyboard alone moves, launches and resizes a body", async ({ page, build }) => {
  await open(page, build, table());
  await page.getByRole("slider", { name: PLACE }).focus();
  for (const key of ["ArrowUp", "ArrowUp", "Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  expect([await reading(page, "a_y"), await reading(page, "a_vx")]).toEqual([0.2, 2.2]);
  await page.getByRole("slider", { name: "Mass" }).press("ArrowRight");
  expect(await reading(page, "px")).toBeCloseTo(2.42, 12);
  await expect(page.locator("[data-value-of]")).toHaveText(/2\.66\sJ/);
});

test("bodies are added and removed, and a link carries them", async ({ page, build }) => {
  await open(page, build, table());
  await unfold(page, "bodies");
  await button(page, "Add a disc").click();
  await page.getByRole("slider", { name: "Starting velocity of disc 1" }).press("ArrowUp");
  await button(page, "a").click();
  await button(page, "Remove").click();
  await box(page, "t").fill("3");
  const before = [await reading(page, "ke"), await reading(page, "l")];
  await button(page, "Copy link").click();
  await visit(page, await page.locator(".widget-shared").inputValue());
  await expect(page.getByRole("slider", { name: PLACE })).toHaveCount(0);
  expect([await reading(page, "ke"), await reading(page, "l")]).toEqual(before);
  await page.getByRole("link", { name: "Harder" }).click();
  await expect.poll(() => reading(page, "ke")).toBe(8);
});

test("bad text in a link is refused, and stays text", async ({ page, build }) => {
  await open(page, build, table(), `?table.a-x=${encodeURIComponent("<img src=x>")}`);
  await expect(page.getByText("could not be set up")).toBeVisible();
  expect(await reading(page, "a_x")).toBe(-1);
  await expect(page.locator("[data-widget] img")).toHaveCount(0);
});

test("the timeline plays, and steps from impact to impact", async ({ page, build }) => {
  await open(page, build, table());
  for (const [name, count] of [["Step forward", 1], ["Step forward", 2], ["Step back", 1]]) {
    await button(page, name).click();
    await expect(page.locator(".sandbox-impact")).toContainText(`Impact ${count}:`);
  }
  await expect(box(page, "t")).toHaveValue(/^0\.425/);
  await button(page, "Play").click();
  await expect.poll(() => reading(page, "collisions")).toBeGreaterThan(1);
});

test("on paper it is a still with the bodies' paths", async ({ page, build }) => {
  await open(page, build, table());
  await expect(page.locator(".sandbox-ahead")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".sandbox-ahead")).toBeVisible();
  await expect(page.locator(".widget-timeline")).toBeHidden();
});

for (const colorScheme of ["light", "dark"]) {
  test(`it is accessible with every panel open, in ${colorScheme}`, async ({ page, build }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, build, table(":open: bodies charts readings playback centre\n") + GAS);
    await settled(page);
    await button(page.locator("#table"), "Step forward").click();
    await expect(page.getByRole("img", { name: /seen from above: disc a, rod/ })).toBeVisible();
    await expectAccessible(page);
  });
}
