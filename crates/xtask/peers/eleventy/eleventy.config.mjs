// Eleventy at its fastest: one bare layout, no template pass over lessons, and each formula typeset once.

import { tex } from "@mdit/plugin-tex";
import katex from "katex";

const typeset = { true: new Map(), false: new Map() };

const render = (formula, displayMode) => {
  let html = typeset[displayMode].get(formula);
  if (html === undefined) {
    // KaTeX returns a rope of tiny strings. Kept flat, it takes far less memory and time.
    html = Buffer.from(katex.renderToString(formula, { displayMode })).toString();
    typeset[displayMode].set(formula, html);
  }
  return html;
};

export const config = { dir: { input: "content", layouts: "../layouts" }, markdownTemplateEngine: false };

export default (eleventy) => {
  eleventy.addGlobalData("layout", "lesson.njk");
  eleventy.addGlobalData("permalink", () => ({ page }) => `${page.filePathStem}.html`);
  eleventy.amendLibrary("md", (markdown) => {
    markdown.use(tex, { render }).normalizeLink = (link) => link.replace(/\.md$/, ".html");
  });
};
