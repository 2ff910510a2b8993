/** What leaves the shelf in an export, and what an import may add to it. */
/** @import { Shelf } from "./shelf.js" */
import { buildInfo } from "../build-info.js";
import { isUnderWay } from "../game/sitting.js";
import { ImportRefusal } from "./export-file.js";
import { Games } from "./games.js";
import { isPuzzleResult } from "./puzzle-result.js";
import { holdsGame, isResult } from "./records.js";
import { Settings } from "./settings.js";
import { like } from "./shape.js";

const LONGEST_QUOTE = 40;
const isBookmark = like({ id: "" });

/**
 * Each kind of value that travels, by the part of its key before the colon, with the test of a sound one. A new kind
 * needs only a line here: its values are added wherever their keys are free.
 * @type {Record<string, (value: any, name: string, shelf: Shelf) => boolean>}
 */
const KINDS = {
  result: isResult,
  past: isGameNamed,
  puzzle: isPuzzleResult,
  game: (value, id) => isGameNamed(value, id) && isSitting(value),
  current: isBookmark,
  practice: isBookmark,
  lesson: like({ at: 0 }),
  setting: ({ value }, name, shelf) => typeof value === typeof new Settings(shelf).get(/** @type {any} */ (name)),
};
export const BOOKMARKS = ["current", "practice"];

/** @param {string} key */
export function kindOf(key) {
  return key.split(":", 1)[0];
}

/**
 * @param {Shelf} shelf
 * @returns {{values: Map<string, object>, unreadable: number}}
 */
export function gather(shelf) {
  const games = new Games(shelf);
  const values = new Map();
  let unreadable = 0;
  for (const key of shelf.keys("").sort()) {
    const kind = kindOf(key);
    if (!Object.hasOwn(KINDS, kind)) continue;
    const value = shelf.read(key, like(/** @type {any} */ ({})));
    if (!isSound(key, value, shelf)) unreadable += 1;
    else if (kind !== "game" && !BOOKMARKS.includes(kind)) values.set(key, value);
    else if (isInPlay(games.load(value.game?.id ?? value.id))) values.set(key, withoutView(value));
  }
  return { values, unreadable };
}

/**
 * Adds what is new, or throws an ImportRefusal and adds nothing.
 * @param {Shelf} shelf
 * @param {Map<string, any>} values
 * @returns {{added: string[], gameWaits: boolean}} The keys, and whether a game was left out for one under way here.
 */
export function merge(shelf, values) {
  for (const [key, value] of values) check(key, value, shelf);
  const fresh = new Map();
  for (const [key, value] of values) {
    if (BOOKMARKS.includes(kindOf(key)) || shelf.has(key) || isSettled(key, values, shelf)) continue;
    fresh.set(key, kindOf(key) === "game" ? withoutView(value) : value);
  }
  const { displaced, gameWaits } = seatGames(values, fresh, shelf);
  const trouble = shelf.writeAll(fresh);
  if (trouble) throw new ImportRefusal(trouble);
  for (const sitting of displaced) new Games(shelf).forget(sitting);
  return { added: [...fresh.keys()], gameWaits };
}

/**
 * A new game takes its bookmark along, unless that names a game under way here. Nothing would lead to it then, so it
 * stays in the file.
 * @param {Map<string, any>} values
 * @param {Map<string, object>} fresh What is to be written, which this amends.
 * @param {Shelf} shelf
 */
function seatGames(values, fresh, shelf) {
  const displaced = [];
  let gameWaits = false;
  for (const [key, { id }] of values) {
    if (!BOOKMARKS.includes(kindOf(key)) || !fresh.has(`game:${id}`)) continue;
    const here = new Games(shelf).current(key === "current" ? null : nameOf(key));
    // A bookmark or a game that cannot be read is never overwritten either.
    const bookmark = shelf.read(key, isBookmark);
    const isUnreadable = !here && shelf.has(bookmark ? `game:${bookmark.id}` : key);
    if (isInPlay(here) || isUnreadable) {
      fresh.delete(`game:${id}`);
      gameWaits = true;
    } else {
      fresh.set(key, { id });
      if (here) displaced.push(here);
    }
  }
  return { displaced, gameWaits };
}

/**
 * A game that has ended here is not reopened, and does not get the moves of some other ending.
 * @param {string} key
 * @param {Map<string, any>} values
 * @param {Shelf} shelf
 */
function isSettled(key, values, shelf) {
  const resultKey = `result:${nameOf(key)}`;
  if (kindOf(key) === "game") return shelf.has(resultKey);
  if (kindOf(key) !== "past") return false;
  const theirs = values.get(resultKey);
  return !theirs || (shelf.has(resultKey) && shelf.read(resultKey, isResult)?.at !== theirs.at);
}

/**
 * @param {string} key
 * @param {any} value
 * @param {Shelf} shelf
 */
function check(key, value, shelf) {
  if (!Object.hasOwn(KINDS, kindOf(key)) || value?.game?.version > buildInfo.opening.game.version) {
    throw new ImportRefusal("newer");
  }
  if (!isSound(key, value, shelf)) throw new ImportRefusal("badEntry", key.slice(0, LONGEST_QUOTE));
}

/**
 * @param {string} key
 * @param {any} value A `version` of its own would pass for the shelf's.
 * @param {Shelf} shelf
 */
function isSound(key, value, shelf) {
  return Object(value) === value && !("version" in value) && KINDS[kindOf(key)](value, nameOf(key), shelf);
}

/** @param {string} key */
function nameOf(key) {
  return key.slice(kindOf(key).length + 1);
}

/**
 * @param {any} value
 * @param {string} id
 */
function isGameNamed(value, id) {
  return holdsGame(value) && value.game.id === id;
}

/** @param {any} value */
function isSitting({ pending, counted }) {
  return (pending === null || typeof pending === "string") && typeof counted === "boolean";
}

/** @param {import("../game/types.js").Sitting | null} sitting */
function isInPlay(sitting) {
  return sitting !== null && isUnderWay(sitting);
}

/** @param {any} sitting */
function withoutView({ view: _, ...rest }) {
  return rest;
}
