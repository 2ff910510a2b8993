/** The latest file, in sessionStorage, so that its list outlives a reload. */
import { GameFile } from "./game-file.js";

const LATEST = "checkers:file";
/** In bytes. As text, a larger file would not fit in every browser's allowance. */
const LARGEST_KEPT = 1_500_000;

/** @type {GameFile | null} */
let latest = null;

/** @param {GameFile | null} file Of one that is too large, only the name is kept, so that the player can be told. */
export async function keepLatest(file) {
  latest = file;
  try {
    sessionStorage.removeItem(LATEST);
    if (!file) return;
    const value = { version: 1, name: file.name };
    sessionStorage.setItem(LATEST, JSON.stringify(value));
    if (file.size > LARGEST_KEPT) return;
    const data = await file.encode();
    if (file === latest) sessionStorage.setItem(LATEST, JSON.stringify({ ...value, data }));
  } catch {
    // It is only a cache.
  }
}

/** @returns {{name: string, file: GameFile | null} | null} There is no `file` if it could not be kept. */
export function recallLatest() {
  try {
    const { version, name, data } = JSON.parse(sessionStorage.getItem(LATEST) ?? "{}");
    if (version !== 1 || typeof name !== "string") return null;
    const bytes = data && Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
    return { name, file: bytes ? new GameFile(new File([bytes], name)) : null };
  } catch {
    return null;
  }
}
