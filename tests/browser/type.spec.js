// The fonts that come with carom: where they are used, and what they may not cost a reader.

import { expect, test } from "./harness.js";
import { directive, visit } from "./widget-page.js";

const LESSON = `# Impulse\n\nWords.\n\nΟρμή Импульс\n\n$1.2$\n\n$v$\n\n${directive("vector-lab")}`;
const isTextFont = (url) => /source-.*\.woff2$/.test(url);

/** The families that the browser really drew an element's own text in. */
async function drawnIn(page, selector) {
  await page.evaluate(() => document.fonts.ready);
  const session = await page.context().newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const { root } = await session.send("DOM.getDocument");
  const { nodeId } = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector });
  const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
  return [...new Set(fonts.map((font) => font.familyName.match(/^Source S\w+|.*/)[0]))];
}

/** Fixes how long the page believes that its stylesheet took, whatever else this machine is doing. */
const stylesheetTakes = (page, duration) =>
  page.addInitScript((duration) => (performance.getEntriesByName = () => [{ duration }]), duration);

test("text, interface and a formula's digits use the bundled fonts, from a host and from disk", async ({ page, build }) => {
  const site = await build({ "content/a.md": LESSON });
  await stylesheetTakes(page, 0);
  for (const address of [site.url("a.html"), site.fileUrl("a.html")]) {
    await visit(page, address);
    for (const selector of ["article h1", "article > p:nth-of-type(2)", "article > p:nth-of-type(3)", ".katex-html .mord"]) {
      expect(await drawnIn(page, selector), selector).toEqual(["Source Serif"]);
    }
    expect(await drawnIn(page, ".nav-heading")).toEqual(["Source Sans"]);
    expect(await drawnIn(page, ".katex-html .mathnormal")).toEqual(["KaTeX_Math"]);
  }
  for (const name of ["source-serif-4", "source-sans-3"]) {
    expect(site.read(`_carom/${name}-license.txt`)).toContain("SIL Open Font License");
  }
});

test("a course that names other fonts fetches none of these", async ({ page, build }) => {
  const css = ":root { --font-text: serif; --font-ui: sans-serif; --font-math: KaTeX_Main }";
  const site = await build({ "content/a.md": LESSON, "templates/styles/99-own.css": css });
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await stylesheetTakes(page, 0);
  await visit(page, site.url("a.html"));
  await page.evaluate(() => document.fonts.ready);
  expect(fetched.filter(isTextFont)).toEqual([]);
});

test("on a slow connection the widget comes first, and the text never changes font", async ({ page, build }) => {
  const site = await build({ "content/a.md": LESSON });
  await page.route("**/*.css", (route) => setTimeout(() => route.continue(), 400));
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const forNextPage = page.waitForResponse(/source-serif-4-latin-400-normal/);
  await visit(page, site.url("a.html"));
  await forNextPage;
  const wasm = fetched.findIndex((url) => url.endsWith(".wasm"));
  expect(wasm).toBeGreaterThan(0);
  expect(fetched.findIndex(isTextFont)).toBeGreaterThan(wasm);
  expect(await drawnIn(page, "article h1")).not.toContain("Source Serif");
});
