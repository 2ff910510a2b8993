/** @import { Bytes, Catalogue, FromWorker, Parts, ToWorker } from "./protocol.js" */

import { buildInfo } from "../build-info.js";
import { Failure } from "./failure.js";
import { unpack } from "./gzip.js";
import { Watchdog } from "./watchdog.js";

/** Python starts in about a second on a desktop; this leaves room for the slowest phone. */
const START_SECONDS = 60;
/** A busy worker gives a sign of life every second. */
const HANG_SECONDS = 10;

/**
 * @typedef {object} Listener
 * @property {(connection: Connection) => void} onReady
 * @property {(json: string) => void} onAnswer
 * @property {(failure: Failure) => void} onFailure The last call: the worker is gone.
 */

/** The life of one worker, from its start to its failure. */
export class Connection {
  /** @type {string[]} The rule sets whose knowledge it has been given. */
  known = [];
  #worker;
  #listener;
  #scriptUrl;
  #isReady = false;
  #unanswered = 0;
  #watchdog = new Watchdog((seconds) => {
    this.#fail(new Failure(this.#isReady ? "crashed" : "stalled", `worker: 0 B / ${seconds} s`));
  });

  /**
   * @param {Parts} parts
   * @param {Catalogue | null} catalogue
   * @param {Listener} listener
   */
  static async open({ pyodide, worker, ...parts }, catalogue, listener) {
    const code = [await unpack(pyodide, "pyodide"), await unpack(worker, "worker")];
    const script = new Blob(code, { type: "text/javascript" });
    // The parts are copied, not transferred, because the next worker will need them too.
    new Connection(script, listener).#post({
      type: "start",
      parts,
      files: buildInfo.files,
      catalogue,
      maxTouchPoints: navigator.maxTouchPoints,
    });
  }

  /**
   * @param {Blob} script
   * @param {Listener} listener
   */
  constructor(script, listener) {
    this.#listener = listener;
    this.#scriptUrl = URL.createObjectURL(script);
    try {
      this.#worker = new Worker(this.#scriptUrl);
    } catch (error) {
      URL.revokeObjectURL(this.#scriptUrl);
      throw Failure.from(error, "blocked");
    }
    this.#worker.onmessage = (event) => this.#receive(event.data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(explain(event));
    };
    this.#watchdog.watch(START_SECONDS);
  }

  /**
   * @param {string} json A request, which Python answers exactly once.
   * @param {Uint8Array} [data]
   * @param {Uint8Array} [decoder]
   */
  send(json, data, decoder) {
    this.#unanswered += 1;
    this.#watchdog.watch(HANG_SECONDS);
    this.#post({ type: "request", json, data, decoder });
  }

  /** @param {number} id If Python is still working on this request, it answers at once that it has stopped. */
  stop(id) {
    this.#post({ type: "stop", id });
  }

  /** @type {(variant: string, archive: Bytes) => void} Every request that is sent from now on finds it there. */
  giveKnowledge(variant, archive) {
    this.known = [...this.known, variant];
    this.#post({ type: "knowledge", variant, archive });
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#worker.postMessage(message);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    this.#watchdog.feed();
    if (message.type === "ready") {
      this.#isReady = true;
      this.#watchdog.stop();
      this.#listener.onReady(this);
    } else if (message.type === "answer") {
      this.#unanswered -= 1;
      if (this.#unanswered === 0) this.#watchdog.stop();
      this.#listener.onAnswer(message.json);
    } else if (message.type === "failed") {
      this.#fail(new Failure(message.cause, message.detail, message.part));
    }
  }

  /** @param {Failure} failure */
  #fail(failure) {
    this.#watchdog.stop();
    this.#worker.onmessage = null;
    this.#worker.onerror = (event) => event.preventDefault();
    this.#worker.terminate();
    URL.revokeObjectURL(this.#scriptUrl);
    this.#listener.onFailure(failure);
  }
}

/** @param {ErrorEvent} event A worker that was never allowed to run sends an event with no message. */
function explain(event) {
  if (!event.message) return new Failure("blocked", "worker-src blob:");
  return new Failure(event.message.includes("SyntaxError") ? "tooOld" : "crashed", event.message);
}
