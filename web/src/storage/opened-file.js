/** The game file that the player opened last. Where the Cache API is allowed, it outlasts a reload. */
import { readTabCache, writeTabCache } from "./tab-cache.js";

const CACHE = "checkers-opened-file";
/** A byte more than Python reads, so that it can refuse a larger file at once. */
const MOST_BYTES = 20 * 2 ** 20 + 1;

/** @type {Promise<File | null> | undefined} */
let latest;

/** @param {File} file It is copied, since the original may change on the disk. */
export function keepFile(file) {
  const copy = file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .then((bytes) => new File([bytes], file.name));
  latest = copy.catch(() => null);
  writeTabCache("file", { name: file.name });
  copy.then(save).catch(() => {});
}

/** @returns {Promise<File | null>} Null if there is none, or it cannot be read, or it was not kept. */
export function openedFile() {
  latest ??= recall().catch(() => null);
  return latest;
}

/** @param {File} file All tabs share one copy, so that files do not pile up on the device. */
async function save(file) {
  await caches.delete(CACHE);
  await (await caches.open(CACHE)).put(addressOf(file.name), new Response(file));
}

async function recall() {
  const name = readTabCache("file")?.name;
  const kept = name !== undefined && (await caches.match(addressOf(name), { cacheName: CACHE }));
  return kept ? new File([await kept.blob()], name) : null;
}

/** @param {string} name */
const addressOf = (name) => `opened-file?${new URLSearchParams({ name })}`;
