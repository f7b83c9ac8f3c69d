// Details that show only when one looks closely: punctuation, logos, drawings, and the scheme after Back.

import { expect, test } from "./harness.js";

const svg = (width, height, inside) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${inside}</svg>`;

test("punctuation stays with its formula at every width, and a long formula still breaks", async ({ page, build }) => {
  const text = "Some words (so to say) come first ($a + b = c$), then “**$x$**”; and last $p_1 + p_2 + p_3 + p_4 + p_5 + p_6 + p_7 + p_8 = 0$.";
  await page.goto((await build({ "content/a.md": `# A\n\n${text}` })).url("a.html"));
  const { strays, overflows } = await page.locator("article p", { hasText: "Some words" }).evaluate(async (paragraph) => {
    await document.fonts.ready;
    const middle = (box) => (box.top + box.bottom) / 2;
    const texts = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
    const marks = [];
    while (texts.nextNode()) {
      if (texts.currentNode.parentElement.closest(".katex")) continue;
      for (const { index } of texts.currentNode.data.matchAll(/\($|“$|^[)”.]/g)) {
        marks.push(document.createRange());
        marks.at(-1).setStart(texts.currentNode, index);
        marks.at(-1).setEnd(texts.currentNode, index + 1);
      }
    }
    const [sum, letter, long] = [...paragraph.querySelectorAll(".katex")].map((it) => [...it.querySelectorAll(".katex-base")]);
    const pieces = [sum[0], sum.at(-1), letter[0], letter[0], long.at(-1)];
    const found = { strays: [], overflows: [] };
    for (let width = 120; width < 660; width += 2) {
      paragraph.style.width = `${width}px`;
      const isStray = (piece, at) => Math.abs(middle(piece.getBoundingClientRect()) - middle(marks[at].getBoundingClientRect())) > 12;
      if (pieces.some(isStray)) found.strays.push(width);
      if (long.some((piece) => piece.getBoundingClientRect().right > paragraph.getBoundingClientRect().right + 1)) found.overflows.push(width);
    }
    return found;
  });
  expect({ strays, overflows }).toEqual({ strays: [], overflows: [] });
});

test("a wide logo leaves room for the title on a phone", async ({ page, build }) => {
  const logo = svg(900, 60, '<rect width="900" height="60"/>');
  const site = await build({ "content/a.md": "# A", "content/course.toml": 'title = "Física 101"\nlogo = "logo.svg"', "content/logo.svg": logo });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(site.url("a.html"));
  expect(await page.locator(".course-title").evaluate((title) => title.scrollWidth - title.clientWidth)).toBe(0);
});

/** The grey, from 0 to 255, that the screen shows at the centre of an element and near its left edge. */
async function greys(page, element) {
  const shot = (await element.screenshot()).toString("base64");
  return page.evaluate(async (shot) => {
    const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${shot}`)).blob());
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    return [picture.width / 2, 2].map((x) => canvas.getImageData(x, picture.height / 2, 1, 1).data[1]);
  }, shot);
}

test("on a dark page a logo and a drawing stand on dimmed paper, unless the drawing has a dark form", async ({ page, build }) => {
  const drawing = svg(60, 60, '<style>@media (prefers-color-scheme: dark) { rect { fill: #eee } }</style><rect width="60" height="60"/>');
  const site = await build({
    "content/a.md": "# A\n\n![A block](plain.svg)\n\n![Both ways](d.svg)",
    "content/course.toml": 'logo = "d.svg"',
    "content/d.svg": drawing,
    "content/plain.svg": svg(60, 60, '<rect width="60" height="60"/>'),
  });
  await page.goto(site.url("a.html"));
  for (const darken of [() => page.emulateMedia({ colorScheme: "dark" }), () => page.emulateMedia({ colorScheme: "light" }).then(() => page.locator(".scheme-button").click())]) {
    await darken();
    expect((await greys(page, page.getByAltText("Both ways")))[0]).toBe(0xee);
    for (const picture of [page.locator(".logo"), page.getByAltText("A block")]) {
      const [ink, margin] = await greys(page, picture);
      expect(ink).toBeLessThan(30);
      expect(margin).toBeGreaterThan(170);
      expect(margin).toBeLessThan(215);
    }
  }
});

test("the reset button stands under the contents, with or without headings", async ({ page, build }) => {
  const question = ":::{question}\n:answer: 2 m\nHow far?\n:::\n";
  const site = await build({ "content/a.md": `# A\n\n${question}`, "content/b.md": "# B\n\n## One\n\n## Two" });
  await page.goto(site.url("a.html"));
  await page.locator("input[name=answer]").fill("2 m");
  await page.keyboard.press("Enter");
  await expect(page.locator(".progress-reset")).toBeVisible();
  await page.setViewportSize({ width: 1400, height: 800 });
  for (const name of ["a.html", "b.html"]) {
    await page.goto(site.url(name));
    const [list, button] = [await page.locator(".course-nav ol").boundingBox(), await page.locator(".progress-reset").boundingBox()];
    expect(button.x).toBeCloseTo(list.x, 0);
    expect(button.y - list.y - list.height).toBeLessThan(20);
  }
});

test("the scheme reaches another tab, and a page that Back brings back as it was left", async ({ page, context, build }) => {
  const site = await build({ "content/a.md": "# A" });
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(site.url("a.html"));
  await other.locator(".scheme-button").click();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");

  // Playwright turns the back-forward cache off, so this stands in for a change made while the page slept in it.
  await page.evaluate(() => {
    localStorage.setItem("carom:scheme", "");
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  await expect(page.locator(".scheme-button")).toHaveAttribute("aria-pressed", "false");
});
