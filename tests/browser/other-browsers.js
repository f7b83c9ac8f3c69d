// Starts the system's Firefox and WebKit under WebDriver. Playwright can drive only its own builds of them.
//
//   const { driver, stop } = await start("Firefox", { isDark: true });  // `driver` is Selenium's

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Capabilities, WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const FOLDERS = [
  ...(process.env.PATH ?? "").split(path.delimiter),
  path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "tools/geckodriver/bin"),
];

/** With geckodriver's own defaults, these stop what Firefox fetches or reports unasked. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.update.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

/** Selenium is always given whole paths, or it would set out to download what it lacks. */
function program(...names) {
  const found = names.flatMap((name) => FOLDERS.map((folder) => path.join(folder, name))).find(fs.existsSync);
  if (!found) throw new Error(`${names[0]} is missing: \`cargo xtask test browser\` installs it, or says how to`);
  return found;
}

/** A proxy that passes nothing on, so that a browser can reach only this machine. */
async function deadEnd(defer, refused) {
  const server = http.createServer((request, response) => {
    refused.push(request.url);
    response.writeHead(403).end();
  });
  server.on("connect", (request, socket) => {
    refused.push(request.url);
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  defer(() => server.close().closeAllConnections());
  const address = `127.0.0.1:${server.address().port}`;
  return { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] };
}

/** WebKit's browser cannot run without a screen. Gives the name of an unseen one. */
async function virtualScreen(defer) {
  const flags = ["-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp", "-terminate"];
  const server = spawn(program("Xvfb"), flags, { stdio: ["ignore", "pipe", "ignore"] });
  defer(() => server.kill() && once(server, "close"));
  for await (const number of createInterface(server.stdout)) return `:${number}`;
  throw new Error("Xvfb ended before it had a screen");
}

const BROWSERS = {
  async Firefox({ defer, env, proxy, isDark }) {
    const options = new firefox.Options().setBinary(program("firefox-esr", "firefox")).addArguments("-headless").setProxy(proxy);
    for (const [name, value] of Object.entries(QUIET_FIREFOX)) options.setPreference(name, value);
    options.setPreference("layout.css.prefers-color-scheme.content-override", isDark ? 0 : 1);
    // Automation would let files on disk read each other, which a reader's Firefox forbids.
    options.setPreference("security.fileuri.strict_origin_policy", true);
    const service = new firefox.ServiceBuilder(program("geckodriver"))
      .setHostname("127.0.0.1")
      // Without this, a released Firefox ignores `services.settings.server`.
      .setEnvironment({ ...env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" })
      .build();
    defer(() => service.kill());
    return firefox.Driver.createSession(options, new Executor(new HttpClient(await service.start())));
  },

  async WebKit({ defer, env, proxy, isDark }) {
    const port = await findFreePort("127.0.0.1");
    const service = new DriverService(program("WebKitWebDriver"), {
      hostname: "127.0.0.1",
      port,
      args: ["--host=127.0.0.1", `--port=${port}`],
      env: {
        ...env,
        DISPLAY: await virtualScreen(defer),
        GDK_BACKEND: "x11",
        GTK_THEME: isDark ? "Adwaita:dark" : "Adwaita",
        // The virtual screen has no graphics card, and imitating one is slow.
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      },
    });
    defer(() => service.kill());
    return WebDriver.createSession(new Executor(new HttpClient(await service.start())), new Capabilities({ proxy }));
  },
};

export const BROWSER_NAMES = Object.keys(BROWSERS);

/** `refused` gathers whatever the browser asks of another machine. */
export async function start(name, { isDark = false } = {}) {
  const undo = [];
  const defer = (step) => undo.unshift(step);
  const stop = async () => {
    const failures = [];
    for (const step of undo.splice(0)) await Promise.resolve().then(step).catch((error) => failures.push(error));
    if (failures.length) throw failures[0];
  };
  try {
    const home = fs.mkdtempSync(path.join(os.tmpdir(), "carom-browser-"));
    defer(() => fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
    // Nothing of the user's desktop is read or changed, and no message bus is started.
    const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8", DBUS_SESSION_BUS_ADDRESS: "disabled:", NO_AT_BRIDGE: "1" };
    const refused = [];
    const driver = await BROWSERS[name]({ defer, env, proxy: await deadEnd(defer, refused), isDark });
    await driver.getSession();
    // A browser that has hung does not answer, and the later steps must still run.
    defer(() => Promise.race([driver.quit(), setTimeout(15_000, null, { ref: false })]));
    return { driver, refused, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
