// A learning management system for the tests: scorm-again's API, in a page that frames a package.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { CAROM } from "./harness.js";
import { webHost } from "./web-host.js";

const API = fileURLToPath(new URL("../../node_modules/scorm-again/dist/scorm12.js", import.meta.url));

/** It runs in the system's page. `calls` has each call with its result, and `stored` is what the last good commit left. */
function startApi(cmi) {
  const real = new window.Scorm12API({ logLevel: 5 });
  real.loadFromJSON(cmi);
  Object.assign(window, { calls: [], stored: cmi, isDown: false, API: {} });
  for (const name of ["Initialize", "Finish", "GetValue", "SetValue", "Commit", "GetLastError", "GetErrorString", "GetDiagnostic"]) {
    window.API[`LMS${name}`] = (...values) => {
      const result = name === "Commit" && window.isDown ? "false" : real[`LMS${name}`](...values);
      if (name === "Commit" && result === "true") window.stored = real.renderCMIToJSONObject().cmi;
      window.calls.push({ name, values, result });
      return result;
    };
  }
}

/** Like Moodle, it commits only what changed since the last commit, even if that one failed, and it takes scores as numbers. */
function startThriftyApi(cmi) {
  const flat = (value, name) => (typeof value === "object" ? Object.entries(value).flatMap(([key, it]) => flat(it, `${name}.${key}`)) : [[name, value]]);
  const values = Object.fromEntries(flat(cmi, "cmi"));
  const sent = { ...values };
  const commit = () => {
    const changes = Object.fromEntries(Object.entries(values).filter(([name, value]) => sent[name] !== value));
    Object.assign(sent, changes);
    if (!window.isDown) Object.assign(window.stored, changes);
    return String(!window.isDown);
  };
  window.stored = { ...values };
  window.API = {
    LMSInitialize: () => "true",
    LMSGetLastError: () => "0",
    LMSGetValue: (name) => values[name] ?? "",
    LMSSetValue(name, value) {
      values[name] = name.includes(".score.") ? String(Number(value)) : value;
      return "true";
    },
    LMSCommit: commit,
    LMSFinish: commit,
  };
}

/** Exports a course, unpacks it, and serves it. */
export async function upload(scratch, files, flags = []) {
  const dir = scratch.folder();
  const zip = path.join(dir, "package.zip");
  execFileSync(CAROM, ["export", "scorm", scratch.folder(files), "-o", zip, ...flags], { stdio: "pipe" });
  const unpacked = unzipSync(fs.readFileSync(zip));
  const content = scratch.folder(Object.fromEntries(Object.entries(unpacked).map(([name, bytes]) => [`content/${name}`, bytes])));
  const manifest = new TextDecoder().decode(unpacked["imsmanifest.xml"]);
  const launch = `content/${/<resource [^>]*href="([^"]+)"/.exec(manifest)[1]}`;
  fs.copyFileSync(API, path.join(content, "api.js"));
  fs.writeFileSync(
    path.join(content, "index.html"),
    `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><script src="api.js"></script>
<body style="margin:0"><iframe id="unit" style="display:block;border:0;width:100%;height:100vh"></iframe>`,
  );
  const server = webHost(content);
  await once(server.listen(0, "127.0.0.1"), "listening");
  scratch.defer(() => server.close().closeAllConnections());
  const address = `http://127.0.0.1:${server.address().port}/`;
  return { address, launch, manifest, content, names: Object.keys(unpacked) };
}

/** Opens a package as a learner. `earlier` is what an earlier session stored; with a `learner` of null there is no API. */
export async function attend(page, unit, { learner = "s1", earlier, core, isThrifty } = {}) {
  await page.goto(unit.address);
  const kept = earlier && { lesson_status: earlier.core.lesson_status, lesson_location: earlier.core.lesson_location ?? "", score: earlier.core.score, entry: "resume" };
  const cmi = { suspend_data: earlier?.suspend_data ?? "", core: { student_id: learner, lesson_mode: "normal", credit: "credit", ...kept, ...core } };
  if (learner !== null) await page.evaluate(isThrifty ? startThriftyApi : startApi, cmi);
  await page.locator("#unit").evaluate((frame, launch) => (frame.src = launch), unit.launch);
  const shell = page.frameLocator("#unit");
  const lesson = shell.frameLocator("iframe");
  await shell.locator(".scorm-score").waitFor();
  return {
    shell,
    lesson,
    score: shell.locator(".scorm-score"),
    state: shell.locator(".scorm-state"),
    stored: () => page.evaluate(() => window.stored),
    calls: () => page.evaluate(() => window.calls),
    /** A question, once it is live. */
    async question(id) {
      await lesson.locator(`#${id}`).scrollIntoViewIfNeeded();
      await lesson.locator(`#${id}[data-state][data-seed]`).waitFor();
      return lesson.locator(`#${id}`);
    },
    async leave() {
      await page.locator("#unit").evaluate((frame) => new Promise((onload) => Object.assign(frame, { onload: () => onload(), src: "about:blank" })));
      return page.evaluate(() => window.stored);
    },
  };
}
