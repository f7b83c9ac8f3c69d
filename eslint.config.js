import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "**/public/", "test-results/", "widgets/dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // Classic scripts, since browsers refuse modules in a page that is opened from disk.
    files: ["templates/**/*.js", "widgets/**/*.js", "crates/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["widgets/loader.js"], languageOptions: { globals: { FAMILIES: "readonly" } } },
  { files: ["templates/on-demand.js"], languageOptions: { globals: { ON_DEMAND: "readonly" } } },
  {
    // Tests run in Node and hand functions to the page.
    files: ["*.js", "tests/**/*.js", "**/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
