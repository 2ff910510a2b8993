/** @import { Bytes, Cause, KnowledgeFiles } from "./protocol.js" */
import { buildInfo } from "../build-info.js";
import { unpack } from "./bytes.js";
import { Failure } from "./failure.js";
import { Payload } from "./payload.js";

/**
 * @typedef {{name: "loading", progress: number}
 *   | {name: "ready"}
 *   | {name: "failed", cause: Cause, detail: string}} KnowledgeState
 */

/** The engine's data files. The game is playable without them, so they have a download and a fate of their own. */
export class Knowledge {
  /** @type {KnowledgeState} */
  state = { name: "loading", progress: 0 };
  /** @type {KnowledgeFiles | null} Set while the state is "ready". */
  files = null;
  #payload = new Payload(buildInfo.knowledge);
  #loading = false;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Fetches the files, unless they are here or on their way. */
  async load() {
    if (this.#loading || this.files) return;
    this.#loading = true;
    try {
      const packed = await this.#payload.load((progress) => this.#enter({ name: "loading", progress }));
      const unpacked = await Promise.all(Object.entries(packed).map(([name, bytes]) => this.#unpack(name, bytes)));
      this.files = Object.fromEntries(unpacked);
      this.#enter({ name: "ready" });
    } catch (error) {
      this.fail(Failure.from(error));
    } finally {
      this.#loading = false;
    }
  }

  /** @param {Failure} failure */
  fail({ cause, message }) {
    this.files = null;
    this.#enter({ name: "failed", cause, detail: message });
  }

  /**
   * Unpacking checks the file, so it is done here, where a bad one costs no worker.
   * @param {string} name
   * @param {Bytes} bytes
   * @returns {Promise<[string, Bytes]>}
   */
  async #unpack(name, bytes) {
    try {
      return [name, await unpack(undefined, bytes)];
    } catch (error) {
      this.#payload.discard(name);
      throw new Failure("damaged", `${name}: ${Failure.from(error).message}`);
    }
  }

  /** @param {KnowledgeState} state */
  #enter(state) {
    this.state = state;
    this.#onChange();
  }
}
