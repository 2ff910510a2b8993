/** Gets packed files, from the network or from inside the single-file edition. */
/** @import { Bytes, PackedFile } from "./protocol.js" */
import { buildInfo } from "../build-info.js";
import { Failure } from "./failure.js";
import { unpack } from "./gzip.js";
import { readInline } from "./inline.js";
import { fetchFile } from "./network.js";
import { Watchdog } from "./watchdog.js";

const STALL_SECONDS = 20;
/** Each report redraws the page, which would slow a quick download. */
const REPORT_EVERY_MS = 200;

/** @type {Map<string, Bytes | null>} By address: kept for a retry or the next worker; null if it has to come again. */
const fetched = new Map();
/** @type {Promise<unknown>} */
let allSoFar = Promise.resolve();

/** @returns Settles once every download that has begun has ended, well or badly. */
export const downloadsEnded = () => allSoFar;

/**
 * Fetches those of the files that are not here yet.
 * @template {string} Name
 * @param {Record<Name, PackedFile>} files
 * @param {(progress: number) => void} [onProgress] As bytes arrive, it hears their share of the whole.
 * @returns {Promise<Record<Name, Bytes>>} Packed or not.
 */
export async function download(files, onProgress) {
  /** @type {[string, PackedFile][]} */
  const named = Object.entries(files);
  const total = named.reduce((sum, [, { size }]) => sum + size, 0);
  const arrived = named.map(([, { url, size }]) => (fetched.get(url) ? size : 0));
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let nextReport;
  const report = () => {
    nextReport = undefined;
    onProgress?.(arrived.reduce((sum, bytes) => sum + bytes, 0) / total);
  };

  const abort = new AbortController();
  const { signal } = abort;
  const watchdog = new Watchdog((seconds) => abort.abort(new Failure("stalled", `0 B / ${seconds} s`)));
  // Reading the page's own text cannot be aborted, so the wait for it has to end by itself.
  const aborted = new Promise((_, reject) => signal.addEventListener("abort", reject));
  watchdog.watch(STALL_SECONDS);
  const loads = named.map(async ([name, file], index) => {
    const bytes = await load(file, signal, (fraction) => {
      watchdog.feed();
      arrived[index] = fraction * file.size;
      if (!signal.aborted) nextReport ??= setTimeout(report, REPORT_EVERY_MS);
    });
    return [name, bytes];
  });
  const loaded = Promise.race([Promise.all(loads).then(Object.fromEntries), aborted]);
  allSoFar = Promise.allSettled([allSoFar, loaded]).then(() => {});
  try {
    return await loaded;
  } catch (error) {
    // The first reason stands: a stall, or else this error.
    abort.abort(error);
    throw signal.reason;
  } finally {
    watchdog.stop();
    clearTimeout(nextReport);
  }
}

/** @param {PackedFile} file It has proved to be damaged. */
export const discard = ({ url }) => fetched.set(url, null);

/** @type {(file: PackedFile, onProgress?: (progress: number) => void) => Promise<Bytes>} */
export async function readPacked(file, onProgress) {
  return unpack((await download({ file }, onProgress)).file).catch((error) => {
    discard(file);
    throw new Failure("damaged", `${file.url}: ${error.message}`);
  });
}

/**
 * @param {PackedFile} file
 * @param {AbortSignal} signal
 * @param {(fraction: number) => void} onProgress
 */
async function load(file, signal, onProgress) {
  const kept = fetched.get(file.url);
  if (kept) return kept;
  // A second fetch means that something was wrong with the file, perhaps in the browser's cache.
  const cache = kept === null ? "reload" : "default";
  fetched.set(file.url, null);
  const bytes = await (buildInfo.edition === "file" ? readInline : fetchFile)(file, onProgress, { signal, cache });
  fetched.set(file.url, bytes);
  return bytes;
}
