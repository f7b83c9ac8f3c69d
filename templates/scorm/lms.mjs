// One session with a learning management system, through the run-time API of SCORM 1.2.

import { respelt } from "./work.mjs";

/** @typedef {Record<string, (...values: string[]) => unknown>} Api */

/** The errors "general exception" and "not initialized". Some systems give others for a value that is merely unset. */
const FAILED_READS = ["101", "301"];

/**
 * @param {Window | null | undefined} view
 * @returns {Api | undefined}
 */
const apiAbove = (view) => {
  if (!view) return undefined;
  try {
    const api = Reflect.get(view, "API");
    if (api?.LMSInitialize) return api;
  } catch {
    // A frame from another site may lie between.
  }
  return view.parent === view ? undefined : apiAbove(view.parent);
};

/** As `HHHH:MM:SS`. @param {number} milliseconds */
const timespan = (milliseconds) => {
  const seconds = Math.round(milliseconds / 1000);
  const fields = [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60];
  return fields.map((field) => String(field).padStart(2, "0")).join(":");
};

/**
 * Another value than this one, which does the least harm if a system is left with it.
 * @param {string} name
 * @param {string} value
 */
const nearly = (name, value) => {
  if (name === "cmi.suspend_data") return respelt(value);
  if (name === "cmi.core.lesson_status") return value === "completed" ? "incomplete" : "browsed";
  if (name === "cmi.core.exit") return "logout";
  // Moodle compares scores as numbers, so another spelling is not enough.
  if (name.startsWith("cmi.core.score.")) return Math.abs(Number(value) - 0.001).toFixed(3);
  return `${value}.`;
};

export class Lms {
  /** Only while the session is open. @type {Api | undefined} */
  #api = apiAbove(window) ?? apiAbove(window.top?.opener) ?? apiAbove(window.opener);
  learner = "";
  suspendData = "";
  status = "";
  location = "";
  /** The score that the system had at the start, or 0. */
  score = 0;
  /** What the system is known to have. @type {Map<string, string>} */
  #held = new Map();
  /** The values that a failed commit may or may not have delivered. @type {Map<string, string>} */
  #doubtful = new Map();
  /** False in a review or a preview, which must change nothing. */
  isForCredit = true;

  constructor() {
    try {
      if (!this.#call("LMSInitialize", "")) throw new Error("LMSInitialize failed");
      this.learner = this.#read("cmi.core.student_id");
      this.suspendData = this.#read("cmi.suspend_data");
      this.status = this.#read("cmi.core.lesson_status");
      this.location = this.#read("cmi.core.lesson_location");
      this.score = Number(this.#read("cmi.core.score.raw")) || 0;
      const isLooking = ["review", "browse"].includes(this.#read("cmi.core.lesson_mode"));
      this.isForCredit = !isLooking && this.#read("cmi.core.credit") !== "no-credit";
    } catch {
      // Work that could not be read must not be written over.
      this.#api = undefined;
    }
  }

  get isOpen() {
    return this.#api !== undefined;
  }

  /**
   * Sends the values that have changed. Another machine may have stored newer ones for the rest.
   * @param {Record<string, string>} values
   * @returns {boolean} whether the system has them
   */
  save(values) {
    // Said from the start, since a browser may close a page with no warning. Any other exit lets a system drop the work.
    const wanted = new Map([...this.#doubtful, ...Object.entries(values), ["cmi.core.exit", "suspend"]]);
    const changed = [...wanted].filter(([name, value]) => this.#held.get(name) !== value);
    // Moodle sends only what differs from its last commit, even one that failed, so repeating that would send nothing.
    const repeated = changed.filter(([name]) => this.#doubtful.has(name));
    if (repeated.length) this.#commit(repeated.map(([name, value]) => [name, nearly(name, value)]));
    const isSaved = this.#commit([...changed, ["cmi.core.session_time", timespan(performance.now())]]);
    this.#doubtful = new Map(isSaved ? [] : changed);
    for (const [name, value] of changed) {
      if (isSaved) this.#held.set(name, value);
      else this.#held.delete(name);
    }
    return isSaved;
  }

  finish() {
    this.#call("LMSFinish", "");
    this.#api = undefined;
  }

  /** The status comes after the score, since a system may work out a grade as it arrives. @param {string[][]} values */
  #commit(values) {
    const isStatus = (/** @type {string[]} */ [name]) => Number(name === "cmi.core.lesson_status");
    const ordered = [...values].sort((one, other) => isStatus(one) - isStatus(other));
    const taken = ordered.map(([name, value]) => this.#call("LMSSetValue", name, value));
    return this.#call("LMSCommit", "") && taken.every(Boolean);
  }

  /** @param {string} name */
  #read(name) {
    const value = String(this.#api?.LMSGetValue(name) ?? "");
    if (!value && FAILED_READS.includes(String(this.#api?.LMSGetLastError()))) throw new Error(`cannot read ${name}`);
    this.#held.set(name, value);
    return value;
  }

  /**
   * @param {string} method
   * @param {string[]} values
   */
  #call(method, ...values) {
    try {
      return String(this.#api?.[method](...values)) === "true";
    } catch {
      return false;
    }
  }
}
