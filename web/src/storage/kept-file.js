/** The game file that is open. Where the Cache API is allowed, it is kept until it is closed or another takes its place. */
import { handedOver } from "./opened-file.js";

const CACHE = "checkers-opened-file";

/** @typedef {{file: File, notes: Record<string, string>}} Kept Python's `notes` come back to it with the file. */

/** @type {Promise<Kept | null> | undefined} */
let kept;
/** Changes to the cache wait their turn, or a slow save could undo a closing. */
let lastChange = Promise.resolve();

/**
 * @param {boolean} isNew Whether the one just handed over is meant.
 * @returns {Promise<Kept | null>} Null if there is none, or it cannot be read, or it was not kept.
 */
export async function openedFile(isNew) {
  if (!isNew) kept ??= recall().catch(() => null);
  return (isNew ? null : await kept) ?? withNotes(await handedOver.file, {});
}

/** @param {{isNew?: boolean, notes: Record<string, string>} | null} order Null closes the file. */
export function keepOpenedFile(order) {
  const next = order
    ? openedFile(Boolean(order.isNew)).then((found) => withNotes(found?.file, order.notes))
    : Promise.resolve(null);
  kept = next;
  if (!order) handedOver.file = undefined;
  lastChange = lastChange.then(async () => save(await next)).catch(() => {});
}

/** @type {(file: File | null | undefined, notes: Record<string, string>) => Kept | null} */
const withNotes = (file, notes) => (file ? { file, notes } : null);

/** @param {Kept | null} found All tabs share one copy, so that files do not pile up on the device. */
async function save(found) {
  await caches.delete(CACHE);
  if (!found) return;
  const address = `opened-file?${new URLSearchParams({ name: found.file.name, ...found.notes })}`;
  await (await caches.open(CACHE)).put(address, new Response(found.file));
}

async function recall() {
  if (!(await caches.has(CACHE))) return null;
  const cache = await caches.open(CACHE);
  const [request] = await cache.keys();
  const bytes = await (await cache.match(request))?.blob();
  const { name, ...notes } = Object.fromEntries(new URL(request.url).searchParams);
  return withNotes(bytes && new File([bytes], name), notes);
}
