// What reaches paper, read back from the PDF that the browser prints.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { CAROM, expect, test } from "./harness.js";
import { basicWords, basics, files, notebookWords, words } from "./wide-lesson.js";

const POINTS_PER_MM = 72 / 25.4;

/** Each page's text without its spaces, and whatever lies in the side margins. */
async function printed(page, url, { format = "A4", margin = 22 } = {}) {
  await page.goto(url);
  await page.evaluate(() => document.fonts.ready);
  const data = new Uint8Array(await page.pdf({ format, preferCSSPageSize: true }));
  const pdf = await getDocument({ data, verbosity: 0 }).promise;
  const pages = [];
  const outside = [];
  const edge = (margin - 1) * POINTS_PER_MM;
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const items = (await sheet.getTextContent()).items.filter(({ str }) => str.trim());
    const strays = items.filter(({ transform: [, , , , left], width }) => left < edge || left + width > sheet.view[2] - edge);
    outside.push(...strays.map(({ str }) => `page ${number}: ${str}`));
    pages.push(items.map(({ str }) => str).join("").normalize("NFKC").replace(/\s/g, ""));
  }
  return { pages, outside, text: pages.join("") };
}

function expectWhole({ text, outside }, wanted) {
  expect(wanted.filter((word) => !text.includes(word))).toEqual([]);
  expect(outside).toEqual([]);
}

for (const [width, format, colorScheme] of [[360, "A4", "dark"], [1280, "Letter", "light"]]) {
  test(`nothing is lost or cut on ${format}, from a ${colorScheme} screen of ${width} px`, async ({ page, build }) => {
    test.slow();
    const site = await build(files);
    await page.setViewportSize({ width, height: 700 });
    await page.emulateMedia({ colorScheme });
    const book = await printed(page, site.url("print.html"), { format });
    expectWhole(book, words);
    expect(book.text).not.toMatch(/Dragthehandle|Pressplay/);
    expect(book.pages.find((text) => text.includes("tallFirst"))).toMatch(/tallLast.*tallCaption/);
    book.pages.forEach((text, index) => expect(text).toMatch(new RegExp(`^${index + 1}|${index + 1}$`)));

    const lesson = await printed(page, site.url("a.html"), { format });
    expectWhole(lesson, words.filter((word) => !notebookWords.includes(word)));
  });
}

test("after printing, the page is as it was", async ({ page, build }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto((await build(files)).url("a.html"));
  await page.evaluate(() => document.fonts.ready);
  const heading = page.getByRole("heading", { name: "Long and tall" });
  await page.getByRole("heading", { name: "Inside other blocks" }).scrollIntoViewIfNeeded();
  const before = await heading.boundingBox();
  await page.pdf();
  expect(await heading.boundingBox()).toEqual(before);
  await expect(page.locator("[data-paper], [data-shrunk], [data-broken], article details[open]")).toHaveCount(0);
  await expect(page.getByText("Drag the handle.")).toBeVisible();
});

test("a widget stays whole, with its settings and results and none of its instructions", async ({ page, build }) => {
  const widget = (n) => `${"Some words.\n\n".repeat(3 + 4 * n)}## Heading${n}\n\n:::{widget} collision-1d\n:m1: 7.2${n}\nCaption${n}\n:::\n`;
  const asking = ":::{widget} collision-1d\n:predict: v1\n:::\n\n:::{question}\n:answer: 2 m\nHow far?\n:::";
  const site = await build({ "content/a.md": `# A\n\n${[1, 2, 3, 4].map(widget).join("\n")}\n${asking}` });
  for (const name of ["a.html", "print.html"]) {
    const { pages, text } = await printed(page, site.url(name));
    for (const n of [1, 2, 3, 4]) {
      const own = pages.find((text) => text.includes(`Caption${n}`));
      expect(own).toContain(`Heading${n}`);
      expect(own).toContain(`7.2${n}`);
      expect(own.match(/Cart2after/g)).toHaveLength(own.match(/Caption/g).length);
    }
    expect(text).toContain("Howfar?");
    expect(text).not.toMatch(/drag|typeyourguess|Check|Reset|Play/i);
  }
});

test("the bundled book keeps inside its margins, and tells nobody to drag", async ({ page, bundled }) => {
  test.slow();
  const { text, outside } = await printed(page, bundled.url("print.html"));
  expect(outside).toEqual([]);
  expect(text).toContain("Newton");
  expect(text.match(/Drag.{20}|dragthe.{20}|typeyourguess|Makeyourguess/g)).toBeNull();
});

test("wide things fit a sheet, which has no script", async ({ page, scratch }) => {
  const course = scratch.folder({ "content/a.md": `# A\n\n:::{question}\n:answer: 2\n${basics}\n:::\n` });
  const out = scratch.folder();
  execFileSync(CAROM, ["export", "sheets", course, "-o", out, "--versions", "1", "--quiet"]);
  expectWhole(await printed(page, `${pathToFileURL(out)}/version-1.html`, { margin: 18 }), basicWords);
});

test("wide things fit a printed slide", async ({ page, build }) => {
  const slides = basics.split("\n\n").map((block) => `## Slide\n\n${block}`);
  const site = await build({ "content/a.md": `---\nslides: true\n---\n# A\n\n${slides.join("\n\n")}\n` });
  const deck = site.pages.find((name) => name.includes("slides"));
  expectWhole(await printed(page, site.url(deck), { margin: 9 }), basicWords);
});

test.describe("with no scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("wide things still fit", async ({ page, build }) => {
    expectWhole(await printed(page, (await build({ "content/a.md": `# A\n\n${basics}\n` })).url("a.html")), basicWords);
  });
});
