// A tab in Firefox or WebKit, handled as a reader does. Things are named by CSS selectors, and waited for.

import fs from "node:fs";
import path from "node:path";
import { By, Origin, until } from "selenium-webdriver";
import { expect } from "./harness.js";

const PATIENCE = 10_000;
const POLL = 50;

/** Runs in the page, before its own scripts. */
function keepErrors() {
  const errors = (window.errorsSeen = []);
  addEventListener("error", (event) => errors.push(event.message ?? `not loaded: ${event.target.src ?? event.target.href}`), true);
  addEventListener("unhandledrejection", (event) => errors.push(`rejected: ${event.reason}`));
  console.error = (...parts) => errors.push(parts.join(" "));
}

/** WebDriver does not report a page's errors, so each page of the site is made to keep its own. */
export function watchForErrors(site) {
  for (const name of site.pages) {
    const watched = site.read(name).replace('<meta charset="utf-8">', (tag) => `${tag}<script>(${keepErrors})()</script>`);
    fs.writeFileSync(path.join(site.out, name), watched);
  }
  return site;
}

export class Tab {
  #isOpen = false;

  constructor(driver) {
    this.driver = driver;
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  resize(size) {
    return this.driver.manage().window().setRect(size);
  }

  async open(url) {
    await this.leave();
    await this.driver.get(url);
    this.#isOpen = true;
  }

  /** Fails if the page had an error. */
  async leave() {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    await this.#expectNoErrors();
  }

  async reload() {
    await this.#expectNoErrors();
    await this.driver.navigate().refresh();
  }

  /** Clicks a link to another page, and waits until that has loaded. */
  async follow(selector) {
    await this.#expectNoErrors();
    await this.run(() => (window.isLeftBehind = true));
    await this.click(selector);
    await expect.poll(() => this.run(() => !window.isLeftBehind && document.readyState).catch(String)).toBe("complete");
  }

  async #expectNoErrors() {
    expect(await this.run(() => window.errorsSeen), "the page's errors").toEqual([]);
  }

  find(selector) {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE, undefined, POLL);
  }

  /** Scrolls a thing to the middle of the window, clear of the masthead. */
  async see(selector) {
    const element = await this.find(selector);
    await this.run((it) => it.scrollIntoView({ block: "center", behavior: "instant" }), element);
    return element;
  }

  /** Scrolls to a widget or a question, and waits until it responds. */
  async wake(selector) {
    await this.see(selector);
    await this.find(`${selector}[data-state=live]`);
  }

  async click(selector) {
    await (await this.see(selector)).click();
  }

  async type(selector, ...keys) {
    await (await this.see(selector)).sendKeys(...keys);
  }

  press(key) {
    return this.driver.actions().sendKeys(key).perform();
  }

  /** Drags from the middle of a thing, by so many pixels. */
  async drag(selector, across, down) {
    const half = { origin: Origin.POINTER, x: across / 2, y: down / 2, duration: 50 };
    await this.driver.actions({ async: true }).move({ origin: await this.see(selector), duration: 0 }).press().move(half).move(half).release().perform();
  }

  /** The text that shows in each match, leaving out those that are hidden. */
  texts(selector) {
    return this.run((selector) => {
      const shows = (it) => it.getClientRects().length && getComputedStyle(it).visibility === "visible";
      return [...document.querySelectorAll(selector)].filter(shows).map((it) => it.innerText.trim().replace(/\s+/g, " "));
    }, selector);
  }

  async value(selector) {
    return Number(await this.run((it) => it.dataset.value ?? it.value, await this.find(selector)));
  }

  async bounds(selector) {
    return this.run((it) => it.getBoundingClientRect().toJSON(), await this.find(selector));
  }

  async isInView(selector) {
    const { top, bottom } = await this.bounds(selector);
    return bottom > 0 && top < (await this.run(() => innerHeight));
  }
}
