// The panel that lists the course's problems. Errors open it; warnings and notes only leave a tab in the corner.

/* global OVERLAY_STYLES -- the server puts overlay.css before this script */

/**
 * @typedef {object} Problem
 * @property {"error" | "warning" | "note"} severity
 * @property {string} message
 * @property {string} hint
 * @property {string} [place]
 * @property {string[]} [quote] The source line: before the spot, the spot, and after it.
 *
 * @typedef {{ tally: string, fails: boolean, problems: Problem[] }} Report
 */

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
const make = (tag, className, ...children) => {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
};

/** @param {Problem} problem */
const drawProblem = ({ severity, message, hint, place, quote = [] }) => {
  const item = make("li", `carom-${severity}`, make("p", "", make("b", "", `${severity}: `), message));
  const [before, spot, after] = quote;
  if (place) item.append(make("p", "carom-place", place));
  if (quote.join("")) item.append(make("p", "carom-quote", before, make("mark", "", spot), after));
  if (hint) item.append(make("p", "carom-hint", hint));
  return item;
};

const panel = document.createElement("details");
const overlay = Object.assign(make("aside", "", make("style", "", OVERLAY_STYLES), panel), {
  id: "carom-problems",
  lang: "en",
  dir: "ltr",
  ariaLabel: "Problems in the course",
  ariaLive: "polite",
});
let shownReport = "";
let shownErrors = "";

/** @param {Report} report */
export const showReport = (report) => {
  if (shownReport === JSON.stringify(report)) return;
  shownReport = JSON.stringify(report);
  // Folded by the author, it stays folded until the errors are others.
  const errors = report.fails ? report.problems.map(({ message }) => message).join() : "";
  if (errors !== shownErrors) panel.open = report.fails;
  shownErrors = errors;
  if (report.problems.length === 0) return overlay.remove();

  const list = Object.assign(make("ol", "", ...report.problems.map(drawProblem)), { tabIndex: 0 });
  panel.className = report.fails ? "carom-error" : `carom-${report.problems[0].severity}`;
  panel.replaceChildren(make("summary", "", report.tally), list);
  if (!overlay.isConnected) document.body.append(overlay);
};
