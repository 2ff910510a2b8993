/**
 * localStorage, with our prefix on each key and a format version in each value. A value that cannot be read is never
 * overwritten or removed. What the browser will not keep is held in memory, so the game goes on regardless.
 */
import { evictions } from "./eviction.js";
import { isValid, PROGRESS, VERSION } from "./kinds.js";
import { migrate } from "./migrations.js";

/** @typedef {"denied" | "full" | "unreadable" | "notPersistent"} Trouble */
/** @typedef {[slot: string, text: string | null][]} Backup What each slot held before it was changed. */

const PREFIX = "checkers:";
/** A key's slot is the key itself. While that holds something unreadable, it is the key with this before it. */
const SPARE = "spare:";
const SPARES = /^(spare:)*/;
/** Before a slot, it marks a value that looks valid, but that Python has refused. */
const REFUSED = "refused:";
/** The keys of the log, from which ratings and badges follow. */
const LOGGED = /^(spare:)*(result|past|puzzle|daily|lesson):/;
const FNV_PRIME = 16777619;
const CACHES = /^(tally$|cache:)/;

class SafeStorage {
  /** Counts each change to the log that this page has made or heard of. */
  logChanges = 0;
  /** @type {Storage | null} */
  #local = null;
  /** @type {Map<string, string>} By slot. */
  #memory = new Map();
  /** Set if a write has failed for another reason than a lack of room. */
  #isDenied = false;
  #hasAskedToPersist = false;
  #isListingOnce = false;
  /** @type {string[] | null} */
  #listed = null;
  /** @type {Map<string, Trouble>} */
  #reported = new Map();
  /** @type {(trouble: Trouble) => void} */
  #onTrouble = () => {};

  constructor() {
    try {
      // In a sandboxed frame even naming it throws, and a browser whose file is corrupt throws at the first use.
      localStorage.getItem(PREFIX);
      this.#local = localStorage;
    } catch {
      this.#isDenied = true;
      this.#report("denied");
    }
  }

  /** @param {(trouble: Trouble) => void} onTrouble Hears of each once, also of earlier ones; of "full", once a key. */
  listen(onTrouble) {
    this.#onTrouble = onTrouble;
    for (const trouble of [...this.#reported.values()]) onTrouble(trouble);
  }

  /** @type {(key: string) => any} A valid value of the key's kind, or null. */
  read = (key) => this.#find(key).value;

  /** @param {string} key */
  has = (key) => this.read(key) !== null;

  /**
   * @param {string} key
   * @param {object} value
   * @param {object | null} [minimum] The part that is worth making room for; null for a mere cache.
   */
  write(key, value, minimum = value) {
    this.#beforeChange(key);
    const { slot } = this.#find(key);
    const text = serialize(value);
    if (this.#put(slot, text) || (minimum && !this.#isDenied && this.#evictAndPut(slot, serialize(minimum)))) {
      this.flush();
      return;
    }
    this.#memory.set(slot, text);
    if (this.#isDenied) this.#report("denied");
    else if (minimum) this.#report("full", key);
  }

  /**
   * Stores all of the values, or none if they do not fit. With storage denied they are held in memory.
   * @param {Map<string, object>} values
   * @returns {"stored" | "denied" | "full"}
   */
  writeAll(values) {
    /** @type {Backup} */
    const backup = [];
    for (const [key, value] of values) {
      this.#beforeChange(key);
      const { slot } = this.#find(key);
      backup.push([slot, this.#text(slot)]);
      if (this.#put(slot, serialize(value))) continue;
      if (!this.#isDenied) {
        this.#restore(backup);
        return "full";
      }
      this.#memory.set(slot, serialize(value));
    }
    return this.#isDenied ? "denied" : "stored";
  }

  /** Whether something other than a cache is held only in memory. */
  get hasUnsaved() {
    return [...this.#memory.keys()].some((slot) => !CACHES.test(slot));
  }

  /** Stores as much as fits of what is held in memory. */
  flush() {
    for (const [slot, text] of this.#memory) this.#put(slot, text);
  }

  /** @param {string} key */
  remove(key) {
    this.#beforeChange(key);
    this.#put(this.#find(key).slot, null);
  }

  /** @param {string} key From now on its value is kept like one that cannot be read. */
  setAside(key) {
    const { slot, value } = this.#find(key);
    if (value) this.write(REFUSED + slot, { at: Date.now() });
  }

  /** @param {string} start Keys whose values cannot be read are listed too. */
  keys(start) {
    const all = this.#slots()
      .filter((slot) => slot.includes(start))
      .map((slot) => slot.replace(SPARES, ""));
    return [...new Set(all.filter((key) => key.startsWith(start)))];
  }

  /** @param {() => void} work Listing thousands of keys is slow, so meanwhile it is done again only after a write. */
  listingOnce(work) {
    this.#isListingOnce = true;
    try {
      work();
    } finally {
      [this.#isListingOnce, this.#listed] = [false, null];
    }
  }

  /** A hash of the log's keys, for a cache to hold: an earlier release changes the log, and cannot remove our caches. */
  fingerprint(logged = LOGGED) {
    let sum = 0;
    for (const slot of this.#slots()) {
      if (!logged.test(slot)) continue;
      let hash = 0;
      for (let index = 0; index < slot.length; index++) hash = Math.imul(hash ^ slot.charCodeAt(index), FNV_PRIME);
      sum += hash;
    }
    return sum;
  }

  /**
   * What an earlier release has stored in spare slots, because it cannot read what is under their keys.
   * @returns {{key: string, value: any, remove: () => boolean}[]}
   */
  strays() {
    return this.#slots().flatMap((slot) => {
      const key = slot.replace(SPARES, "");
      const value = slot !== key && slot !== this.#find(key, true).slot && this.#value(key, slot);
      return value ? { key, value, remove: () => this.#put(slot, null) } : [];
    });
  }

  /** @type {(start: string, options?: {isQuiet?: boolean}) => [key: string, value: any][]} Those that can be read. */
  entries = (start, { isQuiet } = {}) =>
    this.keys(start).flatMap((key) => {
      const { value } = this.#find(key, isQuiet);
      return value ? [[key, value]] : [];
    });

  /** @param {string} name Another tab has stored this item, so what is held in memory here is out of date. */
  forgetHeld(name) {
    const slot = slotOf(name) ?? "";
    this.#memory.delete(slot);
    if (LOGGED.test(slot)) this.logChanges += 1;
  }

  /** Asks the browser never to clear the storage by itself. Firefox asks the player, so wait for something to lose. */
  async persist() {
    if (this.#hasAskedToPersist || !this.#local || window.top !== window) return;
    this.#hasAskedToPersist = true;
    if (!(await navigator.storage?.persist?.().catch(() => false))) this.#report("notPersistent");
  }

  /** @param {string} key */
  #beforeChange(key) {
    if (!LOGGED.test(key)) return;
    this.logChanges += 1;
    this.remove(PROGRESS);
  }

  /** @param {string} key Its slot is the first that is empty or can be read. */
  #find(key, isQuiet = false) {
    for (let slot = key; ; slot = SPARE + slot) {
      if (this.#text(slot) === null) {
        if (slot !== key && !isQuiet) this.#report("unreadable");
        return { slot, value: null };
      }
      const value = this.#value(key, slot);
      if (value) return { slot, value };
    }
  }

  /** @type {(key: string, slot: string) => any} */
  #value = (key, slot) => this.#text(REFUSED + slot) === null && parse(key, this.#text(slot) ?? "");

  #slots() {
    const stored =
      this.#listed ??
      Object.keys(this.#local ?? {})
        .map(slotOf)
        .filter((slot) => slot !== null);
    if (this.#isListingOnce) this.#listed = stored;
    return this.#memory.size > 0 ? [...new Set([...stored, ...this.#memory.keys()])] : stored;
  }

  /** @param {string} slot */
  #text = (slot) => this.#memory.get(slot) ?? this.#local?.getItem(PREFIX + slot) ?? null;

  /** @type {(slot: string, text: string | null) => boolean} Whether the browser took it. Null removes. */
  #put = (slot, text) => {
    this.#listed = null;
    if (text === null) this.#memory.delete(slot);
    if (!this.#local) return false;
    try {
      if (text === null) this.#local.removeItem(PREFIX + slot);
      else this.#local.setItem(PREFIX + slot, text);
    } catch (error) {
      this.#isDenied = Object(error).name !== "QuotaExceededError";
      return false;
    }
    this.#memory.delete(slot);
    return true;
  };

  /**
   * Evicts as little as makes the text fit, and nothing if it cannot be made to.
   * @param {string} slot
   * @param {string} text
   */
  #evictAndPut(slot, text) {
    if (this.#put(slot, text)) return true;
    /** @type {Backup} */
    const backup = [];
    for (const [key, smaller] of evictions(this.entries)) {
      const other = this.#find(key).slot;
      if (other === slot || this.#memory.has(other)) continue;
      backup.push([other, this.#text(other)]);
      this.#put(other, smaller && serialize(smaller));
      if (this.#put(slot, text)) return true;
    }
    this.#restore(backup);
    return false;
  }

  /** @param {Backup} backup It is undone backwards, so each step returns to a state that did fit. */
  #restore(backup) {
    for (const [slot, text] of backup.reverse()) {
      if (!this.#put(slot, text) && text !== null) this.#memory.set(slot, text);
    }
  }

  /** @param {Trouble} trouble */
  #report(trouble, key = "") {
    if (this.#reported.has(trouble + key)) return;
    this.#reported.set(trouble + key, trouble);
    this.#onTrouble(trouble);
  }
}

/** @param {string} name */
const slotOf = (name) => (name.startsWith(PREFIX) ? name.slice(PREFIX.length) : null);

/** @param {object} value */
const serialize = (value) => JSON.stringify({ version: VERSION, ...value });

/** @type {(key: string, text: string) => object | null} */
const parse = (key, text) => {
  try {
    const { version, ...stored } = JSON.parse(text);
    const value = migrate(key, stored, version);
    return [1, VERSION].includes(version) && isValid(key, value) ? value : null;
  } catch {
    return null;
  }
};

export const storage = new SafeStorage();
