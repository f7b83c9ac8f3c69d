import { expect, expectAccessible, test } from "./harness.js";
import { box, button, centre, directive } from "./widget-page.js";

const LESSON = `---
title: Carts
slides: true
---

## Steps

::: {.incremental}
- one
- two
:::

. . .

three

:::{notes}
Ask the hall.
:::

## Simulator

${directive("collision-1d", { id: "carts" })}
## Question

::::{question}
:answer: 2 m/s
How fast? See @eq-p, or [a heavy cart](?carts.m1=7#carts).

:::{hint}
${"A long hint.\n\n".repeat(7)}:::
::::

## Long

${"A paragraph.\n\n".repeat(60)}The end.

---

$$p = m v$$ {#eq-p}
`;
const COURSE = { "content/a.md": LESSON };
const SLIDES = "a.slides.html";

const current = (page) => page.locator("[data-slide=current]");
const expectSlide = (page, number) => expect(page.locator(".slide-counter")).toHaveText(new RegExp(`^${number} /`));
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const scale = (page) => current(page).locator("article").evaluate((it) => it.getBoundingClientRect().width / it.offsetWidth);
const fits = (page) =>
  current(page).evaluate((it) => it.querySelector("article").lastElementChild.getBoundingClientRect().bottom <= it.getBoundingClientRect().bottom);

async function open(page, build, place = "", flags = []) {
  const site = await build(COURSE, flags);
  await page.goto(site.fileUrl(SLIDES + place));
  return site;
}

test("keys go through steps and slides, and the address keeps the place without filling the history", async ({ page, build }) => {
  await open(page, build);
  const visits = await page.evaluate(() => history.length);
  await press(page, "ArrowRight", "Space");
  await expect(page.getByText("one", { exact: true })).toBeVisible();
  await expect(page.getByText("two")).toBeHidden();
  await page.reload();
  await press(page, "PageDown");
  await expect(page.getByText("two")).toBeVisible();
  await expect(page.getByText("three")).toBeHidden();
  await press(page, "PageDown", "PageDown");
  await expect(page).toHaveURL(/#simulator$/);
  await press(page, "PageUp");
  await expect(page.getByText("three")).toBeVisible();
  await press(page, "End");
  await page.reload();
  await expectSlide(page, 6);
  await press(page, "b");
  await expect(page.locator("html")).toHaveAttribute("data-blank");
  await press(page, "PageUp");
  await expect(page.locator("html")).not.toHaveAttribute("data-blank");
  await expectSlide(page, 6);
  await press(page, "Home", "f");
  await expectSlide(page, 1);
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  expect(await page.evaluate(() => history.length)).toBe(visits);
});

test("fragments follow their index and effect, and a footnote waits at the foot for its mark", async ({ page, build }) => {
  const fragment = (attributes, text) => `::: {.fragment ${attributes}}\n${text}\n:::\n\n`;
  const steps = fragment("fragment-index=2", "Second[^n]") + fragment("fragment-index=1", "First") + fragment(".fade-out", "Goes");
  const site = await build({ "content/a.md": `---\nslides: true\n---\n# T\n\n## A\n\n${steps}[^n]: Small print` });
  await page.goto(site.fileUrl(`${SLIDES}#a`));
  for (const shown of [["Goes"], ["First", "Goes"], ["Second", "First", "Goes", "Small print"], ["Second", "First", "Small print"]]) {
    await expect(current(page).locator("p:visible")).toHaveText(shown.map((text) => new RegExp(text)));
    await press(page, "ArrowRight");
  }
  expect((await page.getByText("Small print").boundingBox()).y).toBeGreaterThan(0.75 * page.viewportSize().height);
  await expectAccessible(page, { rules: { "page-has-heading-one": { enabled: false } } });
});

test("a simulator with an open panel fits a small projector", async ({ page, build }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const widget = directive("collision-1d", { open: "contact", lock: "m1 m2 u1 u2", hide: "cm momentum energy working frames readings playback" });
  const site = await build({ "content/a.md": `---\nslides: true\n---\n# T\n\n## A\n\n${widget}` });
  await page.goto(site.fileUrl(`${SLIDES}#a`));
  await expect(page.locator("[data-widget]")).toHaveAttribute("data-state", "live");
  await expect.poll(() => fits(page)).toBe(true);
  expect(await scale(page)).toBeGreaterThan(0.9);
});

test("an answer box and a slider keep their keys, but not the clicker's", async ({ page, build }) => {
  await open(page, build, "#simulator");
  const widget = page.locator("[data-widget][data-state=live]");
  await widget.locator(".widget-control input[type=range]").first().focus();
  const before = await box(widget, "m1").inputValue();
  await press(page, "ArrowRight");
  await expect(box(widget, "m1")).not.toHaveValue(before);
  const after = await box(widget, "m1").inputValue();
  await press(page, "PageDown");
  await expectSlide(page, 4);
  await expect(box(widget, "m1")).toHaveValue(after);
  await box(page, "answer").pressSequentially("2.0 m/s");
  await press(page, "Home", "ArrowLeft", "Enter");
  await expect(page.locator("[data-question]")).toHaveAttribute("data-verdict", "right");
  await expectSlide(page, 4);
  await press(page, "Escape", "ArrowRight");
  await expectSlide(page, 5);
});

test("references and widgets' links go to their slide, and Back returns", async ({ page, build }) => {
  await open(page, build, "#question");
  await page.locator("a.reference").click();
  await expectSlide(page, 6);
  await page.goBack();
  await page.getByRole("link", { name: "a heavy cart" }).click();
  await expectSlide(page, 3);
  await expect(box(page, "m1")).toHaveValue("7");
  await press(page, "PageDown");
  await expect(page).toHaveURL(/\?carts\.m1=7#question$/);
});

test("a simulator runs only while its slide is shown", async ({ page, build }) => {
  await open(page, build, "#simulator");
  await expect(page.locator("[data-icon=pause]")).toHaveCount(1);
  await press(page, "PageDown");
  await expect(page.locator("[data-icon=pause]")).toHaveCount(0, { timeout: 1000 });
});

test("a handle follows the pointer on a scaled slide", async ({ page, build }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, build, "#simulator");
  await expect(page.locator("[data-widget]")).toHaveAttribute("data-state", "live");
  await page.evaluate(() => document.fonts.ready);
  expect(await scale(page)).toBeGreaterThan(1.3);
  const handle = page.locator(".widget-handle").first();
  const { x, y } = await centre(handle);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 60, y, { steps: 3 });
  await expect.poll(async () => Math.abs((await centre(handle)).x - (x - 60))).toBeLessThan(10);
  await page.mouse.up();
  await expectSlide(page, 3);
});

test("content shrinks as it unfolds, and scrolls once it would be too small", async ({ page, build }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open(page, build, "#question");
  const folded = await scale(page);
  await page.locator(".callout-hint summary").click();
  await expect.poll(() => scale(page)).toBeLessThan(0.9 * folded);
  expect(await fits(page)).toBe(true);
  await page.locator(".callout-hint summary").click();
  await expect.poll(() => scale(page)).toBeCloseTo(folded, 1);
  await press(page, "PageDown");
  expect(await scale(page)).toBeGreaterThanOrEqual(0.8);
  await expect(page.getByText("The end.")).not.toBeInViewport();
  await expect(async () => {
    await press(page, "PageDown");
    await expect(page.getByText("The end.")).toBeInViewport({ ratio: 0.99, timeout: 100 });
  }).toPass({ intervals: [0] });
});

test("the presenter's view has the notes, and each window moves the other, from disk", async ({ page, build }) => {
  await open(page, build, "", ["--notes"]);
  const [presenter] = await Promise.all([page.waitForEvent("popup"), press(page, "s")]);
  await expect(presenter.locator("[data-slide=next]")).toContainText("Steps");
  await press(page, "ArrowRight");
  await expect(presenter.getByText("Ask the hall.")).toBeVisible();
  await expect(page.getByText("Ask the hall.")).toHaveCount(0);
  await expect(presenter.locator(".presenter-timer")).not.toHaveText("0:00");
  await expectAccessible(presenter, { rules: { "color-contrast": { enabled: false }, "page-has-heading-one": { enabled: false } } });
  await press(presenter, "End");
  await expectSlide(page, 6);
  await page.reload();
  await press(page, "Home");
  await expectSlide(presenter, 1);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true });

  test("swipes and buttons move, but a drag of a handle does not", async ({ page, build }) => {
    await open(page, build, "#simulator");
    const screen = await page.context().newCDPSession(page);
    const swipe = async (locator, across) => {
      const { x, y } = await centre(locator);
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + across, y }] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe(page.locator(".widget-handle").first(), -60);
    await expectSlide(page, 3);
    await swipe(page.locator(".widget-story"), -120);
    await expectSlide(page, 4);
    await expectAccessible(page, { rules: { "page-has-heading-one": { enabled: false } } });
    await button(page, "Next").click();
    await expect(page.locator(".slide-status")).toHaveText("Slide 5 of 6");
  });
});

test("each slide prints on one landscape page, whole", async ({ page, build }) => {
  await open(page, build, "", ["--notes"]);
  await expectAccessible(page);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  expect(sizes.map(([, width, height]) => Number(width) > Number(height))).toEqual(Array(6).fill(true));
  await expect(page.locator("[data-slide]:visible")).toHaveCount(1);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("three")).toBeVisible();
  const [slide, end] = [await page.locator("[data-slide]").nth(4).boundingBox(), await page.getByText("The end.").boundingBox()];
  expect(end.y + end.height).toBeLessThan(slide.y + slide.height);
});

test("the preview stays on a slide when another is added above it", async ({ page, serve }) => {
  const preview = await serve(COURSE);
  await page.goto(preview.url(`${SLIDES}#question`));
  await expectSlide(page, 4);
  preview.write("content/a.md", LESSON.replace("## Steps", "## New\n\nText\n\n## Steps").replace("How fast", "How slow"));
  await expectSlide(page, 5);
  await expect(page.getByText("How slow")).toBeVisible();
  await expect(page.locator("[data-slide]:visible")).toHaveCount(1);
});

test.describe("with no scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the slides are one document", async ({ page, build }) => {
    await open(page, build, "", ["--notes"]);
    await expect(page.locator("[data-slide]:visible")).toHaveCount(6);
    await expect(page.getByText("three")).toBeVisible();
    await expect(page.getByText("Ask the hall.")).toHaveCount(0);
    await expect(page.locator(".slide-controls button:visible")).toHaveCount(0);
  });
});
