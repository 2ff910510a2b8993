/** The coach's part of the address. Its names are public and kept for ever; docs/coach.md lists them. */
import { fill, Refusal, setFragment } from "../kit.js";
import { dayOf } from "./days.js";
import { words } from "./words.js";

/**
 * @typedef {"study" | "fen" | "from" | "board" | "turn" | "puzzle" | "daily" | "lesson" | "step" | "moves"} Name
 * @typedef {Partial<Record<Name, string>>} Address
 */

/** @type {Record<string, Name[]>} All that each activity reads. */
const NAMES = {
  analysis: ["study", "fen", "from", "puzzle", "daily"],
  setup: ["board", "turn", "study"],
  puzzles: ["puzzle", "daily"],
  lessons: ["lesson", "step", "moves"],
  files: [],
};

/** @type {Partial<Record<Name, (text: string) => boolean>>} The rest are for Python or the storage to judge. */
const TESTS = {
  from: (text) => text === "files" || text === "puzzles",
  board: (text) => /^[.rRwW]{32}$/.test(text),
  turn: (text) => text === "red" || text === "white",
  daily: (text) => !Number.isNaN(dayOf(text)),
  step: (text) => /^[1-9]\d{0,2}$/.test(text),
};

/**
 * @param {string} activity
 * @param {URLSearchParams} fragment
 * @returns {object} The options to open the activity with. A bad address throws a Refusal.
 */
export function readAddress(activity, fragment) {
  if (!Object.hasOwn(NAMES, activity)) throw new Refusal("bad_address", words.room.noSuchActivity);
  /** @type {Address} */
  const address = {};
  for (const name of NAMES[activity]) {
    const text = fragment.get(name);
    if (!text) continue;
    if (TESTS[name]?.(text) === false) {
      const expected = Reflect.get(words.room.expected, name);
      throw new Refusal("bad_address", fill(words.room.badValue, { name, expected }));
    }
    address[name] = text;
  }
  // On the page, `study` is a whole study, and `saved` is the id of a stored one.
  const { study: saved, ...options } = address;
  return { ...options, saved };
}

/**
 * @param {string | null} guest The game by link that is waiting, if any.
 * @param {Address & {coach?: string}} address Empty values are left out.
 */
export function writeAddress(guest, address) {
  const given = Object.entries({ game: guest, ...address }).flatMap(([name, text]) => (text ? [[name, text]] : []));
  // A FEN reads better with its own punctuation.
  setFragment(String(new URLSearchParams(given)).replace(/%3A|%2C/g, decodeURIComponent));
}
