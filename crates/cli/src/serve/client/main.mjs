// Follows the preview server. It runs before the page's deferred scripts, and so sees the page as it was built.

import { showReport } from "./overlay.mjs";
import { needsReload, patchPage, refetchAttachments, remember } from "./patch.mjs";
import { handOverSettings, takeOverSettings } from "./settings.mjs";

/**
 * @typedef {object} News
 * @property {string} version Of this page.
 * @property {string} attachments Changes when a picture or a stylesheet may have.
 * @property {import("./overlay.mjs").Report} report
 * @property {string} [html] The page, if it is not the version that the browser has.
 * @property {string} [moved] The lesson's new address. Nothing else comes with it.
 */

const RETRY_MS = 1000;
/** @type {import("./overlay.mjs").Report} */
const STOPPED = {
  tally: "The preview has stopped",
  fails: false,
  problems: [{ severity: "warning", message: "carom serve does not answer", hint: "start it again, and this page will follow" }],
};

const ownTag = /** @type {HTMLScriptElement} */ (document.currentScript);
/** @type {News} */
let known = JSON.parse(ownTag.dataset.news ?? "");
ownTag.remove();
takeOverSettings();
const built = remember(document.documentElement);
let isLeaving = false;

/** A reload keeps the reader's place on the page, even at another address. */
const reloadAt = (path = location.pathname) => {
  isLeaving = true;
  handOverSettings();
  history.replaceState(history.state, "", path + location.search + location.hash);
  location.reload();
};

/** @param {News} news */
const receive = (news) => {
  if (isLeaving) return;
  if (news.moved) return reloadAt(news.moved);
  if (news.html !== undefined) {
    const next = new DOMParser().parseFromString(news.html, "text/html").documentElement;
    if (needsReload(built, next)) return reloadAt();
    patchPage(built, next);
    document.dispatchEvent(new Event("carom:patched"));
  }
  if (news.attachments !== known.attachments) refetchAttachments(news.attachments);
  showReport(news.report);
  known = news;
};

const connect = () => {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}?${known.version}`);
  // Leaving the page closes the socket too, so only a failure to connect means that the server has gone.
  let opened = false;
  socket.addEventListener("open", () => (opened = true));
  socket.addEventListener("message", ({ data }) => receive(JSON.parse(data)));
  socket.addEventListener("close", () => {
    if (!opened) showReport(STOPPED);
    setTimeout(connect, RETRY_MS);
  });
};

showReport(known.report);
connect();
