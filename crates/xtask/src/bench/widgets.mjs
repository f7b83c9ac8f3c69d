// Prints the size of the scripts in the built course at `process.argv[2]`, and what its widgets cost to run.

import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../../tests/browser/chromium.js";
import { webHost } from "../../../../tests/browser/web-host.js";

const WIDGETS = ["restitution.html#bounce", "collisions-in-a-plane.html#pucks", "angular-impulse.html#rod"];
const ROUNDS = 5;

const server = webHost(process.argv[2]);
await once(server.listen(0, "127.0.0.1"), "listening");
const browser = await chromium.launch(launchOptions);

/** Runs in the page: waits for some frames, moving a slider in each if asked to. */
const countFrames = (isSliding) => {
  const slider = document.querySelector(`${location.hash} .widget-control:last-child [type=range]`);
  return new Promise((done) => {
    let frames = 0;
    const frame = () => {
      if (isSliding) Object.assign(slider, { value: frames / 60 }).dispatchEvent(new Event("input", { bubbles: true }));
      if (++frames < 60) requestAnimationFrame(frame);
      else done(frames);
    };
    requestAnimationFrame(frame);
  });
};

console.log("| widget | scripts and wasm, gzipped | playing: script | with style and layout | sliding: script | with style and layout | paused, in 1 s |");
console.log("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
for (const address of WIDGETS) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });
  const loaded = [];
  page.on("response", (response) => /\.(js|wasm)$/.test(response.url()) && loaded.push(response.body()));
  await page.goto(`http://127.0.0.1:${server.address().port}/${address}`);
  const widget = page.locator(`#${address.split("#")[1]}[data-state=live]`);
  const name = await widget.getAttribute("data-widget");
  const bodies = [...(await Promise.all(loaded)), ...(await page.locator("script:not([src])").allTextContents())];
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);

  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const clock = async () => {
    const times = Object.fromEntries((await session.send("Performance.getMetrics")).metrics.map((it) => [it.name, it.value * 1000]));
    return [times.ScriptDuration, times.ScriptDuration + times.RecalcStyleDuration + times.LayoutDuration];
  };
  /** The medians of the milliseconds that `work` takes, for each of the frames that it counts. */
  const cost = async (prepare, work) => {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      await prepare();
      const [before, frames, after] = [await clock(), await work(), await clock()];
      rounds.push(after.map((time, at) => (time - before[at]) / frames));
    }
    return [0, 1].map((at) => `${rounds.map((it) => it[at]).sort((a, b) => a - b)[ROUNDS >> 1].toFixed(1)} ms`);
  };
  const playing = await cost(() => widget.locator("[data-icon=restart]").click(), () => page.evaluate(countFrames, false));
  const pause = () => widget.locator(".widget-timeline input").fill("-10");
  const sliding = await cost(pause, () => page.evaluate(countFrames, true));
  const [, paused] = await cost(() => page.waitForTimeout(200), () => page.waitForTimeout(1000).then(() => 1));
  console.log(`| ${[`\`${name}\``, `${bytes.toLocaleString("en")} B`, ...playing, ...sliding, paused].join(" | ")} |`);
  await page.close();
}
await browser.close();
server.close();
