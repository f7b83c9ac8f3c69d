// Every typed answer of the bundled course, worked out here from the question's words, as a student would.

import { expect, test } from "./harness.js";
import { answer } from "./question-page.js";
import { visit } from "./widget-page.js";

test.use({ reducedMotion: "reduce" });

const { sqrt, atan2, cos, sin, hypot, PI } = Math;
const DEGREE = PI / 180;
const G = 9.8;
const SWING = sqrt(2 * G * 0.2);
const BULLET = (2 * SWING) / 0.01;

/** For each question, its parts in order: a value and a unit, or a formula. */
const ANSWERS = {
  "conservation-laws.html": {
    couple: [[(4 * 3 - 2 * 3) / 6, "m/s"]],
    ball: [[0.15 * 7, "kg m/s"]],
    boat: [[(3 * 120) / 180, "m"]],
    "any-carts": ["m1u/(m1+m2)"],
  },
  "restitution.html": {
    measure: [[2 / 4, ""]],
    drop: [[sqrt(1.28 / 2), ""]],
    bat: [[0.5 * 50 + 20, "m/s"]],
    zero: [[12 / 4, "m/s"]],
    "passed-on": ["½u(1+e)"],
  },
  "reduced-mass.html": {
    half: [[sqrt(0.5), ""]],
    most: [[(0.75 * 4 ** 2) / 2, "J"]],
    cars: [[(1000 * (50 / 3.6) ** 2) / 2, "J"]],
    faster: [[40 * 1.5 ** 2, "kJ"]],
    fraction: ["1 - m_1/(m_1 + m_2)"],
  },
  "collisions-in-a-plane.html": {
    arrows: [[hypot(3, 4) / 2, "m/s"]],
    slide: [[5 * 0.6, "m/s"]],
    angle: [[(atan2(1.8, 2.6) + atan2(1.8, 2.4)) / DEGREE, "°"]],
    cushion: ["u√(e²cos²θ + sin²θ)"],
  },
  "resolving-an-impulse.html": {
    left: [[4 * cos(210 * DEGREE), "N s"]],
    vertical: [[2 * sin(30 * DEGREE), "N s"]],
    direction: [[atan2(4, -3) / DEGREE, "°"]],
    door: [[0.8 * 3 * sin(150 * DEGREE), "N m s"]],
    upright: [[-0.5 * 2, "N m s"]],
    leaning: ["-Jh cos theta"],
  },
  "angular-impulse.html": {
    halfway: [[(1.4 * 2) / (1 / 2 + 0.3 ** 2 / 0.24), "N s"]],
    orbital: [[2 * 0.3 * 2, "kg m^2/s"]],
    "left-end": [[1.5 * 0.25 * 3, "N s"]],
    "any-offset": ["m/(1 + 12a^2/l^2)"],
  },
  "common-mistakes.html": {
    lighter: [[((3 - 0.5 * 5) * 4) / 8, "m/s"]],
    "both-left": [[-4, "m/s"]],
    dead: [[-1 + 0.25, "m/s"]],
    signs: ["mu(1+e)"],
  },
  "problems.html": {
    shunting: [[12_000 * 2, "N s"]],
    pendulum: [[SWING, "m/s"], [BULLET, "m/s"], [(0.01 * BULLET ** 2) / 2 - 2 * G * 0.2, "J"]],
    neutron: [[48 / 169, ""]],
    stack: [[sqrt(2 * G), "m/s"], [3 * sqrt(2 * G), "m/s"], [9, "m"]],
    slant: [[hypot(4, 6), "m/s"]],
    junction: [[25, "m/s"], [600, "kg"], [187.5, "kJ"]],
    "dead-centre": [[1.2 * sqrt(0.5 / 12), "m"]],
  },
  "many-bodies.html": {
    slip: [[1.5 * 0.2 * 3, "N s"], [6 - 0.2 * 1.5 * 3, "m/s"]],
    backspin: ["2w/r"],
    "mean-speed": [[0.5 * sqrt(PI / 4), "m/s"]],
  },
  "inside-an-impact.html": {
    deepest: ["u√(m/2k)"],
    ratio: [[8 / (2 * sqrt(400)), ""], [Math.exp((-PI * 0.2) / sqrt(0.96)), ""]],
    listening: [[8 / 10, ""]],
  },
  "homework.html": {
    wall: [[0.06 * 34, "N s"], [(0.06 * 34) / 0.005, "N"]],
    "head-on": [[1.6 * (8 / 6) * 4, "N s"], [(2 - 0.6 * 4 * 4) / 6, "m/s"], [((8 / 6) * 0.64 * 16) / 2, "J"]],
    buffer: ["mu/√(k(m+M))"],
    glancing: [[3.6 * cos(35 * DEGREE), "m/s"], [hypot(0.4 * cos(35 * DEGREE), 4 * sin(35 * DEGREE)), "m/s"]],
    tap: [[(0.3 * 1.2) / 0.096, "rad/s"], [1.5 - 3.75 * 0.6, "m/s"]],
  },
};

for (const [lesson, questions] of Object.entries(ANSWERS)) {
  test(`${lesson} takes each right answer at two and at three figures`, async ({ page, bundled }) => {
    await visit(page, bundled.url(lesson));
    const typed = page.locator("[data-question]:has(input[type=text])");
    expect(await typed.evaluateAll((roots) => roots.map(({ id }) => id))).toEqual(Object.keys(questions));
    for (const [id, parts] of Object.entries(questions)) {
      for (const [index, right] of parts.entries()) {
        const root = parts.length > 1 ? page.locator(`#${id} [data-part]`).nth(index) : page.locator(`#${id}`);
        const texts = Array.isArray(right) ? [2, 3].map((figures) => `${right[0].toPrecision(figures)} ${right[1]}`) : [right];
        for (const text of texts) expect(await answer(root, text), `${id}: ${text}`).toBe("right");
      }
    }
  });
}

test("the table has every lesson that takes a typed answer", ({ bundled }) => {
  const asks = (name) => /^[a-z-]+\.html$/.test(name) && name !== "print.html" && bundled.read(name).includes("question-entry");
  expect(bundled.pages.filter(asks)).toEqual(Object.keys(ANSWERS).sort());
});
