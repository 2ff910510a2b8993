/** @import { Cause, Part } from "./protocol.js" */

/** Why the runtime cannot run. The message is a technical detail; the page finds words for the cause. */
export class Failure extends Error {
  /**
   * @param {Cause} cause
   * @param {string} detail
   * @param {Part} [part] The file at fault, if there is one.
   */
  constructor(cause, detail, part) {
    super(detail);
    /** @override */
    this.cause = cause;
    this.part = part;
  }

  /**
   * @param {unknown} error
   * @param {Cause} [cause] What to call the error, unless it is a Failure already.
   */
  static from(error, cause = "crashed") {
    return error instanceof Failure ? error : new Failure(cause, String(error));
  }
}
