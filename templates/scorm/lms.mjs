// One session with a learning management system, through the run-time API of SCORM 1.2.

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

export class Lms {
  /** Only while the session is open. @type {Api | undefined} */
  #api = apiAbove(window) ?? apiAbove(window.top?.opener) ?? apiAbove(window.opener);
  learner = "";
  suspendData = "";
  status = "";
  /** False in a review or a preview, which must change nothing. */
  isForCredit = true;

  constructor() {
    try {
      if (!this.#call("LMSInitialize", "")) throw new Error("LMSInitialize failed");
      this.learner = this.#read("cmi.core.student_id");
      this.suspendData = this.#read("cmi.suspend_data");
      this.status = this.#read("cmi.core.lesson_status");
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
   * Sets the values in order, and commits them.
   * @param {Record<string, string>} values
   * @returns {boolean} whether the system has them
   */
  save(values) {
    // Said each time, since a browser may close a page with no warning. Any other exit lets a system drop the work.
    const session = { "cmi.core.exit": "suspend", "cmi.core.session_time": timespan(performance.now()) };
    const taken = Object.entries({ ...values, ...session }).map(([name, value]) => this.#call("LMSSetValue", name, value));
    return this.#call("LMSCommit", "") && taken.every(Boolean);
  }

  finish() {
    this.#call("LMSFinish", "");
    this.#api = undefined;
  }

  /** @param {string} name */
  #read(name) {
    const value = String(this.#api?.LMSGetValue(name) ?? "");
    if (!value && FAILED_READS.includes(String(this.#api?.LMSGetLastError()))) throw new Error(`cannot read ${name}`);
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
