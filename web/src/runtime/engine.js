/** The page's way to Python. A request carries all that it needs, so it outlives any one worker. */
/** @import { Cause, KnowledgeFiles } from "./protocol.js" */
import { buildInfo } from "../build-info.js";
import { language, readCatalogue } from "../language.js";
import { backOff } from "./back-off.js";
import { Connection } from "./connection.js";
import { discard, download, lineIsIdle } from "./download.js";
import { Failure } from "./failure.js";
import { loadKnowledge } from "./knowledge.js";
import { findUnpacked } from "./unpacked.js";

/** @typedef {{name: "ready"} | {name: "failed", cause: Cause, detail: string}} Settled */
/** @typedef {Settled | {name: "loading", stage: "download" | "start", progress: number}} RuntimeState */
/** @typedef {Settled | {name: "loading", progress: number}} KnowledgeState */

/**
 * @typedef {object} EngineStatus
 * @property {RuntimeState} runtime
 * @property {KnowledgeState & {awaited: boolean}} knowledge It is awaited while a request cannot do without it.
 */

/**
 * @typedef {object} Request
 * @property {string} json
 * @property {Uint8Array} [data]
 * @property {Uint8Array} [decoder]
 * @property {(result: unknown) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {boolean} [hadKnowledge] Whether the worker had the knowledge when it was last sent this.
 * @property {boolean} [awaitsKnowledge] Python has asked for the knowledge, and is not working on this.
 */

/** Restarts in a row, with no answer between them, before the engine gives up. */
const MAX_RESTARTS = 2;
/** @type {Cause[]} The faults of a download, which may pass. */
const WORTH_RETRYING = ["network", "isolated", "stalled", "missing", "damaged"];

/** @type {EngineStatus} */
export const INITIAL_STATUS = {
  runtime: { name: "loading", stage: "download", progress: 0 },
  knowledge: { name: "loading", progress: 0, awaited: false },
};

/** Python's "no" to a request. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

class Engine {
  /** @type {{runtime: RuntimeState, knowledge: KnowledgeState}} */
  #status = INITIAL_STATUS;
  /** @type {(status: EngineStatus) => void} */
  #onStatus = () => {};
  /** @type {Connection | null} Set while a worker is ready. */
  #connection = null;
  /** @type {KnowledgeFiles | "loading" | null} */
  #knowledge = null;
  /** @type {Map<number, Request>} Those that have no answer yet. */
  #requests = new Map();
  #lastId = 0;
  #isRunning = false;
  #restarts = 0;
  #retryLater = backOff(() => this.start());

  /** @param {(status: EngineStatus) => void} onStatus */
  listen(onStatus) {
    this.#onStatus = onStatus;
  }

  /** Starts the engine, or tries again whatever has failed. */
  start() {
    if (this.#connection) this.#loadKnowledge();
    if (this.#isRunning) return;
    this.#isRunning = true;
    this.#restarts = 0;
    this.#launch();
  }

  /**
   * Waits for the engine, and for the knowledge if need be.
   * @param {object} request
   * @param {AbortSignal} [signal] Stops the work on this request, which then rejects with the signal's reason.
   * @param {Uint8Array} [data] Python finds it as `request["data"]`.
   * @param {Uint8Array} [decoder] From `loadDecoder`, if Python has to find the encoding of the data.
   * @returns {Promise<any>} Rejects with a Refusal.
   */
  async ask(request, signal, data, decoder) {
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const stop = () => {
      const stopped = this.#requests.get(id);
      this.#requests.delete(id);
      this.#connection?.stop(id);
      stopped?.reject(signal?.reason);
      if (stopped?.awaitsKnowledge) this.#report({});
    };
    signal?.addEventListener("abort", stop);
    return new Promise((resolve, reject) => {
      const asked = { json: JSON.stringify({ ...request, language, id }), data, decoder, resolve, reject };
      this.#requests.set(id, asked);
      this.#send(asked);
    }).finally(() => signal?.removeEventListener("abort", stop));
  }

  async #launch() {
    try {
      requireSupport();
      const parts = await download(await filesToFetch(), (progress) => {
        this.#report({ runtime: { name: "loading", stage: "download", progress } });
      });
      const compiled = await readCatalogue(language, "python");
      this.#report({ runtime: { name: "loading", stage: "start", progress: 1 } });
      await Connection.open(parts, compiled && { language, compiled }, {
        onReady: (connection) => this.#connect(connection),
        onAnswer: (json) => this.#receive(json),
        onFailure: (failure) => this.#recover(failure),
      });
    } catch (error) {
      this.#recover(Failure.from(error));
    }
  }

  /** @param {Connection} connection */
  #connect(connection) {
    this.#connection = connection;
    if (this.#knowledge && this.#knowledge !== "loading") connection.giveKnowledge(this.#knowledge);
    for (const request of this.#requests.values()) this.#send(request);
    this.#report({ runtime: { name: "ready" } });
    // Unless a request needs it sooner, it does not share a slow line with anything else.
    lineIsIdle().then(() => this.#loadKnowledge());
  }

  async #loadKnowledge() {
    if (this.#knowledge) return;
    this.#knowledge = "loading";
    try {
      this.#knowledge = await loadKnowledge((progress) => this.#report({ knowledge: { name: "loading", progress } }));
    } catch (error) {
      this.#lackKnowledge(Failure.from(error));
      if (WORTH_RETRYING.includes(Failure.from(error).cause)) this.#retryLater();
      return;
    }
    this.#connection?.giveKnowledge(this.#knowledge);
    for (const request of this.#requests.values()) if (request.awaitsKnowledge) this.#send(request);
    this.#report({ knowledge: { name: "ready" } });
  }

  /** @param {Failure} failure */
  #lackKnowledge({ cause, message }) {
    this.#knowledge = null;
    this.#report({ knowledge: { name: "failed", cause, detail: message } });
  }

  /** @param {Request} request */
  #send(request) {
    request.awaitsKnowledge = false;
    request.hadKnowledge = this.#connection?.hasKnowledge;
    this.#connection?.send(request.json, request.data, request.decoder);
  }

  /** @param {string} json */
  #receive(json) {
    const { id, result, error } = JSON.parse(json);
    const request = this.#requests.get(id);
    if (!request) return;
    if (error?.code === "needs_knowledge") {
      request.awaitsKnowledge = true;
      // If Python had all that there is, asking again would never end.
      if (request.hadKnowledge) this.#lackKnowledge(new Failure("missing", error.message));
      else if (this.#connection?.hasKnowledge) this.#send(request);
      else if (this.#knowledge || this.#status.knowledge.name === "failed") this.#report({});
      else this.#loadKnowledge();
      return;
    }
    this.#requests.delete(id);
    this.#restarts = 0;
    if (error) request.reject(new Refusal(error));
    else request.resolve(result);
  }

  /** @param {Failure} failure */
  #recover({ cause, message, part }) {
    const wasReady = this.#connection !== null;
    this.#connection = null;
    if (wasReady && this.#restarts < MAX_RESTARTS) {
      this.#restarts += 1;
      this.#launch();
      return;
    }
    if (part) discard(buildInfo.files[part]);
    this.#isRunning = false;
    if (WORTH_RETRYING.includes(cause)) this.#retryLater();
    this.#report({ runtime: { name: "failed", cause, detail: message } });
  }

  /** @param {{runtime?: RuntimeState, knowledge?: KnowledgeState}} change */
  #report(change) {
    this.#status = { ...this.#status, ...change };
    const awaited = [...this.#requests.values()].some(({ awaitsKnowledge }) => awaitsKnowledge);
    this.#onStatus({ ...this.#status, knowledge: { ...this.#status.knowledge, awaited } });
  }
}

/** @returns {Promise<typeof buildInfo.files>} Without those that an earlier start has left unpacked. */
async function filesToFetch() {
  const named = Object.entries(buildInfo.files);
  const found = await Promise.all(named.map(([, file]) => findUnpacked(file)));
  return /** @type {any} */ (Object.fromEntries(named.filter((_, index) => !found[index])));
}

/** Throws if this browser cannot run Python, before megabytes are fetched in vain. */
function requireSupport() {
  if (typeof WebAssembly !== "object") throw new Failure("noWasm", "WebAssembly");
  for (const feature of ["Worker", "DecompressionStream"]) {
    if (!Reflect.get(globalThis, feature)) throw new Failure("tooOld", feature);
  }
}

export const engine = new Engine();
