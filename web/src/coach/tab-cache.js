/** What outlives a reload but not the tab, in sessionStorage. It is only a cache, so no failure matters. */

/** @typedef {"file" | "review" | "analysis"} Name */

const PREFIX = "checkers:";
const VERSION = 1;

/**
 * @param {Name} name
 * @returns {Record<string, any>} Empty if there is nothing to read.
 */
export function readCache(name) {
  try {
    const { version, ...value } = JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "{}");
    return version === VERSION ? value : {};
  } catch {
    return {};
  }
}

/**
 * @param {Name} name
 * @param {object | null} value Null removes what is there. A value that does not fit leaves it.
 */
export function writeCache(name, value) {
  try {
    if (value) sessionStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, ...value }));
    else sessionStorage.removeItem(PREFIX + name);
  } catch {
    // The storage is denied or full.
  }
}
