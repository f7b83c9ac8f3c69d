// How tests and benchmarks start Chromium. Run by itself, this file fails if there is none.

import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

const folders = (process.env.PATH ?? "").split(path.delimiter);
const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);

export const launchOptions = {
  executablePath: process.env.CAROM_CHROMIUM || onPath || chromium.executablePath(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
  ],
};

if (process.argv[1] === fileURLToPath(import.meta.url) && !existsSync(launchOptions.executablePath)) process.exitCode = 1;
