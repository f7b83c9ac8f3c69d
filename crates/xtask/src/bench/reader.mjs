// Opens lessons of the built site in `process.argv[2]` as a slow phone would, and prints what the reader waits for.

import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../../tests/browser/chromium.js";
import { webHost } from "../../../../tests/browser/web-host.js";
import { median, slowPhone } from "./phone.mjs";

const ROUNDS = 5;
const [LESSON, NEXT_LESSON] = ["restitution.html", "reduced-mass.html"];
const KINDS = { Document: "page", Stylesheet: "styles", Font: "fonts", Image: "images" };

/** Opens the addresses in turn, starting with an empty cache, and measures the last. */
async function visit(browser, urls) {
  const { page, session } = await slowPhone(browser);

  const kinds = new Map();
  let bytes;
  session.on("Network.responseReceived", ({ requestId, type }) => kinds.set(requestId, KINDS[type] ?? "scripts"));
  session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    bytes[kinds.get(requestId)] += encodedDataLength;
    bytes.all += encodedDataLength;
  });
  for (const url of urls) {
    bytes = { all: 0, page: 0, styles: 0, fonts: 0, images: 0, scripts: 0 };
    await page.goto(url, { waitUntil: "networkidle" });
    if (url.includes("#")) await page.waitForFunction(() => window.seen.live);
  }
  const seen = await page.evaluate(() => window.seen);
  await page.close();
  return { ...seen, ...bytes };
}

const site = process.argv[2];
const atWidget = (lesson) => {
  const [tag] = fs.readFileSync(path.join(site, lesson), "utf8").match(/<[^>]* data-widget=[^>]*>/);
  return `${lesson}#${tag.match(/ id="([^"]+)"/)[1]}`;
};
const visits = {
  "a first visit": [LESSON],
  "a first visit, at a widget": [atWidget(LESSON)],
  "the next lesson, at a widget": [atWidget(LESSON), atWidget(NEXT_LESSON)],
};
const kilobytes = (bytes) => (bytes / 1000).toFixed(0);
const seconds = (ms) => (ms / 1000).toFixed(2);
const columns = [
  ["first paint (s)", "first-contentful-paint", seconds],
  ["live widget (s)", "live", seconds],
  ["layout shift", "shift", (shift) => shift.toFixed(3)],
  ["sent (KB)", "all", kilobytes],
  ...["page", "styles", "fonts", "images"].map((kind) => [kind, kind, kilobytes]),
  ["scripts and wasm", "scripts", kilobytes],
];

const host = webHost(site, { isRealistic: true });
await once(host.listen(0, "127.0.0.1"), "listening");
const browser = await chromium.launch(launchOptions);
try {
  console.log(`\n| slow phone | ${columns.map(([title]) => title).join(" | ")} |\n| --- |${" ---: |".repeat(columns.length)}`);
  for (const [name, pages] of Object.entries(visits)) {
    const urls = pages.map((page) => `http://127.0.0.1:${host.address().port}/${page}`);
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await visit(browser, urls));
    const cells = columns.map(([, key, format]) => {
      const middle = median(rounds.map((round) => round[key]));
      return middle === undefined ? "–" : format(middle);
    });
    console.log(`| ${name} | ${cells.join(" | ")} |`);
  }
} finally {
  await browser.close();
  host.close().closeAllConnections();
}
