// The live preview, as an author sees it: save a file, and the open page follows.

import { expect, expectAccessible, test } from "./harness.js";

const LESSON = "content/a.md";
const PROSE = Array.from({ length: 40 }, (_, n) => `Paragraph ${n} has $p_{${n}} = mv$.`).join("\n\n");
const carts = (options = "", caption = "Two carts.") =>
  `# Carts\n\n:::{widget} collision-1d\n:id: carts\n${options}\n${caption}\n:::\n\nIt leaves at {value}\`carts.v1\`.\n`;

/** Opens a lesson, and marks the window so that a reload can be told from a patch. */
async function open(page, serve, lesson, others = {}) {
  const preview = await serve({ [LESSON]: lesson, ...others });
  await page.goto(preview.url("a.html"));
  await page.evaluate(() => document.fonts.ready.then(() => (window.isFirstLoad = true)));
  return preview;
}

const wasReloaded = (page) => page.evaluate(() => !window.isFirstLoad);
const problems = (page) => page.locator("#carom-problems");

/** Runs `probe` before each frame from now on, and gives a function that lists its different answers. */
async function watchFrames(page, probe) {
  await page.evaluate(`window.answers = new Set(); (function look() { answers.add((${probe})()); requestAnimationFrame(look); })()`);
  return () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done([...window.answers]))));
}

async function liveWidget(page) {
  const widget = page.locator("#carts");
  await widget.scrollIntoViewIfNeeded();
  await expect(widget).toHaveAttribute("data-state", "live");
  return widget;
}

test("a saved edit appears in place, and nothing else on the screen moves", async ({ page, serve }) => {
  const preview = await open(page, serve, `# A\n\n${PROSE}`);
  await page.getByText("Paragraph 20 ").evaluate((paragraph) => {
    paragraph.scrollIntoView({ behavior: "instant", block: "center" });
    window.watched = paragraph;
  });
  const places = await watchFrames(page, () => window.watched.getBoundingClientRect().top);

  preview.write(LESSON, `# A\n\n${PROSE.replace("Paragraph 21 has", "An edit gives $\\sqrt{2}$ and")}`);
  await expect(page.getByText("An edit gives").locator(".katex")).toHaveCount(2);
  // Text that comes in above the screen must not push the reader's place down.
  preview.write(LESSON, `# A\n\nA new opening.\n\n$$E = \\frac{p^2}{2m}$$\n\n${PROSE}`);
  await expect(page.getByText("A new opening.")).toBeAttached();

  // The browser scrolls by whole pixels.
  const tops = await places();
  expect(Math.max(...tops) - Math.min(...tops)).toBeLessThanOrEqual(1);
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await wasReloaded(page)).toBe(false);
});

test("a changed stylesheet takes over with no unstyled frame", async ({ page, serve }) => {
  const preview = await open(page, serve, "# A\n\nText.");
  const widths = await watchFrames(page, () => document.querySelector("article").offsetWidth);
  preview.write("templates/styles/99-own.css", "article p { color: rgb(1, 2, 3) }");
  await expect(page.getByText("Text.")).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(page.locator("link[rel=stylesheet]")).toHaveCount(1);
  expect(await widths()).toHaveLength(1);
  expect(await wasReloaded(page)).toBe(false);
});

test("a block stays as the reader left it, even when its own text changes", async ({ page, serve }) => {
  const folded = (title, text) => `> [!note]- ${title}\n> ${text}\n\n`;
  const preview = await open(page, serve, `# A\n\n${folded("One", "First.")}${folded("Two", "Second.")}`);
  await page.getByText("Two", { exact: true }).click();

  preview.write(LESSON, `# A\n\n${folded("Zero", "New.")}${folded("One", "First.")}${folded("Two", "Second, edited.")}`);
  await expect(page.getByText("Second, edited.")).toBeVisible();
  await expect(page.locator("article details[open]")).toHaveCount(1);
});

test("an open search keeps its query and focus, and finds the new text", async ({ page, serve }) => {
  const preview = await open(page, serve, "# A\n\nA pendulum swings.");
  await page.keyboard.press("/");
  await page.keyboard.type("pendulum");
  await expect(page.locator("a[data-search-result]")).toContainText("swings");

  preview.write(LESSON, "# Renamed\n\nA pendulum rests.");
  await expect(page.locator("a[data-search-result]")).toContainText("rests");
  await expect(page.locator("dialog.search:modal input")).toBeFocused();
  await expect(page.locator("dialog.search input")).toHaveValue("pendulum");
});

test("a widget keeps the reader's settings, but for one that the author has just changed", async ({ page, serve }) => {
  const preview = await open(page, serve, carts(":m1: 1\n:m2: 1\n:u1: 2\n:u2: 0"));
  const widget = await liveWidget(page);
  const [restitution, velocity] = [widget.locator("input[name=e]"), widget.locator("[data-reading=v1]")];
  await restitution.fill("0");
  await widget.locator("input[name=m2]").fill("2");

  preview.write(LESSON, `${carts(":m1: 1\n:m2: 1\n:u1: 2\n:u2: 0")}\nMore prose.`);
  await expect(page.getByText("More prose.")).toBeVisible();
  await expect(velocity).toHaveAttribute("data-value", /^0\.666/);

  preview.write(LESSON, carts(":m1: 1\n:m2: 3\n:u1: 2\n:u2: 0", "A new caption."));
  await expect(widget).toContainText("A new caption.");
  await expect(velocity).toHaveAttribute("data-value", "0.5");
  await expect(restitution).toHaveValue("0");
  await expect(page.getByText("It leaves at")).toContainText("0.5");
  expect(await wasReloaded(page)).toBe(false);
});

test("a value in edited prose shows the reader's settings", async ({ page, serve }) => {
  const lesson = carts(":m1: 1\n:m2: 3\n:u1: 2\n:u2: 0");
  const preview = await open(page, serve, lesson);
  await (await liveWidget(page)).locator("input[name=e]").fill("0");
  preview.write(LESSON, `${lesson}\nThe other moves at {value}\`carts.v2\`.`);
  await expect(page.getByText("The other moves at")).toContainText("0.5");
});

test("the first widget of a page comes alive", async ({ page, serve }) => {
  const preview = await open(page, serve, "# Carts");
  preview.write(LESSON, carts());
  await liveWidget(page);
  expect(await wasReloaded(page)).toBe(false);
});

test("an error shows as text, with its place, and clears when mended", async ({ page, serve }) => {
  const preview = await open(page, serve, "# A\n\n$x$");
  preview.write(LESSON, "# A\n\n$\\frca{1}{2}$ `<img src=gone>`");
  await expect(problems(page).getByText("content/a.md:3:2")).toBeVisible();
  await expect(problems(page)).toContainText("did you mean \\frac?");
  await expect(problems(page)).toContainText("<img src=gone>");
  await expect(page.locator("article .math-error")).toBeVisible();
  await expectAccessible(page);

  preview.write(LESSON, "# A\n\n$\\frac{1}{2}$");
  await expect(page.locator("article .katex")).toBeVisible();
  await expect(problems(page)).toHaveCount(0);
  expect(await wasReloaded(page)).toBe(false);
});

test("a broken template or config shows its error, and the page comes back", async ({ page, serve }) => {
  const preview = await open(page, serve, "# A\n\nText.");
  for (const [file, broken] of [["templates/page.html", "{% if %}"], ["content/course.toml", "title = "]]) {
    preview.write(file, broken);
    await expect(problems(page).getByText(`${file}:1`)).toBeVisible();
    preview.remove(file);
    await expect(problems(page)).toHaveCount(0);
    await expect(page.locator("article")).toContainText("Text.");
  }
});

test("a lesson that goes and returns takes its open page with it", async ({ page, serve, allowErrors }) => {
  allowErrors(/404/);
  const preview = await open(page, serve, "# A\n\nBefore.", { "content/b.md": "# B" });
  preview.remove(LESSON);
  await expect(page.getByText("There is no page here")).toBeVisible();
  preview.write(LESSON, "# A\n\nAfter.");
  await expect(page.locator("article")).toContainText("After.");
  // The theme's script arrives a moment after the text.
  await expect(async () => {
    await page.keyboard.press("/");
    await expect(page.locator("dialog.search")).toBeVisible({ timeout: 200 });
  }).toPass();
});

test("a redrawn picture is fetched again", async ({ page, serve }) => {
  const picture = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="10"/>`;
  const preview = await open(page, serve, "# A\n\n![A bar](bar.svg)", { "content/bar.svg": picture(10) });
  preview.write("content/bar.svg", picture(30));
  await expect(page.getByAltText("A bar")).toHaveJSProperty("naturalWidth", 30);
});

test("a page with the author's own script is loaded afresh", async ({ page, serve }) => {
  const lesson = (word) => `# A\n\n<p id="out"></p>\n<script>document.getElementById("out").textContent = "${word}"</script>`;
  const preview = await open(page, serve, lesson("one"));
  preview.write(LESSON, lesson("two"));
  await expect(page.locator("#out")).toHaveText("two");
});

test("a page says that the preview has stopped, and catches up when it starts again", async ({ page, serve, allowErrors }) => {
  allowErrors(/WebSocket/, /net::ERR_/);
  const preview = await open(page, serve, "# A\n\nBefore.");
  await preview.stop();
  await expect(problems(page)).toContainText("The preview has stopped");
  preview.write(LESSON, "# A\n\nAfter.");
  await preview.start();
  await expect(page.locator("article")).toContainText("After.");
  await expect(problems(page)).toHaveCount(0);
});

test("a held lesson is explained, with a way on, and comes back when it is released", async ({ page, serve, allowErrors }) => {
  allowErrors(/404/);
  const preview = await open(page, serve, "# A\n\nText.", { "content/b.md": "# B" });
  preview.write(LESSON, "---\ndraft: true\n---\n# A\n\nText.");
  await expect(page.locator("main")).toContainText(/it is a draft.*carom serve --drafts/s);
  await expect(page.getByRole("link", { name: "b.html" })).toHaveAttribute("href", "/b.html");
  await expectAccessible(page);
  preview.write(LESSON, "---\npublish: 2999-01-01\n---\n# A\n\nText.");
  await expect(page.locator("main")).toContainText("comes out on 2999-01-01");
  preview.write(LESSON, "---\npublish: 2001-01-01\n---\n# A\n\nText.");
  await expect(page.locator("article")).toContainText("Text.");
});
