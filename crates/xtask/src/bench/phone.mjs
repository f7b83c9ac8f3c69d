// The phone that the benchmarks in a browser share.

export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
/** Lighthouse's "slow 4G" and its mid-range phone. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;

/** Runs in the page, before any of its own scripts. */
const record = () => {
  const seen = (window.seen = { shift: 0 });
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe("paint", ({ name, startTime }) => (seen[name] = startTime));
  observe("layout-shift", ({ value }) => (seen.shift += value));
  new MutationObserver(() => {
    if (document.querySelector("[data-state=live]")) seen.live ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
};

/** A tab with an empty cache on a slow link. Its pages note in `window.seen` what the reader waited for. */
export async function slowPhone(browser) {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(record);
  return { page, session };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
