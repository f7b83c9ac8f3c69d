// From disk, Firefox gives each file its own storage. The scheme and progress must still reach every page.

import { By, Key } from "selenium-webdriver";
import { expect, test } from "./harness.js";
import { start } from "./other-browsers.js";

const lesson = (title) => `# ${title}\n\n:::{question}\n:answer: 2 m\nHow far?\n:::\n`;

test("from disk in Firefox, the scheme and progress carry between pages", async ({ build, scratch }) => {
  test.setTimeout(90_000);
  const site = await build({ "content/a.md": lesson("A"), "content/week/b.md": lesson("B") });
  const { driver, stop } = await start("Firefox");
  scratch.defer(stop);
  await driver.manage().window().setRect({ width: 1400, height: 900 });
  const find = (selector) => driver.findElement(By.css(selector));
  const shown = () => expect.poll(() => driver.executeScript(() => [document.documentElement.dataset.scheme, document.querySelectorAll(".progress-mark").length]));
  const open = async (name) => {
    await driver.get(site.fileUrl(name));
    await expect.poll(() => driver.executeScript(() => localStorage.getItem("carom:joined"))).toBe("yes");
  };

  await open("a.html");
  await find("input[name=answer]").sendKeys("2 m", Key.ENTER);
  await shown().toEqual(["", 2]);
  await open("week/b.html");
  await shown().toEqual(["", 1]);
  await find(".scheme-button").click();
  await driver.navigate().back();
  await shown().toEqual(["dark", 2]);

  // Nothing tells the store of this, as if it were saved before the store's first answer.
  await driver.executeScript(() => localStorage.setItem("carom:scheme", "light"));
  await driver.navigate().refresh();
  await expect.poll(() => driver.executeScript(() => JSON.parse(localStorage.getItem("carom:agreed"))["carom:scheme"])).toBe("light");
  await shown().toEqual(["light", 2]);

  const keys = await driver.executeAsyncScript((done) => {
    const store = document.querySelector("iframe").contentWindow;
    addEventListener("message", ({ data }) => done(Object.keys(data)));
    store.postMessage([["carom:other", "x"]], "*");
    store.postMessage([], "*");
  });
  expect(keys).toContain("carom:scheme");
  expect(keys).not.toContain("carom:other");

  await open("week/b.html");
  await find(".progress-reset").click();
  await open("a.html");
  await shown().toEqual(["light", 0]);
  expect(await driver.getCurrentUrl()).toBe(site.fileUrl("a.html"));
  expect(await driver.executeScript(() => window.name)).toBe("");
});

test("on a host, the shared storage tells a page that frames it nothing", async ({ page, build }) => {
  const site = await build({ "content/a.md": lesson("A") });
  await page.goto(site.url("a.html"));
  const heard = await page.evaluate(async (src) => {
    const heard = [];
    addEventListener("message", ({ data }) => heard.push(data));
    const frame = Object.assign(document.createElement("iframe"), { src });
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
    frame.contentWindow.postMessage([], "*");
    await new Promise((done) => setTimeout(done, 200));
    return [frame.contentDocument.title, ...heard];
  }, site.url("_carom/store.htm"));
  expect(heard).toEqual(["carom"]);
});
