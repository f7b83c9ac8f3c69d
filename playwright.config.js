// Browser tests run in the system's Chromium, against the debug build of carom.

import { existsSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** `CAROM_CHROMIUM`, else the first on the PATH, else none, which means Playwright's own. */
function chromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CAROM_CHROMIUM || candidates.find(existsSync);
}

export default defineConfig({
  testDir: "tests/browser",
  testMatch: /\.(spec|test)\.js$/,
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: {
      executablePath: chromium(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--no-first-run",
      ],
    },
  },
});
