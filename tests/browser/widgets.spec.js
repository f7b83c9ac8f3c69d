// The simulators: their numbers, their controls and their links.

import fs from "node:fs";
import { parse } from "smol-toml";
import { expect, test } from "./harness.js";
import { box, button, centre, directive, drag, open, reading, visit } from "./widget-page.js";

test.use({ reducedMotion: "reduce" });
const CARTS = directive("collision-1d", { id: "w" });

for (const where of ["url", "fileUrl"]) {
  test(`the course's widgets respond, by ${where}`, async ({ page, bundled }) => {
    await visit(page, bundled[where]("restitution.html"));
    const carts = page.locator("#bounce");
    expect(await reading(carts, "v1")).toBe(-1);
    await box(carts, "e").fill("0");
    expect(await reading(carts, "v1")).toBe(1);
    await expect(page.locator("[data-value-of='bounce.v1']")).toHaveText("1.00 m/s");
    expect(await reading(page.locator("#guess"), "v1")).toBe(-1);

    await visit(page, bundled[where]("resolving-an-impulse.html"));
    await page.evaluate(() => (window.isFirstLoad = true));
    await page.getByRole("link", { name: "magnitude 2 at 90°" }).click();
    expect([await reading(page.locator("#lab"), "x"), await reading(page.locator("#lab"), "y")]).toEqual([0, 2]);
    expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
  });
}

test("typing the textbooks' numbers gives their results, and the same bits as the build", async ({ page, build }) => {
  const cases = parse(fs.readFileSync("widgets/tests/textbook.toml", "utf8")).case;
  const lesson = cases.map((it, n) => directive(it.widget, { id: `typed${n}` }) + directive(it.widget, { id: `built${n}`, ...it.params }));
  const html = (await open(page, build, lesson.join(""))).read("a.html");
  for (const [n, { source, params, readings }] of cases.entries()) {
    const typed = page.locator(`#typed${n}`);
    for (const [name, value] of Object.entries(params)) await box(typed, name).fill(String(value));
    for (const [name, wanted] of Object.entries(readings)) {
      const value = await typed.locator(`[data-reading=${name}]`).getAttribute("data-value");
      if (Array.isArray(wanted)) expect(Math.abs(value - wanted[0]), `${source} ${name}`).toBeLessThanOrEqual(wanted[1]);
      expect(html.split(`id="built${n}"`)[1].split("</figure>")[0]).toContain(`data-reading="${name}" data-value="${value}"`);
    }
  }
});

test("an entry box takes any possible value, and says why not to another", async ({ page, build }) => {
  await open(page, build, CARTS);
  await box(page, "m1").fill("6.68e-27");
  await box(page, "m2").fill("1500");
  await expect(box(page, "m1")).toHaveValue("6.68e-27");
  await expect(page.getByRole("slider", { name: "Mass 2" })).toHaveAttribute("aria-valuetext", /^1\s?500 kilograms$/);
  const before = await reading(page, "v1");
  for (const [text, why] of [["1.2", "from 0 to 1"], ["<b>", "Type a number"], ["", "Type a number"]]) {
    await box(page, "e").fill(text);
    await expect(page.locator(".widget-fault:not(:empty)")).toContainText(why);
    expect(await reading(page, "v1")).toBe(before);
  }
  await button(page, "Reset").click();
  await expect(box(page, "e")).toHaveValue("0.8");
  await expect(box(page, "m2")).toHaveValue("3");
});

test("a share link is clamped, and nonsense in it is ignored", async ({ page, build }) => {
  const query = "?w.m1=1e9&w.m2=-4&w.u1=NaN&w.u2=%3Cimg%20src%3Dx%3E&w.e=Infinity&w.frame=moon&w.__proto__=1&w.=&%zz&r.m=5&r.a=9&r.length=0.4#w";
  await open(page, build, CARTS + directive("rod-impact", { id: "r", lock: "m" }), query);
  const values = await page.locator("input[name]").evaluateAll((boxes) => boxes.map((it) => `${it.name}=${it.value}`).join(" "));
  expect(values).toBe("m1=20 m2=0.1 u1=4 u2=-1 e=0.8 length=0.4 a=0.2 vy=-2 omega=0 e=0.5");
});

test("a copied link and an embed snippet lead to the same set-up", async ({ page, build }) => {
  await open(page, build, CARTS);
  await box(page, "e").fill("0.25");
  const v1 = await reading(page, "v1");
  await button(page, "Copy link").click();
  await expect(page.locator(".widget-tools [role=status]")).toHaveText("Copied.");
  const link = await page.locator(".widget-shared").inputValue();
  await button(page, "Embed").click();
  const snippet = await page.locator(".widget-shared").inputValue();
  await visit(page, link);
  expect(await reading(page, "v1")).toBe(v1);
  await page.setContent(snippet);
  const embedded = page.frameLocator("iframe");
  await expect.poll(() => reading(embedded, "v1")).toBe(v1);
  await expect(embedded.locator("nav")).toHaveCount(0);
  await button(embedded, "Full screen").click();
  await expect(embedded.locator(".widget:fullscreen")).toHaveCount(1);
});

test("the timeline steps both ways to the very same picture", async ({ page, build }) => {
  await open(page, build, ["collision-1d", "collision-2d", "rod-impact"].map((name) => directive(name, { e: 0 })).join(""));
  for (const widget of await page.locator("[data-widget]").all()) {
    const picture = () => widget.locator("svg").first().innerHTML();
    await widget.getByRole("slider", { name: "Time from" }).fill("-1");
    const before = await picture();
    for (let step = 0; step < 3; step++) await button(widget, "Step forward").click();
    expect(await picture()).not.toBe(before);
    for (let step = 0; step < 3; step++) await button(widget, "Step back").click();
    expect(await picture()).toBe(before);
  }
});

test("arrows, the offset, the peg and the point P follow the mouse and the keys", async ({ page, build }) => {
  await open(page, build, directive("collision-2d", { id: "d", theta: 90 }) + directive("rod-impact", { id: "r", open: "angular-momentum" }));
  await drag(page, "velocity of body 1", -25, 0);
  expect(Number(await box(page, "u1").inputValue())).toBeLessThan(3.5);
  await page.getByRole("slider", { name: "velocity of body 2" }).press("ArrowRight");
  await expect(box(page, "theta")).toHaveValue("91");
  await drag(page, "Sideways offset", -15, 15);
  expect(Number(await box(page, "b").inputValue())).toBeGreaterThan(0.3);
  await drag(page, "The peg", -400, 0);
  await expect(box(page, "a")).toHaveValue("-0.5");

  const note = page.locator("[data-panel=angular-momentum] [role=status]");
  await drag(page, "The point P", 0, -30);
  await expect(note).toContainText("totals agree");
  await page.getByRole("slider", { name: "The point P" }).press("ArrowRight");
  await expect(note).toContainText("changes the total");
});

test("a drag that leaves the window ends", async ({ page, build }) => {
  await open(page, build, CARTS);
  const { x, y } = await centre(page.getByRole("slider", { name: "velocity of body 1" }));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, -20);
  await page.mouse.move(x - 60, y);
  await expect(box(page, "u1")).toHaveValue("4");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a finger drags a handle, and anywhere else scrolls the page", async ({ page, build, context }) => {
    await open(page, build, CARTS + "Text.\n\n".repeat(30));
    const device = await context.newCDPSession(page);
    const swipe = async ({ x, y }, across, down) => {
      for (let step = 0; step <= 6; step++) {
        const touchPoints = [{ x: x + (across * step) / 6, y: y + (down * step) / 6 }];
        await device.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe(await centre(page.getByRole("slider", { name: "velocity of body 1" })), 40, -40);
    expect(Number(await box(page, "u1").inputValue())).toBeGreaterThan(6);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipe({ x: 40, y: (await centre(page.locator(".widget-stage").first())).y + 30 }, 0, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
  });
});

test("labels keep apart and inside the scene at the ends of every range", async ({ page, build }) => {
  await open(page, build, ["collision-1d", "collision-2d", "rod-impact", "vector-lab"].map((name) => directive(name, { hide: "outcome" })).join(""));
  for (const panel of await page.locator("details:has(.widget-scene) > summary").all()) await panel.click();
  for (const width of [360, 1400]) {
    await page.setViewportSize({ width, height: 800 });
    const faults = await page.evaluate(() => {
      const faults = [];
      for (const widget of document.querySelectorAll("[data-widget]")) {
        const sliders = [...widget.querySelectorAll("input[type=range]")].filter((it) => !it.closest(".widget-rate"));
        for (let corner = 0; corner < 2 ** sliders.length; corner++) {
          sliders.forEach((slider, bit) => {
            slider.value = corner & (1 << bit) ? slider.max : slider.min;
            slider.dispatchEvent(new Event("input", { bubbles: true }));
          });
          for (const scene of widget.querySelectorAll(".widget-scene")) {
            const frame = scene.getBoundingClientRect();
            const labels = [...scene.querySelectorAll(".label")].map((it) => Object.assign(it.getBoundingClientRect(), { text: it.textContent }));
            for (const [index, a] of labels.entries()) {
              // A text's box holds some leading above and below its letters.
              const slack = a.height / 5;
              const isOut = a.left < frame.left || a.right > frame.right || a.top + slack < frame.top || a.bottom - slack > frame.bottom;
              const isHit = labels.slice(0, index).some((b) => a.left < b.right && b.left < a.right && a.top + slack < b.bottom && b.top < a.bottom - slack);
              if (isOut || isHit) faults.push(`${widget.id} ${corner} ${a.text}`);
            }
          }
        }
      }
      return faults;
    });
    expect(faults).toEqual([]);
  }
});

test("if the wasm fails to load, the picture stays and says so", async ({ page, build, allowErrors }) => {
  allowErrors(/\.wasm/);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto((await build({ "content/a.md": CARTS })).url("a.html"));
  await expect(page.getByText("still picture")).toBeVisible();
  await expect(page.locator("#w svg").first()).toBeVisible();
});

test("what is typed before the wasm arrives is taken up", async ({ page, build }) => {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  await page.route("**/*.wasm", (route) => promise.then(() => route.continue()));
  await page.goto((await build({ "content/a.md": CARTS })).url("a.html"));
  await box(page, "e").fill("0");
  resolve();
  await expect(page.locator("[data-reading=v1]")).toHaveText("1.00 m/s");
});

test("a change of frame redraws the picture and leaves the readings, and the working follows the controls", async ({ page, build }) => {
  await open(page, build, directive("collision-1d", { open: "frames working" }));
  await button(page, "Centre of mass").click();
  await expect(page.locator(".widget-show .label", { hasText: "u1" })).toHaveText("u1 = 3.00 m/s");
  await expect(page.locator("[data-panel=frames] .current td")).toHaveText(["0", "9.6", "5.4", "15.0"]);
  await expect(page.locator("[data-reading=v1]")).toHaveText("−1.40 m/s");
  await box(page, "m1").fill("6");
  await expect(page.locator(".widget-working li").first()).toContainText("6×36+3=2.00 kg");
});
