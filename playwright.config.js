// Browser tests run against the debug build of carom, in the system's Chromium. journeys.spec.js starts Firefox and WebKit.

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: /\.(spec|test)\.js$/,
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { launchOptions },
});
