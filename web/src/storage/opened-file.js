/**
 * The game file that the player has just handed over. Until Python has looked at it, it outlasts a reload.
 * `kept-file.js` takes it from here, once it has shown a game.
 */
import { readTabCache, writeTabCache } from "./tab-cache.js";

/** The name of a cache, of its one entry, and of the tab's note on it. */
const UNREAD = "checkers-unread-file";
/** A byte more than Python reads, so that it can refuse a larger file at once. */
const MOST_BYTES = 20 * 2 ** 20 + 1;

/** @type {{file?: Promise<File | null>}} The file is null if it cannot be read. */
export const handedOver = {};
/** @type {Promise<unknown>} Changes to the cache wait their turn. Where it is denied, they do nothing. */
let lastChange = Promise.resolve();

/** @param {File} file It is copied, since the original may change on the disk. */
export function keepFile(file) {
  const copy = file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .then((bytes) => new File([bytes], file.name));
  handedOver.file = copy.catch(() => null);
  writeTabCache(UNREAD, { name: file.name, size: Math.min(file.size, MOST_BYTES) });
  lastChange = lastChange
    .then(async () => (await caches.open(UNREAD)).put(UNREAD, new Response(await copy)))
    .catch(() => {});
}

/** Tells whether a file of this tab's is still waiting for Python, and after a reload brings it back. */
export async function hasUnreadFile() {
  const note = readTabCache(UNREAD);
  if (!note) return false;
  const recall = async () => {
    const bytes = await (await caches.match(UNREAD, { cacheName: UNREAD }))?.blob();
    // Another tab's file may have taken its place.
    return bytes && bytes.size === note.size ? new File([bytes], note.name) : null;
  };
  handedOver.file ??= recall().catch(() => null);
  return (await handedOver.file) !== null;
}

export function markFileRead() {
  writeTabCache(UNREAD, null);
  lastChange = lastChange.then(() => caches.delete(UNREAD)).catch(() => {});
}
