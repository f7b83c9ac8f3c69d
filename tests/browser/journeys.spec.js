// What a student does most, in Firefox and in WebKit, over HTTP and from disk. The other specs cover Chromium.

import { Key } from "selenium-webdriver";
import { test as base, buildCourse, expect } from "./harness.js";
import { BROWSER_NAMES, start } from "./other-browsers.js";
import { Tab, watchForErrors } from "./webdriver-page.js";
import { directive } from "./widget-page.js";

const FILLER = "Nothing much is said in this paragraph.\n\n".repeat(40);

const COURSE = {
  "content/index.md": "# Home\n\nWelcome.",
  "content/1-reading.md": String.raw`# Reading

The momentum is $p = m v$.

$$\frac{a}{b} = ${"x_1 + ".repeat(40)}y$$

| ${"heading | ".repeat(16)}
|${" --- |".repeat(16)}
| ${"1 | ".repeat(16)}

${directive("collision-2d")}${directive("rod-impact")}${directive("vector-lab")}${directive("plot", { x: "x = 0..2", y: "x^2" })}`,
  "content/2-carts.md": `# Carts\n\n${directive("collision-1d", { id: "carts", m1: 1, m2: 1, u1: 4, u2: 0, e: 0.5 })}It is {value}\`carts.v2\`.`,
  "content/3-motion.md": `# Motion

:::{widget} model
:id: ball
:time: t = 0..0.5 s
:start: y = 2 m; y' = 0 m/s
:rate: y'' = -8 m/s^2
:draw: ball at (0, y), radius 5 cm
:graph: y against t
:::

:::{widget} sandbox
:id: discs
:time: t = 0..0.5 s
:restitution: 1
:body: a = disc, mass 1 kg, radius 0.25 m, at (-1 m, 0), velocity (2 m/s, 0)
:body: b = disc, mass 1 kg, radius 0.25 m, at (0, 0)
:result: v = b_vx
:::
`,
  "content/4-guess.md": `# Guess\n\n${directive("collision-1d", { id: "guess", predict: "v1" })}It is {value}\`guess.v1\`.`,
  "content/5-questions.md": `# Questions

:::{question}
:id: speed
:answer: 5 m/s
How fast?
:::

:::{question}
:id: formula
:variables: m = 1..5 kg; v = 1..9 m/s
:answer: m * v^2 / 2
What is the kinetic energy?
:::
`,
  "content/6-far.md": `# Far\n\n${FILLER}## Bouncing {#bouncing}\n\nA trampoline gives back most of it.\n\n${FILLER}`,
  "content/7-talk.md": `---\ntitle: Talk\nslides: true\n---\n\n## Steps\n\n::: {.incremental}\n- one\n- two\n:::\n\n## Simulator\n\n${directive("collision-1d", { id: "shown" })}`,
};

const LAPTOP = { width: 1280, height: 1000 };
/** Each browser stops short of this, at the least that it allows. */
const NARROWEST = { width: 320, height: 1000 };

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its pattern. */
const test = base.extend({
  // The harness's watch would start Chromium. A `Tab` watches for errors itself.
  allowErrors: ({}, use) => use(null),

  course: [({}, use) => buildCourse(COURSE, (site) => use(watchForErrors(site))), { scope: "worker" }],
});

for (const name of BROWSER_NAMES) {
  test.describe(`in ${name}`, () => {
    let browser;
    let tab;

    // The system is dark, and the reading journey switches to light.
    test.beforeAll(async () => (browser = await start(name, { isDark: true })));
    test.afterAll(() => browser?.stop());

    test.beforeEach(async () => {
      tab = new Tab(browser.driver);
      await tab.resize(LAPTOP);
    });
    test.afterEach(async () => {
      await tab.leave();
      expect(browser.refused.splice(0), "requests to other machines").toEqual([]);
    });

    for (const [where, address] of [["over HTTP", "url"], ["from disk", "fileUrl"]]) {
      for (const journey of [read, drag, play, predict, answer, search, present]) {
        test(`${journey.name}, ${where}`, ({ course }) => journey(tab, course[address]));
      }
    }
  });
}

async function read(tab, url) {
  await tab.resize(NARROWEST);
  await tab.open(url("1-reading.html"));
  const fonts = () => tab.run(() => [...document.fonts].map(({ family, status }) => `${family.replaceAll('"', "")} ${status}`));
  await expect.poll(fonts).toEqual(expect.arrayContaining(["KaTeX_Main loaded", "KaTeX_Math loaded"]));
  // A stand-in is one of the system's fonts, which it may lack.
  expect((await fonts()).filter((font) => font.endsWith(" error") && !font.includes("stand-in"))).toEqual([]);
  expect((await tab.bounds(".katex-display .frac-line")).width).toBeGreaterThan(5);

  for (const widget of ["collision-2d", "rod-impact", "vector-lab", "plot"]) {
    await tab.wake(`[data-widget=${widget}]`);
    expect((await tab.bounds(`[data-widget=${widget}] [data-scene]`)).height, widget).toBeGreaterThan(100);
  }
  expect(await tab.run(() => document.documentElement.scrollWidth - document.documentElement.clientWidth)).toBe(0);

  const ink = () => tab.run(() => Number(getComputedStyle(document.querySelector("h1")).color.match(/\d+/)[0]));
  expect(await ink()).toBeGreaterThan(180);
  await tab.click(".scheme-button");
  await expect.poll(ink).toBeLessThan(80);
  await tab.click(".scheme-button");
  await expect.poll(ink).toBeGreaterThan(180);

  await tab.follow("a[rel=next]");
  expect(await tab.texts("h1")).toEqual(["Carts"]);
  await tab.click(".sidebar-button");
  await expect.poll(async () => (await tab.bounds("#carom-sidebar")).left).toBe(0);
  await tab.follow("#carom-sidebar a[href$='far.html']");
  expect(await tab.texts("h1")).toEqual(["Far"]);
}

async function drag(tab, url) {
  await tab.open(url("2-carts.html"));
  await tab.wake("#carts");
  await tab.drag("[role=slider][aria-label$='velocity of body 1']", -30, 0);
  await expect.poll(() => tab.value("[name=u1]")).toBeLessThan(4);
  await tab.drag("[type=range][aria-label=Restitution]", 30, 0);
  await expect.poll(() => tab.value("[name=e]")).toBeGreaterThan(0.55);

  const after = ((await tab.value("[name=u1]")) * (1 + (await tab.value("[name=e]")))) / 2;
  expect(await tab.value("[data-reading=v2]")).toBeCloseTo(after, 9);
  expect(Math.abs(parseFloat(await tab.texts("[data-value-of]")) - after)).toBeLessThan(0.006);
}

async function play(tab, url) {
  await tab.open(url("3-motion.html"));
  for (const [widget, reading, atTheEnd] of [["#ball", "y", 1], ["#discs", "v", 2]]) {
    await tab.wake(widget);
    await tab.click(`${widget} [data-icon=restart]`);
    const time = () => tab.value(`${widget} [name=t]`);
    await expect.poll(time).toBeGreaterThan(0);
    await tab.type(`${widget} [type=range][aria-label=Time]`, Key.END);
    await expect.poll(time).toBe(0.5);
    expect(await tab.value(`${widget} [data-reading=${reading}]`)).toBeCloseTo(atTheEnd, 6);
  }
}

async function predict(tab, url) {
  await tab.open(url("4-guess.html"));
  await tab.wake("#guess");
  expect(String(await tab.texts("article"))).not.toContain("1.40");
  await tab.type(".widget-guess input", "-1.4", Key.ENTER);
  await expect.poll(() => tab.texts(".widget-verdict")).toEqual([expect.stringContaining("Well predicted")]);
  await expect.poll(() => tab.texts("[data-value-of]")).toEqual(["−1.40 m/s"]);
}

async function answer(tab, url) {
  const ticked = () => tab.run(() => [...document.querySelectorAll("[data-question] .progress-mark")].map((it) => it.closest("[data-question]").id));
  await tab.open(url("5-questions.html"));
  await tab.wake("#speed");
  await tab.type("#speed [name=answer]", "4", Key.ENTER);
  await tab.find("#speed[data-verdict]");
  expect(await ticked()).toEqual([]);
  await tab.type("#speed [name=answer]", Key.BACK_SPACE, "18 km/h", Key.ENTER);
  await tab.find("#speed[data-verdict=right]");

  await tab.wake("#formula");
  await tab.type("#formula [name=answer]", "0.5 v v m");
  for (const formula of ["#formula label math", "#formula .question-reading math"]) {
    await expect.poll(async () => (await tab.bounds(formula)).width, formula).toBeGreaterThan(5);
  }
  await tab.click("#formula [type=submit]");
  await tab.find("#formula[data-verdict=right]");

  await tab.reload();
  await expect.poll(ticked).toEqual(["speed", "formula"]);
  await tab.click(".progress-reset");
  await expect.poll(ticked).toEqual([]);
}

async function search(tab, url) {
  await tab.open(url("index.html"));
  await tab.click(".search-button");
  await tab.type("input[type=search]", "trampoline");
  await expect.poll(() => tab.texts("a[data-search-result] mark")).toEqual(["trampoline"]);
  await tab.follow("a[data-search-result]");
  expect(await tab.texts("h1")).toEqual(["Far"]);
  await expect.poll(() => tab.isInView("#bouncing + p")).toBe(true);
}

async function present(tab, url) {
  await tab.open(url("7-talk.slides.html"));
  for (const shown of [[], ["one"], ["one", "two"]]) {
    await tab.press(Key.ARROW_RIGHT);
    await expect.poll(() => tab.texts("[data-slide=current] :is(h2, li)")).toEqual(["Steps", ...shown]);
  }
  await tab.press(Key.ARROW_RIGHT);
  await tab.find("[data-slide=current] #shown[data-state=live]");
  await expect.poll(async () => (await tab.bounds("#shown")).bottom).toBeLessThanOrEqual(await tab.run(() => innerHeight));
  await tab.drag("[role=slider][aria-label$='velocity of body 1']", -30, 0);
  await expect.poll(() => tab.value("[name=u1]")).toBeLessThan(4);
}
