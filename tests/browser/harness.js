// Fixtures for browser tests. Import `test` and `expect` from here, after `cargo build --bins --examples`.
//
//   test("…", async ({ page, bundled, build, serve }) => {
//     await page.goto(bundled.url("index.html"));      // the bundled course, over HTTP at a sub-path
//     await page.goto(bundled.fileUrl("index.html"));  // the same, from disk
//     const site = await build({ "content/a.md": "# A" }, ["--drafts"]);  // url, fileUrl, pages, read
//     const preview = await serve({ "content/a.md": "# A" });             // url, write, remove, stop, start
//     await expectAccessible(page);
//   });
//
// A console error, an uncaught exception or a request that leaves the machine fails the test.
// One that provokes an error on purpose says so first, with the fixture `allowErrors(/pattern/)`.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { webHost } from "./web-host.js";

export { expect };

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const EXECUTABLE = process.platform === "win32" ? "carom.exe" : "carom";
export const CAROM = process.env.CAROM_BIN ?? path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug", EXECUTABLE);
const SUB_PATH = "/~teacher/physics/";

/** Runs axe on the page as it stands, and fails on any violation. */
export async function expectAccessible(page, options = {}) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((options) => window.axe.run(document, { preload: false, ...options }), options);
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  expect(found, `axe on ${page.url()}`).toEqual([]);
}

/** Folders, servers and processes that go when a test or a worker ends. */
class Scratch {
  #undo = [];

  defer(step) {
    this.#undo.unshift(step);
  }

  folder(files = {}) {
    const dir = fs.mkdtempSync(path.join(os.tmpdir(), "carom-"));
    this.defer(() => fs.rmSync(dir, { recursive: true, force: true }));
    for (const [name, content] of Object.entries(files)) write(dir, name, content);
    return dir;
  }

  static async lend(use) {
    const scratch = new Scratch();
    await use(scratch);
    for (const step of scratch.#undo) await step();
  }
}

function write(dir, name, content) {
  const file = path.join(dir, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/** Serves a folder as a plain web host would, and gives its address. */
async function host(scratch, dir) {
  const server = webHost(dir, { at: SUB_PATH });
  await once(server.listen(0, "127.0.0.1"), "listening");
  scratch.defer(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
}

async function buildSite(scratch, dir, flags) {
  const out = scratch.folder();
  const [error, , stderr] = await new Promise((done) => {
    execFile(CAROM, ["build", dir, "-o", out, ...flags], (...outcome) => done(outcome));
  });
  if (error?.code === "ENOENT") throw new Error(`${CAROM} is missing: run \`cargo build\``);
  if (error && !(error.code === 1 && flags.includes("--keep-going"))) throw error;
  const address = await host(scratch, out);
  const files = fs.readdirSync(out, { recursive: true }).map((name) => name.replaceAll(path.sep, "/"));
  return {
    out,
    stderr,
    pages: files.filter((name) => name.endsWith(".html")).sort(),
    url: (page = "index.html") => address + page,
    fileUrl: (page = "index.html") => `${pathToFileURL(out)}/${page}`,
    read: (name) => fs.readFileSync(path.join(out, name), "utf8"),
  };
}

/** Lends a built course for as long as `use` runs, so that several tests can share it. */
export const buildCourse = (files, use) => Scratch.lend(async (scratch) => use(await buildSite(scratch, scratch.folder(files), [])));

async function startPreview(scratch, dir, flags) {
  let child;
  let address;
  const preview = {
    dir,
    url: (page = "") => address + page,
    write: (name, content) => write(dir, name, content),
    remove: (name) => fs.rmSync(path.join(dir, name), { recursive: true }),
    /** After `stop`, starts again on the same port. */
    async start() {
      const port = address ? new URL(address).port : "0";
      child = spawn(CAROM, ["serve", dir, "--port", port, ...flags]);
      let stderr = "";
      child.stderr.on("data", (chunk) => (stderr += chunk));
      address = await new Promise((resolve, reject) => {
        createInterface(child.stdout).once("line", (line) => resolve(line.match(/http:\S+/)[0]));
        child.once("error", reject).once("close", () => reject(new Error(`carom serve ended:\n${stderr}`)));
      });
    },
    async stop() {
      if (child.kill()) await once(child, "close");
    },
  };
  scratch.defer(preview.stop);
  await preview.start();
  return preview;
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its pattern. */
export const test = base.extend({
  scratch: ({}, use) => Scratch.lend(use),

  /** The checkout's own content/ and templates/, built once. */
  bundled: [({}, use) => Scratch.lend(async (scratch) => use(await buildSite(scratch, ROOT, []))), { scope: "worker" }],

  build: ({ scratch }, use) => use((files, flags = []) => buildSite(scratch, scratch.folder(files), flags)),

  serve: ({ scratch }, use) => use((files, flags = []) => startPreview(scratch, scratch.folder(files), flags)),

  allowErrors: [
    // Needing `scratch` makes its servers outlive the watch, so that their going is no error.
    async ({ context, scratch: _ }, use) => { // eslint-disable-line no-unused-vars
      const errors = [];
      const allowed = [];
      context.on("weberror", (event) => errors.push(`uncaught: ${event.error().stack}`));
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`console: ${message.text()} (${message.location().url})`);
      });
      const isOutside = (url) => url.protocol.startsWith("http") && url.hostname !== "127.0.0.1";
      await context.route(isOutside, (route) => {
        errors.push(`outside request: ${route.request().url()}`);
        return route.abort();
      });
      await use((...patterns) => allowed.push(...patterns));
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});
