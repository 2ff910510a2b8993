/** The storage as one tab sees it. */
import { bundle } from "../modules.mjs";
import { BUILD_INFO } from "./values.mjs";

const MODULES = ["games", "kinds", "progress", "records", "settings", "storage", "tab-cache", "transfer"];
const run = bundle("game/results.js", ...MODULES.map((name) => `storage/${name}.js`));

/** localStorage with a quota, in characters. Its own properties are its items. */
export class FakeStorage {
  #used = 0;
  #quota = Infinity;

  /** Leaves only so much room. */
  leave(room) {
    this.#quota = this.#used + room;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    const used = this.#used - this.#sizeOf(key) + key.length + text.length;
    if (used > this.#quota) throw new DOMException("", "QuotaExceededError");
    this.#used = used;
    this[key] = text;
  }

  removeItem(key) {
    this.#used -= this.#sizeOf(key);
    delete this[key];
  }

  #sizeOf(key) {
    return Object.hasOwn(this, key) ? key.length + this[key].length : 0;
  }
}

/** A text is stored as it is, and any other value as this release would store it. */
export function localOf(values = {}) {
  const local = new FakeStorage();
  for (const [key, value] of Object.entries(values)) {
    local.setItem(`checkers:${key}`, typeof value === "string" ? value : JSON.stringify({ version: 2, ...value }));
  }
  return local;
}

/** Opening it again on the same storage is a reload, or a second tab. `told` collects the troubles. */
export function openTab(local = localOf(), globals = {}) {
  const window = {};
  window.top = window;
  const page = run(BUILD_INFO, { localStorage: local, window, navigator: {}, ...globals });
  const told = [];
  page.storage.listen((trouble) => told.push(trouble));
  return { ...page, local, told };
}

export const tabWith = (values) => openTab(localOf(values));

export const keysIn = (local) =>
  Object.keys(local)
    .map((key) => key.replace("checkers:", ""))
    .sort();

/** Merges values as if Python had found them in a file. */
export const importInto = (tab, values, endedHere = {}) =>
  tab.merge(structuredClone({ version: 2, values, endedHere }));

export const exportedBy = (tab) => JSON.parse(tab.exportAll().text).values;
