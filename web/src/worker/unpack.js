/** Unpacks the runtime's large files. That is slow, so the results are kept in the browser's cache for the next start. */
/** @import { Bytes, Start, WorkerPart } from "../runtime/protocol.js" */
import { XzReadableStream } from "xz-decompress";
import { Failure } from "../runtime/failure.js";
import { BASE_URL } from "./host.js";

/** One for the whole origin, so that a portal which moves the game at each release collects no old copies. */
const CACHE = "checkers-unpacked";

/**
 * @template Started
 * @param {Start} start
 * @param {(unpacked: Record<WorkerPart, Bytes>) => Promise<Started>} use The files are kept only if this succeeds.
 */
export async function withUnpacked({ parts, files }, use) {
  const names = /** @type {WorkerPart[]} */ (Object.keys(parts));
  // A file's name has its hash.
  const keys = names.map((name) => BASE_URL + files[name].url);
  // There is no cache on plain HTTP, in a sandbox or in some private windows.
  const found = await Promise.all(keys.map((key) => lookUp(key).catch(() => undefined)));
  const contents = await Promise.all(names.map((name, index) => found[index] ?? unpack(parts[name], name)));
  try {
    const started = await use(/** @type {any} */ (Object.fromEntries(names.map((name, at) => [name, contents[at]]))));
    if (found.includes(undefined)) setTimeout(() => keepOnly(keys, contents).catch(() => {}));
    return started;
  } catch (error) {
    await keepOnly([], []).catch(() => {});
    throw error;
  }
}

/** @type {(bytes: Bytes, part: WorkerPart) => Promise<Bytes>} */
const unpack = (bytes, part) =>
  bytesOf(new Response(new XzReadableStream(/** @type {ReadableStream} */ (new Response(bytes).body)))).catch(
    (error) => {
      throw new Failure("damaged", `${part}: ${error}`, part);
    },
  );

/** @param {string} key */
async function lookUp(key) {
  const kept = await caches.match(key, { cacheName: CACHE });
  return kept && bytesOf(kept);
}

/** @type {(keys: string[], contents: Bytes[]) => Promise<unknown>} */
async function keepOnly(keys, contents) {
  const cache = await caches.open(CACHE);
  const kept = (await cache.keys()).map(({ url }) => url);
  await Promise.all(kept.map((key) => keys.includes(key) || cache.delete(key)));
  return Promise.all(keys.map((key, index) => kept.includes(key) || cache.put(key, new Response(contents[index]))));
}

/** @param {Response} response */
const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());
