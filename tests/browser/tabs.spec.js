// Tabs, in each tool's notation: by pointer, keyboard and link, on paper and with no script.

import { expect, expectAccessible, test } from "./harness.js";

const MATERIAL = '=== "One"\n    First.\n\n=== "Two $x$"\n    Second.\n\n    ## Deep {#deep}\n';
const NOTATIONS = {
  material: MATERIAL,
  quarto: "::: {.panel-tabset}\n## One\nFirst.\n\n## Two $x$\nSecond.\n:::\n",
  myst: "::::{tab-set}\n:::{tab-item} One\nFirst.\n:::\n:::{tab-item} Two $x$\nSecond.\n:::\n::::\n",
  slashes: "/// tab | One\nFirst.\n///\n\n/// tab | Two $x$\nSecond.\n///\n",
};
const lesson = (text) => ({ "content/a.md": `# Tabs\n\n${text}` });
const shown = (page) => page.locator(".tab-panel > p:not(.tab-title)").evaluateAll((all) => all.filter((it) => it.checkVisibility()).map((it) => it.textContent));

for (const [name, text] of Object.entries(NOTATIONS)) {
  test(`one tab shows at a time: ${name}`, async ({ page, build }) => {
    await page.goto((await build(lesson(text))).url("a.html"));
    expect(await shown(page)).toEqual(["First."]);
    await page.getByRole("tab", { name: "Two" }).click();
    expect(await shown(page)).toEqual(["Second."]);
    await page.keyboard.press("ArrowRight");
    await expect(page.getByRole("tab", { name: "One", selected: true })).toBeFocused();
    await expectAccessible(page);
    await page.emulateMedia({ media: "print" });
    expect(await shown(page)).toEqual(["First.", "Second."]);
  });
}

test("a link into a tab opens it", async ({ page, build }) => {
  await page.goto((await build(lesson(MATERIAL))).url("a.html#deep"));
  expect(await shown(page)).toEqual(["Second."]);
});

test("a tab may start open, or start a new group", async ({ page, build }) => {
  const text = '=== "A"\n    a\n\n===+ "B"\n    b\n\n===! "C"\n    c\n';
  await page.goto((await build(lesson(text))).url("a.html"));
  expect(await shown(page)).toEqual(["b", "c"]);
});

test("an edit leaves the chosen tab open", async ({ page, serve }) => {
  const preview = await serve(lesson(MATERIAL));
  await page.goto(preview.url("a.html"));
  await page.getByRole("tab", { name: "Two" }).click();
  preview.write("content/a.md", `# Tabs\n\n${MATERIAL.replace("Second", "Edited")}`);
  await expect.poll(() => shown(page)).toEqual(["Edited."]);
  await expect(page.getByRole("tab")).toHaveCount(2);
});

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("every panel shows under its title", async ({ page, build }) => {
    await page.goto((await build(lesson(MATERIAL))).url("a.html"));
    for (const text of ["One", "First.", "Second."]) await expect(page.getByText(text, { exact: true })).toBeVisible();
  });
});
