import { isSound } from "./kinds.js";
import { isKnownVersion, latestVersion, migrate } from "./migrations.js";

/** @typedef {"denied" | "full" | "unreadable" | "roomMade"} Trouble */
/** @typedef {[key: string, smaller: object | null]} Sacrifice A value to shrink, or to remove. */

const PREFIX = "checkers:";
/** Before a key, it names the place that is used while the key's own holds something that cannot be read. */
const SPARE = "spare:";
const SPARES = /^(spare:)*/;
/** Before a place, it names the mark of a value there that looks sound, but that Python has refused. */
const REFUSED = "refused:";

/**
 * localStorage, with our prefix on each key and a format version in each value. Nothing that cannot be read is ever
 * overwritten or removed. What the browser will not keep is held in memory, so the game goes on regardless.
 */
export class Shelf {
  /** @type {() => Iterable<Sacrifice>} What may go when there is no room, the least valuable first. */
  sacrifices = () => [];
  #onTrouble;
  /** @type {Set<string>} */
  #reported = new Set();
  /** @type {Storage | null} */
  #storage = null;
  /** @type {Map<string, string>} By place. */
  #memory = new Map();
  /** False once a write has failed for some other reason than room, when making room would only do harm. */
  #isWritable = false;
  #hasAsked = false;

  /** @param {(trouble: Trouble) => void} onTrouble Hears of each trouble once; of a lack of room, once for each key. */
  constructor(onTrouble) {
    this.#onTrouble = onTrouble;
    try {
      // In a sandboxed frame even naming it throws, and a browser whose file is corrupt throws at the first use.
      localStorage.getItem(PREFIX);
      this.#storage = localStorage;
      this.#isWritable = true;
    } catch {
      this.#report("denied");
    }
  }

  /**
   * @param {string} key
   * @returns {any} A sound value of the key's kind, or null.
   */
  read(key) {
    return this.#find(key).value;
  }

  /** @param {string} key */
  has(key) {
    return this.read(key) !== null;
  }

  /**
   * @param {string} key
   * @param {object} value
   * @param {object | null} [core] The part that is worth making room for; null for a mere cache.
   */
  write(key, value, core = value) {
    const { place } = this.#find(key);
    const text = textOf(value);
    if (this.#put(place, text) || (core && this.#isWritable && this.#squeeze(place, textOf(core)))) {
      this.flush();
      return;
    }
    this.#memory.set(place, text);
    if (!this.#isWritable) this.#report("denied");
    else if (core) this.#report("full", key);
  }

  /** Stores as much as fits of what is held in memory. */
  flush() {
    for (const held of this.#memory) this.#put(...held);
  }

  /**
   * Stores all of the values or none. It makes no room, and holds nothing in memory instead.
   * @param {Map<string, object>} values
   * @returns {"denied" | "full" | null} Why nothing was stored.
   */
  writeAll(values) {
    /** @type {[string, string | null][]} */
    const before = [];
    for (const [key, value] of values) {
      const { place } = this.#find(key);
      before.push([place, this.#text(place)]);
      if (this.#put(place, textOf(value))) continue;
      this.#restore(before);
      return this.#isWritable ? "full" : "denied";
    }
    return null;
  }

  /** @param {string} key */
  remove(key) {
    this.#put(this.#find(key).place, null);
  }

  /** @param {string} key From now on its value is kept like one that cannot be read. */
  setAside(key) {
    const { place, value } = this.#find(key);
    if (value) this.write(REFUSED + place, { at: Date.now() });
  }

  /** @param {string} start Gives keys whose values cannot be read too. */
  keys(start) {
    const stored = Object.keys(this.#storage ?? {}).flatMap((name) => placeOf(name) ?? []);
    const all = [...stored, ...this.#memory.keys()].map((place) => place.replace(SPARES, ""));
    return [...new Set(all.filter((key) => key.startsWith(start)))];
  }

  /**
   * @param {string} start
   * @returns {[key: string, value: any][]} Those that can be read.
   */
  entries(start) {
    return this.keys(start).flatMap((key) => {
      const value = this.read(key);
      return value ? [[key, value]] : [];
    });
  }

  /**
   * Hears that another tab has stored something. It is newer than what is held in memory here.
   * @param {string} name As in localStorage.
   */
  yieldTo(name) {
    this.#memory.delete(placeOf(name) ?? "");
  }

  /** Asks the browser never to clear the storage by itself. Firefox asks the player, so wait for something to lose. */
  persist() {
    if (this.#hasAsked || !this.#storage || window.top !== window) return;
    this.#hasAsked = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  /** @param {string} key Its place is the first that is empty or can be read. */
  #find(key) {
    for (let place = key; ; place = SPARE + place) {
      const text = this.#text(place);
      if (text === null) {
        if (place !== key) this.#report("unreadable");
        return { place, value: null };
      }
      const value = this.#text(REFUSED + place) === null && parse(key, text);
      if (value) return { place, value };
    }
  }

  /** @param {string} place */
  #text(place) {
    return this.#memory.get(place) ?? this.#storage?.getItem(PREFIX + place) ?? null;
  }

  /**
   * @param {string} place
   * @param {string | null} text Null removes.
   */
  #put(place, text) {
    if (text === null) this.#memory.delete(place);
    try {
      if (text === null) this.#storage?.removeItem(PREFIX + place);
      else if (this.#storage) this.#storage.setItem(PREFIX + place, text);
      else return false;
    } catch (error) {
      this.#isWritable = Object(error).name === "QuotaExceededError";
      return false;
    }
    this.#memory.delete(place);
    return true;
  }

  /**
   * Gives up as little as makes the text fit, and nothing if it cannot be made to.
   * @param {string} place
   * @param {string} text
   */
  #squeeze(place, text) {
    /** @type {[string, string | null][]} */
    const before = [];
    let isLoss = false;
    let fits = this.#put(place, text);
    for (const [key, smaller] of fits ? [] : this.sacrifices()) {
      const other = this.#find(key).place;
      if (other === place || this.#memory.has(other)) continue;
      before.push([other, this.#text(other)]);
      this.#put(other, smaller && textOf(smaller));
      isLoss ||= !smaller;
      fits = this.#put(place, text);
      if (fits) break;
    }
    if (!fits) this.#restore(before);
    else if (isLoss) this.#report("roomMade", place);
    return fits;
  }

  /** @param {[place: string, text: string | null][]} before Backwards, each step returns to a state that did fit. */
  #restore(before) {
    for (const [place, text] of before.reverse()) {
      if (!this.#put(place, text) && text !== null) this.#memory.set(place, text);
    }
  }

  /** @param {Trouble} trouble */
  #report(trouble, key = "") {
    if (this.#reported.has(trouble + key)) return;
    this.#reported.add(trouble + key);
    this.#onTrouble(trouble);
  }
}

/** @param {string} name */
function placeOf(name) {
  return name.startsWith(PREFIX) ? name.slice(PREFIX.length) : null;
}

/** @param {object} value */
function textOf(value) {
  return JSON.stringify({ version: latestVersion(), ...value });
}

/**
 * @param {string} key
 * @param {string} text
 */
function parse(key, text) {
  try {
    const { version, ...stored } = JSON.parse(text);
    const value = isKnownVersion(version) && migrate(key, stored, version);
    return value && isSound(key, value) && value;
  } catch {
    return null;
  }
}
