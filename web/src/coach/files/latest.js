/** The latest file is cached, so that its list outlives a reload. */
import { readCache, writeCache } from "../tab-cache.js";
import { GameFile } from "./game-file.js";

/** In bytes. As text, a larger file would not fit in every browser's allowance. */
const LARGEST_KEPT = 1_500_000;

/** @type {GameFile | null} */
let latest = null;

/** @param {GameFile | null} file Of one that is too large, only the name is kept, so that the player can be told. */
export async function keepLatest(file) {
  latest = file;
  writeCache("file", file && { name: file.name });
  if (!file || file.size > LARGEST_KEPT) return;
  // Whoever lists the file tells the player if it cannot be read.
  const data = await file.encode().catch(() => null);
  if (data && file === latest) writeCache("file", { name: file.name, data });
}

/** @returns {{name: string, file: GameFile | null} | null} There is no `file` if it could not be kept. */
export function recallLatest() {
  const { name, data } = readCache("file");
  if (typeof name !== "string") return null;
  const bytes = data && bytesOf(data);
  return { name, file: bytes ? new GameFile(new File([bytes], name)) : null };
}

/** @param {string} base64 */
function bytesOf(base64) {
  try {
    return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  } catch {
    return null;
  }
}
