/** @import { Bytes, PackedFile } from "./protocol.js" */
import { download } from "./download.js";
import { Failure } from "./failure.js";
import { Watchdog } from "./watchdog.js";

const STALL_SECONDS = 20;

/**
 * Files that load together. Those that arrived whole are kept, for a retry or for the next worker.
 * @template {string} Part
 */
export class Payload {
  #files;
  /** @type {Partial<Record<Part, Bytes>>} */
  #arrived = {};
  /** @type {RequestCache} */
  #cache = "default";

  /** @param {Record<Part, PackedFile>} files */
  constructor(files) {
    this.#files = files;
  }

  /**
   * Fetches what is not here yet.
   * @param {(progress: number) => void} onProgress Hears the share of all bytes that has arrived.
   * @returns {Promise<Record<Part, Bytes>>}
   */
  async load(onProgress) {
    const parts = /** @type {Part[]} */ (Object.keys(this.#files));
    const wanted = parts.filter((part) => !this.#arrived[part]);
    const fractions = new Map(wanted.map((part) => [part, 0]));
    /** @param {(part: Part) => number} share */
    const bytes = (share) => parts.reduce((sum, part) => sum + this.#files[part].size * share(part), 0);
    const report = () => onProgress(bytes((part) => fractions.get(part) ?? 1) / bytes(() => 1));

    const abort = new AbortController();
    const { signal } = abort;
    const watchdog = new Watchdog((seconds) => abort.abort(new Failure("stalled", `0 B / ${seconds} s`)));

    /** @param {Part} part */
    const fetchPart = async (part) => {
      this.#arrived[part] = await download(this.#files[part], { signal, cache: this.#cache }, (fraction) => {
        watchdog.feed();
        fractions.set(part, fraction);
        if (!signal.aborted) report();
      });
    };

    try {
      if (wanted.length > 0) report();
      watchdog.watch(STALL_SECONDS);
      // Not every source of bytes can be aborted.
      const aborted = new Promise((_, reject) => signal.addEventListener("abort", reject));
      await Promise.race([Promise.all(wanted.map(fetchPart)), aborted]);
      return /** @type {Record<Part, Bytes>} */ (this.#arrived);
    } catch (error) {
      // The first reason stands: a stall, or else this error.
      abort.abort(error);
      throw signal.reason;
    } finally {
      watchdog.rest();
      // A second fetch of a file means that something was wrong with it, perhaps in the browser's cache.
      this.#cache = "reload";
    }
  }

  /**
   * Forgets a file that proved to be damaged.
   * @param {Part} part
   */
  discard(part) {
    delete this.#arrived[part];
  }
}
