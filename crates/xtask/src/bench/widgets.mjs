// Compares the widgets of two builds of one course. The arguments: the older one's name, the two sites, and any lessons to keep to.

import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../../tests/browser/chromium.js";
import { webHost } from "../../../../tests/browser/web-host.js";
import { median, PHONE, slowPhone } from "./phone.mjs";

const [baseline, before, now, ...chosen] = process.argv.slice(2);
/** Each with the parameter to slide. */
const LESSONS = [
  { name: "collision-1d", slides: "m2", plays: true },
  { name: "collision-2d", slides: "m2", plays: true },
  { name: "rod-impact", slides: "m", plays: true },
  { name: "vector-lab", slides: "angle" },
  { name: "plot", slides: "a" },
  { name: "model", slides: "m2", plays: true },
  { name: "sandbox", slides: "m2", plays: true },
  { name: "question" },
  { name: "simulator-plot-question" },
].filter(({ name }) => !chosen.length || chosen.includes(name));
const ROUNDS = 5;
const FRAMES = 40;

/** Runs in the page: moves a slider across its middle half, a little in each frame. Gives the number of changes. */
const slide = async ([name, frames]) => {
  const slider = document.querySelector(`.widget-control:has([name=${name}]) [type=range]`);
  const [min, max] = [Number(slider.min), Number(slider.max)];
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(window.uncountedFrame);
    slider.value = min + (max - min) * (0.25 + frame / frames / 2);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }
  await new Promise(window.uncountedFrame);
  return frames;
};

/** Runs in the page: counts the frames that its own scripts ask for. */
const countFrames = () => {
  const request = window.requestAnimationFrame.bind(window);
  Object.assign(window, { framesAsked: 0, uncountedFrame: request });
  window.requestAnimationFrame = (callback) => (window.framesAsked++, request(callback));
};

/** Runs in the page: lets a run that has begun play to its end, and gives the number of its frames. */
const playOut = async () => {
  const first = window.framesAsked;
  for (let last; last !== window.framesAsked; ) {
    last = window.framesAsked;
    await new Promise((done) => setTimeout(done, 300));
  }
  return window.framesAsked - first;
};

/** Opens a lesson at rest, to weigh it and to time work in it. */
async function open(browser, url) {
  const page = await browser.newPage({ ...PHONE, reducedMotion: "reduce" });
  const loaded = [];
  page.on("response", (response) => /\.(js|wasm)$/.test(response.url()) && loaded.push(response.body()));
  await page.addInitScript(countFrames);
  await page.goto(url);
  for (const root of await page.locator("[data-widget], [data-question]").all()) {
    await root.scrollIntoViewIfNeeded();
    await root.and(page.locator("[data-state=live]")).waitFor();
  }
  const bodies = [...(await Promise.all(loaded)), ...(await page.locator("script:not([src])").allTextContents())];

  const session = await page.context().newCDPSession(page);
  // The thread's own time, which a busy machine does not stretch.
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const clock = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const counted = metrics.filter(({ name }) => ["ScriptDuration", "RecalcStyleDuration", "LayoutDuration"].includes(name));
    return counted.reduce((sum, { value }) => sum + value * 1000, 0);
  };
  /** Milliseconds for each of the things that `work` counts. */
  const cost = async (work, argument) => {
    const [start, count, end] = [await clock(), await page.evaluate(work, argument), await clock()];
    if (!count) throw new Error(`nothing moved in ${url}`);
    return (end - start) / count;
  };
  return { page, cost, bytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) };
}

async function timeUntilLive(browser, url) {
  const { page } = await slowPhone(browser);
  await page.goto(url);
  const time = await (await page.waitForFunction(() => window.seen.live)).jsonValue();
  await page.close();
  return time;
}

/** The median for each version. They take turns, so that both meet the same noise. */
async function alternate(versions, measure) {
  const rounds = versions.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const at of round % 2 ? [1, 0] : [0, 1]) rounds[at].push(await measure(versions[at]));
  }
  return rounds.map(median);
}

const cell = (pair, scale, decimals) =>
  pair ? `${pair.map((value) => (value / scale).toFixed(decimals)).join(" → ")} (×${(pair[1] / pair[0]).toFixed(2)})` : "–";

const hosts = [before, now].map((site) => webHost(site, { isRealistic: true }));
await Promise.all(hosts.map((host) => once(host.listen(0, "127.0.0.1"), "listening")));
const browser = await chromium.launch(launchOptions);
try {
  console.log(`\n| ${baseline} → now | a change of setting (ms) | a playing frame (ms) | script and wasm, gzipped (KB) | live on a slow phone (s) |`);
  console.log("| --- | ---: | ---: | ---: | ---: |");
  for (const { name, slides, plays } of LESSONS) {
    const urls = hosts.map((host) => `http://127.0.0.1:${host.address().port}/${name}.html`);
    const tabs = [await open(browser, urls[0]), await open(browser, urls[1])];
    const change = slides && (await alternate(tabs, ({ cost }) => cost(slide, [slides, FRAMES])));
    const play = async ({ page, cost }) => {
      await page.locator("[data-icon=restart]").dispatchEvent("click");
      return cost(playOut);
    };
    const frame = plays && (await alternate(tabs, play));
    for (const { page } of tabs) await page.close();
    const live = await alternate(urls, (url) => timeUntilLive(browser, url));
    const cells = [cell(change, 1, 2), cell(frame, 1, 2), cell(tabs.map((tab) => tab.bytes), 1000, 0), cell(live, 1000, 2)];
    console.log(`| \`${name}\` | ${cells.join(" | ")} |`);
  }
  console.log("\nA simulator's targets: ×0.33 for a change, ×0.50 for a frame, and ×1.00 until it is live.");
  console.log("A model, a damped pendulum, is set against `collision-2d`. Its target is ×1.00 for a change.");
  console.log("So is a sandbox, a gas of 200 discs. Its target is ×1.00 for a frame.");
} finally {
  await browser.close();
  for (const host of hosts) host.close().closeAllConnections();
}
