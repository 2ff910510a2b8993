/** @import { Cause } from "./protocol.js" */
import { buildInfo } from "../build-info.js";
import { Connection } from "./connection.js";
import { Failure } from "./failure.js";
import { Payload } from "./payload.js";
import { requireSupport } from "./support.js";

/**
 * @typedef {{name: "loading", stage: "download" | "start", progress: number}
 *   | {name: "ready"}
 *   | {name: "failed", cause: Cause, detail: string}} EngineState
 */

/** @typedef {{json: string, resolve: (result: unknown) => void, reject: (refusal: Refusal) => void}} Pending */

/** Restarts in a row, with no answer between them, before the engine gives up. */
const MAX_RESTARTS = 2;

/** Python's "no" to a request, or the end of one that was stopped. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** The page's way to Python. Requests are self-contained, so they outlive any one worker. */
export class Engine {
  #onState;
  #payload = new Payload(buildInfo.files);
  /** @type {Connection | null} Set while a worker is ready. */
  #connection = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #lastId = 0;
  #running = false;
  #restarts = 0;

  /** @param {(state: EngineState) => void} onState */
  constructor(onState) {
    this.#onState = onState;
  }

  /** Starts the engine, or tries again after a failure. */
  start() {
    if (this.#running) return;
    this.#running = true;
    this.#restarts = 0;
    this.#launch();
  }

  /**
   * @param {object} request
   * @returns {Promise<unknown>} Waits for as long as it takes the engine to be ready. Rejects with a Refusal.
   */
  ask(request) {
    const id = ++this.#lastId;
    const json = JSON.stringify({ ...request, id });
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { json, resolve, reject });
      this.#connection?.send(json);
    });
  }

  /** Rejects every outstanding request with the code "stopped", and ends the work on it. */
  stop() {
    if (this.#pending.size === 0) return;
    for (const { reject } of this.#pending.values()) reject(new Refusal("stopped", ""));
    this.#pending.clear();
    this.#connection?.send(JSON.stringify({ type: "stop", id: ++this.#lastId }));
  }

  async #launch() {
    try {
      requireSupport();
      const parts = await this.#payload.load((progress) => {
        this.#onState({ name: "loading", stage: "download", progress });
      });
      this.#onState({ name: "loading", stage: "start", progress: 1 });
      await Connection.open(parts, {
        onReady: (connection) => this.#connect(connection),
        onAnswer: (json) => this.#settle(json),
        onFailure: (failure) => this.#recover(failure),
      });
    } catch (error) {
      this.#recover(Failure.from(error));
    }
  }

  /** @param {Connection} connection */
  #connect(connection) {
    this.#connection = connection;
    for (const { json } of this.#pending.values()) connection.send(json);
    this.#onState({ name: "ready" });
  }

  /** @param {string} json */
  #settle(json) {
    /** @type {{id: number, result?: unknown, error?: {code: string, message: string}}} */
    const { id, result, error } = JSON.parse(json);
    const pending = this.#pending.get(id);
    if (!pending) return;
    this.#pending.delete(id);
    this.#restarts = 0;
    if (error) pending.reject(new Refusal(error.code, error.message));
    else pending.resolve(result);
  }

  /** @param {Failure} failure */
  #recover(failure) {
    const wasReady = this.#connection !== null;
    this.#connection = null;
    if (wasReady && this.#restarts < MAX_RESTARTS) {
      this.#restarts += 1;
      this.#launch();
      return;
    }
    if (failure.part) this.#payload.discard(failure.part);
    this.#running = false;
    this.#onState({ name: "failed", cause: failure.cause, detail: failure.message });
  }
}
