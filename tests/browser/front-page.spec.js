// A front page: its opening, then the contents, then its sections.

import { expect, test } from "./harness.js";
import { visit } from "./widget-page.js";

const top = async (locator) => (await locator.boundingBox()).y;

for (const [width, height] of [[360, 640], [1366, 768]]) {
  test(`the course opens on a title, a scene and one control, at ${width}×${height}`, async ({ page, bundled }) => {
    await page.setViewportSize({ width, height });
    await visit(page, bundled.url());
    await expect(page.locator("#bounce input[name]").filter({ visible: true })).toHaveCount(1);
    for (const part of ["h1", ".standfirst", "#bounce svg", "#bounce input[name=e]"]) {
      await expect(page.locator(part).first(), part).toBeInViewport({ ratio: 0.99 });
    }
    await page.getByRole("button", { name: "Open the contents" }).click();
    await expect(page.locator(".course-nav")).toBeInViewport();
  });
}

for (const isFrontPage of [true, false]) {
  test(`the contents come ${isFrontPage ? "before a front" : "after any other"} page's sections`, async ({ page, build }) => {
    const index = `---\nfront_page: ${isFrontPage}\n---\n\n# Home\n\nOpening.\n\n## Rest\n\nClosing.`;
    await page.goto((await build({ "content/index.md": index, "content/a.md": "# A" })).url());
    const contents = await top(page.locator("#carom-contents"));
    expect(contents).toBeGreaterThan(await top(page.getByText("Opening.")));
    expect(contents < (await top(page.locator("#rest")))).toBe(isFrontPage);
    await expect(page.locator("article")).toContainText(/Opening.*Closing/s);
    await expect(page.locator("article nav")).toHaveCount(0);
  });
}
