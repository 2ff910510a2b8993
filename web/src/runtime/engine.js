/** @import { KnowledgeState } from "./knowledge.js" */
/** @import { Cause } from "./protocol.js" */
import { buildInfo } from "../build-info.js";
import { Connection } from "./connection.js";
import { Failure } from "./failure.js";
import { Knowledge } from "./knowledge.js";
import { Payload } from "./payload.js";
import { requireSupport } from "./support.js";

/**
 * @typedef {{name: "loading", stage: "download" | "start", progress: number}
 *   | {name: "ready"}
 *   | {name: "failed", cause: Cause, detail: string}} EngineState
 */

/** @typedef {KnowledgeState & {awaited: boolean}} KnowledgeNews It is awaited while a request cannot do without it. */

/**
 * @typedef {object} Pending
 * @property {string} json
 * @property {(result: unknown) => void} resolve
 * @property {(refusal: Refusal) => void} reject
 * @property {boolean} [informed] Whether the worker had the knowledge when it was last sent this.
 * @property {boolean} [parked] Python has asked for the knowledge, and is not working on this.
 */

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
  #onKnowledge;
  #knowledge = new Knowledge(() => this.#followKnowledge());
  #payload = new Payload(buildInfo.files);
  /** @type {Connection | null} Set while a worker is ready. */
  #connection = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #lastId = 0;
  #running = false;
  #restarts = 0;

  /** @param {{onState: (state: EngineState) => void, onKnowledge: (news: KnowledgeNews) => void}} listener */
  constructor({ onState, onKnowledge }) {
    this.#onState = onState;
    this.#onKnowledge = onKnowledge;
  }

  /** @returns {KnowledgeNews} */
  get knowledge() {
    return { ...this.#knowledge.state, awaited: [...this.#pending.values()].some(({ parked }) => parked) };
  }

  /** Starts the engine, or tries again whatever has failed. */
  start() {
    if (this.#connection) this.#knowledge.load();
    if (this.#running) return;
    this.#running = true;
    this.#restarts = 0;
    this.#launch();
  }

  /**
   * @param {object} request
   * @param {AbortSignal[]} [signals] Any of them stops this request alone.
   * @returns {Promise<unknown>} Waits for the engine, and for the knowledge if need be. Rejects with a Refusal.
   */
  ask(request, signals = []) {
    const id = ++this.#lastId;
    const json = JSON.stringify({ ...request, id });
    const stop = () => this.#stopOnly(id);
    const answer = new Promise((resolve, reject) => {
      const pending = { json, resolve, reject };
      this.#pending.set(id, pending);
      this.#send(pending);
    });
    for (const signal of signals) signal.aborted ? stop() : signal.addEventListener("abort", stop);
    return answer.finally(() => {
      for (const signal of signals) signal.removeEventListener("abort", stop);
    });
  }

  /** Rejects every outstanding request with the code "stopped", and ends the work on it. */
  stop() {
    if (this.#pending.size === 0) return;
    for (const { reject } of this.#pending.values()) reject(new Refusal("stopped", ""));
    this.#pending.clear();
    this.#connection?.send(JSON.stringify({ type: "stop", id: ++this.#lastId }));
  }

  /** @param {number} only */
  #stopOnly(only) {
    this.#pending.get(only)?.reject(new Refusal("stopped", ""));
    if (this.#pending.delete(only)) this.#connection?.send(JSON.stringify({ type: "stop", only, id: ++this.#lastId }));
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
    if (this.#knowledge.files) connection.inform(this.#knowledge.files);
    for (const pending of this.#pending.values()) this.#send(pending);
    this.#onState({ name: "ready" });
    // Not before now, or it would share a slow line with the runtime.
    this.#knowledge.load();
  }

  /** @param {Pending} pending */
  #send(pending) {
    pending.parked = false;
    pending.informed = this.#connection?.informed;
    this.#connection?.send(pending.json);
  }

  #followKnowledge() {
    const { files } = this.#knowledge;
    if (files) {
      this.#connection?.inform(files);
      for (const pending of this.#pending.values()) if (pending.parked) this.#send(pending);
    }
    this.#onKnowledge(this.knowledge);
  }

  /** @param {string} json */
  #settle(json) {
    /** @type {{id: number, result?: unknown, error?: {code: string, message: string}}} */
    const { id, result, error } = JSON.parse(json);
    const pending = this.#pending.get(id);
    if (!pending) return;
    if (error?.code === "needs_knowledge") {
      this.#park(pending, error.message);
      return;
    }
    this.#pending.delete(id);
    this.#restarts = 0;
    if (error) pending.reject(new Refusal(error.code, error.message));
    else pending.resolve(result);
  }

  /**
   * @param {Pending} pending
   * @param {string} complaint
   */
  #park(pending, complaint) {
    pending.parked = true;
    // If Python had all that there is, asking again would never end.
    if (pending.informed) this.#knowledge.fail(new Failure("missing", complaint));
    else if (this.#connection?.informed) this.#send(pending);
    else this.#onKnowledge(this.knowledge);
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
