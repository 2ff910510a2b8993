/** Unpacks the runtime's large files. That is slow, so the results are kept for the next start. */
/** @import { Bytes, PackedFile, Start, WorkerPart } from "../runtime/protocol.js" */
import { XzReadableStream } from "xz-decompress";
import { Failure } from "../runtime/failure.js";
import { CACHE, findUnpacked, keyOf } from "../runtime/unpacked.js";

/** @typedef {Record<WorkerPart, Bytes>} Unpacked */

/**
 * @template Started
 * @param {Start} start
 * @param {(unpacked: Unpacked) => Promise<Started>} use The files are kept only as long as this succeeds.
 */
export async function withUnpacked({ parts, files }, use) {
  const names = /** @type {const} */ (["wasm", "stdlib", "core"]);
  const contents = await Promise.all(names.map((name) => read(name, files[name], parts[name])));
  const [wasm, stdlib, core] = contents;
  try {
    const started = await use({ wasm, stdlib, core });
    const keys = names.map((name) => keyOf(files[name]));
    setTimeout(() => keepOnly(keys, contents).catch(() => {}));
    return started;
  } catch (error) {
    await keepOnly([], []).catch(() => {});
    throw error;
  }
}

/** @type {(part: WorkerPart, file: PackedFile, packed?: Bytes) => Promise<Bytes>} */
async function read(part, file, packed) {
  try {
    const body = packed && new Response(packed).body;
    const response = body ? new Response(new XzReadableStream(body)) : await findUnpacked(file);
    if (!response) throw new Error("gone from the cache");
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    if (!packed) await keepOnly([], []).catch(() => {});
    throw new Failure("damaged", `${part}: ${error}`, part);
  }
}

/** @type {(keys: string[], contents: Bytes[]) => Promise<unknown>} */
async function keepOnly(keys, contents) {
  const cache = await caches.open(CACHE);
  const kept = (await cache.keys()).map(({ url }) => url);
  await Promise.all(kept.map((key) => keys.includes(key) || cache.delete(key)));
  return Promise.all(keys.map((key, index) => kept.includes(key) || cache.put(key, new Response(contents[index]))));
}
