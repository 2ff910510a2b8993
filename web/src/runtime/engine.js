/** The page's way to Python. A request carries all that it needs, so it outlives any one worker. */
/** @import { Bytes, Cause } from "./protocol.js" */
import { buildInfo } from "../build-info.js";
import { catalogue, language } from "../language.js";
import { backOff } from "./back-off.js";
import { Connection } from "./connection.js";
import { discard, download, downloadsEnded, readPacked } from "./download.js";
import { Failure } from "./failure.js";
import { findUnpacked } from "./unpacked.js";

/** @typedef {{name: "ready"} | {name: "failed", cause: Cause, detail: string}} Settled */
/** @typedef {Settled | {name: "loading", stage: "download" | "start", progress: number}} RuntimeState */
/** @typedef {Settled | {name: "loading", progress: number}} KnowledgeState */

/**
 * @typedef {object} EngineStatus
 * @property {RuntimeState} runtime
 * @property {KnowledgeState & {variant: string, awaited: boolean}} knowledge The engine's data for one rule set: the
 *   one that the player is waiting for, which is then `awaited`, or else the one on the board.
 */

/**
 * @typedef {object} Request
 * @property {string} json
 * @property {Uint8Array} [data]
 * @property {Uint8Array} [decoder]
 * @property {(result: unknown) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {boolean} [background] The player is not waiting for it.
 * @property {string[]} [known] The rule sets whose knowledge the worker had when it was last sent this.
 * @property {string} [lacks] Python has asked for this rule set's knowledge, and is not working on the request.
 */

/** Restarts in a row, with no answer between them, before the engine gives up. */
const MAX_RESTARTS = 2;
/** @type {Cause[]} The faults of a download, which may pass. */
const WORTH_RETRYING = ["network", "isolated", "stalled", "missing", "damaged"];

/** @type {EngineStatus} */
export const INITIAL_STATUS = {
  runtime: { name: "loading", stage: "download", progress: 0 },
  knowledge: { name: "loading", progress: 0, variant: "", awaited: false },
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
  #runtime = INITIAL_STATUS.runtime;
  /** @type {(status: EngineStatus) => void} */
  #onStatus = () => {};
  /** @type {Connection | null} Set while a worker is ready. */
  #connection = null;
  /** The rule set on the board. */
  #variant = "";
  /** @type {Record<string, KnowledgeState | undefined>} By rule set. */
  #knowledge = {};
  /** @type {Set<string>} The rule sets whose knowledge is on its way, or here. */
  #fetched = new Set();
  /** @type {Map<string, Bytes>} What has arrived of it, for the next worker. */
  #archives = new Map();
  /** @type {Map<number, Request>} Those that have no answer yet. */
  #requests = new Map();
  #lastId = 0;
  #isRunning = false;
  #restarts = 0;
  #retryLater = backOff(() => this.#resume());

  /** @param {(status: EngineStatus) => void} onStatus */
  listen(onStatus) {
    this.#onStatus = onStatus;
  }

  /** @param {string} variant It has come on the board, so its knowledge will probably be needed. */
  prepareFor(variant) {
    this.#variant = variant;
    this.#report();
    this.#loadWhenIdle();
  }

  /** Starts the engine, or tries again whatever has failed. */
  start() {
    for (const [variant, state] of Object.entries(this.#knowledge)) {
      if (state?.name === "failed") delete this.#knowledge[variant];
    }
    this.#report(this.#runtime.name === "failed" ? INITIAL_STATUS.runtime : undefined);
    this.#resume();
  }

  /** A failure stays on show until bytes arrive, so that a screen reader does not repeat it at each try. */
  #resume() {
    if (this.#connection) {
      this.#loadKnowledge(this.#variant);
      for (const { lacks } of this.#requests.values()) if (lacks) this.#loadKnowledge(lacks);
    }
    if (this.#isRunning) return;
    this.#isRunning = true;
    this.#restarts = 0;
    this.#launch();
  }

  /**
   * Waits for the engine, and for the knowledge if need be.
   * @param {Record<string, any>} request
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
      if (stopped?.lacks) this.#report();
    };
    signal?.addEventListener("abort", stop);
    return new Promise((resolve, reject) => {
      const json = JSON.stringify({ ...request, language, id });
      const asked = { json, data, decoder, resolve, reject, background: request.background };
      this.#requests.set(id, asked);
      this.#send(asked);
    }).finally(() => signal?.removeEventListener("abort", stop));
  }

  async #launch() {
    try {
      requireSupport();
      const parts = await download(await filesToFetch(), (progress) => {
        this.#report({ name: "loading", stage: "download", progress });
      });
      const compiled = catalogue.python && (await readPacked(catalogue.python));
      this.#report({ name: "loading", stage: "start", progress: 1 });
      await Connection.open(parts, compiled ? { language, compiled } : null, {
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
    for (const [variant, archive] of this.#archives) connection.giveKnowledge(variant, archive);
    for (const request of this.#requests.values()) this.#send(request);
    this.#report({ name: "ready" });
    this.#loadWhenIdle();
  }

  /** Unless a request needs it sooner, the knowledge does not share a slow line with anything else. */
  #loadWhenIdle() {
    if (this.#connection) downloadsEnded().then(() => this.#loadKnowledge(this.#variant));
  }

  /** @param {string} variant The game is playable without its knowledge, so that fails apart from the runtime. */
  async #loadKnowledge(variant) {
    if (this.#fetched.has(variant)) return;
    this.#fetched.add(variant);
    try {
      // Unpacking checks the file, so it is done here, where a damaged one costs no worker.
      const archive = await readPacked(buildInfo.knowledge[variant], (progress) =>
        this.#reportKnowledge(variant, { name: "loading", progress }),
      );
      this.#archives.set(variant, archive);
      this.#connection?.giveKnowledge(variant, archive);
    } catch (error) {
      const { cause, message } = Failure.from(error);
      this.#fetched.delete(variant);
      this.#reportKnowledge(variant, { name: "failed", cause, detail: message });
      if (WORTH_RETRYING.includes(cause)) this.#retryLater();
      return;
    }
    for (const request of this.#requests.values()) if (request.lacks === variant) this.#send(request);
    this.#reportKnowledge(variant, { name: "ready" });
  }

  /** @param {Request} request */
  #send(request) {
    request.lacks = undefined;
    request.known = this.#connection?.known;
    this.#connection?.send(request.json, request.data, request.decoder);
  }

  /** @param {string} json */
  #receive(json) {
    const { id, result, error } = JSON.parse(json);
    const request = this.#requests.get(id);
    if (!request) return;
    if (error?.code === "needs_knowledge") {
      const { variant, message: detail } = error;
      request.lacks = variant;
      // If Python had all that there is, asking again would never end.
      if (request.known?.includes(variant)) {
        this.#fetched.delete(variant);
        this.#reportKnowledge(variant, { name: "failed", cause: "missing", detail });
      } else if (this.#archives.has(variant)) this.#send(request);
      else {
        if (!this.#knowledge[variant]) this.#loadKnowledge(variant);
        this.#report();
      }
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
      this.#report(INITIAL_STATUS.runtime);
      this.#launch();
      return;
    }
    if (part) discard(buildInfo.files[part]);
    this.#isRunning = false;
    if (WORTH_RETRYING.includes(cause)) this.#retryLater();
    this.#report({ name: "failed", cause, detail: message });
  }

  /** @type {(variant: string, state: KnowledgeState) => void} */
  #reportKnowledge(variant, state) {
    this.#knowledge[variant] = state;
    this.#report();
  }

  #report(runtime = this.#runtime) {
    this.#runtime = runtime;
    const awaited = [...this.#requests.values()].find(({ lacks, background }) => lacks && !background)?.lacks;
    const variant = awaited ?? this.#variant;
    const state = this.#knowledge[variant] ?? INITIAL_STATUS.knowledge;
    this.#onStatus({ runtime, knowledge: { ...state, variant, awaited: Boolean(awaited) } });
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
