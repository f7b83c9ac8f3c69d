// The solver in the browser: the same bits as in the build, and an end to every run.

import { expect, test } from "./harness.js";
import { box, directive, open, reading } from "./widget-page.js";

// Chaos turns a difference in the last bit into one in the first figure.
const SENSITIVE = {
  "a double pendulum": {
    time: "t = 0..100",
    start: "a = k; b = 3; a' = 0; b' = 0",
    let: "c = cos(a - b); s = sin(a - b); f = -s * b'^2 - 2 * sin(a); h = s * a'^2 - sin(b)",
    rate: "a'' = (f - c * h) / (2 - c^2); b'' = (2 * h - c * f) / (2 - c^2)",
  },
  "a stiff Lorenz system": {
    time: "t = 0..20",
    start: "a = k; y = 1; z = 1; w = 0",
    rate: "a' = 10 * (y - a); y' = a * (28 - w) - y; z' = a * y - 8 / 3 * z; w' = 1e6 * (z - w)",
  },
  "a ball on a shaken table": {
    time: "t = 0..300",
    start: "a = 5 * k; a' = 0",
    rate: "a'' = -1",
    when: "a < 3 * sin(t) then a' = 3 * cos(t) - 0.8 * (a' - 3 * cos(t))",
  },
};

async function set(page, name, value) {
  await box(page, name).fill(value);
  await box(page, name).press("Enter");
}

for (const [name, equations] of Object.entries(SENSITIVE)) {
  test(`${name} ends in the browser just as it did in the build`, async ({ page, build }) => {
    const site = await open(page, build, directive("model", { given: "k = 1..3 at 2", ...equations, result: "last = a", autoplay: false }));
    const built = await page.evaluate((html) => {
      const cell = new DOMParser().parseFromString(html, "text/html").querySelector("[data-reading=last]");
      return Number(cell.getAttribute("data-value"));
    }, site.read("a.html"));
    await set(page, "k", "2.01");
    await expect.poll(() => reading(page, "last")).not.toBe(built);
    await set(page, "k", "2");
    await expect.poll(() => reading(page, "last")).toBe(built);
  });
}

const EXTREMES = {
  "grows without limit": { rate: "x'' = k * x^2 - x" },
  "has no value": { rate: "x'' = sqrt(1 - k * t)" },
  "take too long": { rate: "x'' = -(1 + 1e12 * k) * x" },
  "too many events": { when: "t > x then x = x + 1 / (1 + 1e9 * k)" },
};

for (const [reason, equations] of Object.entries(EXTREMES)) {
  test(`an extreme setting ends the run, and the page says "${reason}"`, async ({ page, build }) => {
    const model = { given: "k = 0..9 at 0", time: "t = 0..10", start: "x = 1; x' = 0", ...equations, graph: "x against t" };
    await open(page, build, directive("model", model));
    await set(page, "k", "9");
    await expect(page.locator("[data-widget]")).toContainText(reason);
    await set(page, "k", "0");
    await expect(page.locator("[data-widget]")).not.toContainText(reason);
  });
}
