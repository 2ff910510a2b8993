/** The browser's cache of the runtime's large files, unpacked. The worker fills it, and reads it at each start. */
/** @import { PackedFile } from "./protocol.js" */

/** One for the whole origin, so that a portal which moves the game at each release collects no old copies. */
export const CACHE = "checkers-unpacked";

/** @param {PackedFile} file Its name has its hash. */
export const keyOf = ({ url }) => `https://runtime.invalid/${url}`;

/** @param {PackedFile} file */
export async function findUnpacked(file) {
  try {
    return await caches.match(keyOf(file), { cacheName: CACHE });
  } catch {
    // There is no cache on plain HTTP, in a sandbox or in some private windows.
    return undefined;
  }
}
