/** @typedef {"denied" | "full" | "unreadable"} Trouble */

const PREFIX = "checkers:";
const VERSION = 1;

/**
 * localStorage, with our prefix on each key and a format version in each value. What the browser will not keep is
 * held in memory, so the game goes on regardless.
 */
export class Shelf {
  #onTrouble;
  /** @type {Set<Trouble>} */
  #reported = new Set();
  /** @type {Storage | null} */
  #storage = null;
  /** @type {Map<string, string>} */
  #memory = new Map();

  /** @param {(trouble: Trouble) => void} onTrouble Hears of each kind of trouble once. */
  constructor(onTrouble) {
    this.#onTrouble = onTrouble;
    try {
      this.#storage = localStorage;
    } catch {
      // In a sandboxed frame even naming it throws.
    }
    if (!this.#storage) this.#report("denied");
  }

  /**
   * @template T
   * @param {string} key
   * @param {(value: any) => value is T} isSound
   * @returns {T | null} Null if there is nothing, or nothing that this release can read.
   */
  read(key, isSound) {
    const text = this.#text(key);
    if (text === null) return null;
    try {
      const { version, ...value } = JSON.parse(text);
      if (version === VERSION && isSound(value)) return value;
    } catch {
      // Reported below, like any other value that cannot be read.
    }
    this.#report("unreadable");
    return null;
  }

  /** @param {string} key */
  has(key) {
    return this.#text(key) !== null;
  }

  /**
   * @param {string} key
   * @param {object} value
   */
  write(key, value) {
    const text = textOf(value);
    this.#memory.set(key, text);
    if (!this.#storage) return;
    try {
      this.#storage.setItem(PREFIX + key, text);
      this.#memory.delete(key);
    } catch {
      this.#report("full");
    }
  }

  /**
   * Stores all of the values or none, and holds nothing in memory instead.
   * @param {Map<string, object>} values
   * @returns {"denied" | "full" | null} Why nothing was stored.
   */
  writeAll(values) {
    const storage = this.#storage;
    if (!storage) return "denied";
    /** @type {[key: string, text: string | null][]} */
    const before = [];
    try {
      for (const [key, value] of values) {
        const old = storage.getItem(PREFIX + key);
        storage.setItem(PREFIX + key, textOf(value));
        before.push([PREFIX + key, old]);
      }
    } catch {
      // Backwards, each step returns to a state that is known to fit.
      for (const [key, old] of before.reverse()) {
        if (old === null) storage.removeItem(key);
        else storage.setItem(key, old);
      }
      return "full";
    }
    for (const key of values.keys()) this.#memory.delete(key);
    return null;
  }

  /** @param {string} key */
  remove(key) {
    this.#memory.delete(key);
    this.#storage?.removeItem(PREFIX + key);
  }

  /** @param {string} start */
  keys(start) {
    const stored = Object.keys(this.#storage ?? {}).filter((key) => key.startsWith(PREFIX));
    const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#memory.keys()]);
    return [...all].filter((key) => key.startsWith(start));
  }

  /** @param {string} key */
  #text(key) {
    return this.#memory.get(key) ?? this.#storage?.getItem(PREFIX + key) ?? null;
  }

  /** @param {Trouble} trouble */
  #report(trouble) {
    if (this.#reported.has(trouble)) return;
    this.#reported.add(trouble);
    this.#onTrouble(trouble);
  }
}

/** @param {object} value */
function textOf(value) {
  return JSON.stringify({ version: VERSION, ...value });
}
