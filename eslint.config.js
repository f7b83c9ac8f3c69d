import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";
import { BROWSERS, lackingNames } from "./tests/browser/minimum.js";

/** Hands over each inline script of a template, without the template's own tags. */
const inlineScripts = {
  preprocess: (html) =>
    [...html.matchAll(/<script(?![^>]*json)[^>]*>([^]*?)<\/script>/g)].map(([, code]) => ({
      text: code.replace(/\{%[^]*?%\}|\{#[^]*?#\}/g, "").replace(/\{\{[^]*?\}\}/g, "null"),
      filename: "inline.js",
    })),
  postprocess: (messages) => messages.flat(),
};
/** What the plugins miss: they cannot tell what a method is called on, and do not read strings. */
const tooNew = (methods) => [
  "error",
  {
    selector: `CallExpression[optional=false] > MemberExpression.callee[property.name=/^(${methods.join("|")})$/]`,
    message: "The oldest Safari lacks this method. Call it with `?.()` if the page can do without it.",
  },
  {
    selector: "CallExpression[callee.name=matchMedia] > Literal[value=/[<>]/]",
    message: "The oldest Safari reads only `min-` and `max-` in a media query.",
  },
  {
    selector: "Literal[raw=/[(][?]<[=!]/], TemplateElement[value.raw=/[(][?]<[=!]/]",
    message: "The oldest Safari has no lookbehind.",
  },
  {
    selector: "Literal[raw=/(?<!:is[(]):(popover-open|fullscreen|user-invalid|open)\\b/]",
    message: "The oldest Safari throws on this selector, unless it is inside `:is()`.",
  },
];

/** These are checked only for what the oldest browsers lack. */
const NOT_AS_WRITTEN = ["widgets/dist/*", "**/*.html/*"];

export default [
  { ignores: ["target/", "**/public/", "test-results/"] },
  { ...js.configs.recommended, ignores: NOT_AS_WRITTEN },
  { ignores: NOT_AS_WRITTEN, rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // Classic scripts, since browsers refuse modules in a page that is opened from disk.
    files: ["templates/**/*.js", "widgets/**/*.js", "crates/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["widgets/loader.js"], languageOptions: { globals: { FAMILIES: "readonly" } } },
  { files: ["templates/on-demand.js"], languageOptions: { globals: { ON_DEMAND: "readonly" } } },
  { files: ["{templates,crates}/**/*.html"], processor: inlineScripts },
  {
    // All that is published runs in the browsers of docs/browsers.md.
    files: ["{templates,widgets,crates/cli,crates/site,crates/search}/**/*.{js,mjs}"],
    plugins: { compat, "es-x": esX },
    settings: { browsers: BROWSERS },
    rules: {
      ...esX.configs["flat/restrict-to-es2022"].rules,
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-top-level-await": "error",
      "compat/compat": "error",
      "no-restricted-syntax": tooNew(lackingNames),
    },
  },
  {
    // The stylesheet hides the button for full screen where there is none.
    files: ["widgets/dist/*.js"],
    rules: { "no-restricted-syntax": tooNew(lackingNames.filter((name) => !name.endsWith("Fullscreen"))) },
  },
  {
    // Tests run in Node and hand functions to the page.
    files: ["*.js", "tests/**/*.js", "**/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
