/** As much of a page as the store needs. Import it before the store. */

export const START = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12";
export const VIEW = { fen: "x".repeat(1000), outcome: null, stuck: {} };
export const OVER = { ...VIEW, outcome: { winner: "red" } };

const opening = { view: { fen: "", outcome: null }, levels: ["easy", "hard"] };
globalThis.document = { getElementById: () => ({ textContent: JSON.stringify({ opening }) }) };
globalThis.window = globalThis;
globalThis.top = globalThis;
Object.defineProperty(globalThis, "navigator", { value: {}, configurable: true });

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

export function gameOf(id, changes) {
  return {
    version: 1,
    id,
    seed: 7,
    rules: { drawPlies: 80, mustCapture: true },
    start: START,
    moves: ["11-15", "23-19"],
    players: { red: "human", white: "easy" },
    helped: false,
    undone: [],
    ending: null,
    drawOffer: null,
    ...changes,
  };
}

export const sittingOf = (id, changes) => ({ game: gameOf(id), view: VIEW, pending: null, counted: true, ...changes });
export const resultOf = (changes) => ({ level: "easy", result: "win", at: 1, helped: false, plies: 2, ...changes });
export const PAST = { game: { seed: 7, players: { red: "human", white: "easy" }, moves: "bfnj" } };

export function pageOf(id, moves = ["11-15"], changes = {}) {
  const study = { tags: {}, start: START, mustCapture: true, result: "*", line: moves.map((move) => ({ move })) };
  const left = { place: 0, bottom: "red", against: null, drawPlies: null, reviewing: false };
  return { id, study, ...left, edited: true, at: 1, ...changes };
}
