/** What leaves the shelf in an export, and what an import may add to it. */
/** @import { Sitting } from "../game/types.js" */
/** @import { Shelf } from "./shelf.js" */
import { isUnderWay, movesMade } from "../game/sitting.js";
import { ImportRefusal } from "./export-file.js";
import { Games, withoutView } from "./games.js";
import { GAME_VERSION, isKnown, isSound, kindOf, nameOf } from "./kinds.js";
import { migrate } from "./migrations.js";
import { TALLY } from "./records.js";

const LONGEST_QUOTE = 40;
/** The kinds that mean nothing on another device. */
const LOCAL = [TALLY, "refused"];
export const BOOKMARKS = ["current", "practice"];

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
    if (LOCAL.includes(kind)) continue;
    const value = shelf.read(key);
    if (!value) unreadable += 1;
    else if (kind === "game" || BOOKMARKS.includes(kind)) {
      if (isInPlay(games.load(kind === "game" ? nameOf(key) : value.id))) values.set(key, withoutView(value));
    } else if (kind !== "study" || value.edited) values.set(key, value);
  }
  return { values, unreadable };
}

/**
 * Adds what is new, or throws an ImportRefusal and adds nothing.
 * @param {Shelf} shelf
 * @param {{values: Map<string, any>, version: number}} file
 * @returns {{added: string[], gameWaits: boolean}} The keys, and whether a game was left out for one under way here.
 */
export function merge(shelf, file) {
  const values = new Map([...file.values].map(([key, value]) => [key, checked(key, value, file.version)]));
  const fresh = new Map();
  for (const [key, value] of values) {
    const kind = kindOf(key);
    if (kind === "study") addStudy(value, fresh, shelf);
    else if (![...BOOKMARKS, ...LOCAL].includes(kind) && !shelf.has(key) && !isSettled(key, values, shelf)) {
      fresh.set(key, withoutView(value));
    }
  }
  const { displaced, gameWaits } = seatGames(values, fresh, shelf);
  const hasOtherMoves = continueGames(values, fresh, shelf);
  shelf.remove(TALLY);
  const trouble = shelf.writeAll(fresh);
  if (trouble) throw new ImportRefusal(trouble);
  for (const sitting of displaced) new Games(shelf).forget(sitting);
  return { added: [...fresh.keys()], gameWaits: gameWaits || hasOtherMoves };
}

/**
 * A study that the player has changed on both devices is kept twice.
 * @param {any} page
 * @param {Map<string, object>} fresh What is to be written, which this amends.
 * @param {Shelf} shelf
 */
function addStudy(page, fresh, shelf) {
  for (const id of [page.id, `${page.id}-${page.at.toString(36)}`]) {
    const here = shelf.read(`study:${id}`);
    if (here && (!page.edited || (here.edited && JSON.stringify(here.study) === JSON.stringify(page.study)))) return;
    if (here?.edited) continue;
    fresh.set(`study:${id}`, { ...page, id });
    return;
  }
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
    if (isInPlay(here)) {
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
 * A game under way here goes on from the file's copy, if that has only come further.
 * @param {Map<string, any>} values
 * @param {Map<string, object>} fresh What is to be written, which this amends.
 * @param {Shelf} shelf
 * @returns {boolean} Whether some copy has moves that were not taken.
 */
function continueGames(values, fresh, shelf) {
  /** @type {(sitting: Sitting) => string} */
  const lineOf = (sitting) => [sitting.game.start, ...movesMade(sitting), ""].join(" ");
  let hasOtherMoves = false;
  for (const [key, theirs] of values) {
    const here = kindOf(key) === "game" && new Games(shelf).load(nameOf(key));
    if (!here || here.view?.outcome || lineOf(here).startsWith(lineOf(theirs))) continue;
    const isTakenBack = here.game.undone?.length || here.queued?.length;
    if (isTakenBack || !lineOf(theirs).startsWith(lineOf(here))) hasOtherMoves = true;
    else
      fresh.set(
        key,
        withoutView({ ...theirs, game: { ...theirs.game, helped: here.game.helped || theirs.game.helped } }),
      );
  }
  return hasOtherMoves;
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
  return !theirs || (shelf.has(resultKey) && shelf.read(resultKey).at !== theirs.at);
}

/**
 * @param {string} key
 * @param {any} given
 * @param {number} version
 * @returns {any} The value as this release stores it.
 */
function checked(key, given, version) {
  if (!isKnown(key) || given?.game?.version > GAME_VERSION) throw new ImportRefusal("newer");
  try {
    // Writing it out shows up what cannot be stored: an endless number, or nesting too deep.
    const value = JSON.parse(JSON.stringify(migrate(key, given, version)));
    // A `version` of its own would pass for the shelf's.
    if (!("version" in value) && isSound(key, value)) return value;
  } catch {
    // Refused below, like any other bad entry.
  }
  throw new ImportRefusal("badEntry", key.slice(0, LONGEST_QUOTE));
}

/** @param {Sitting | null} sitting */
function isInPlay(sitting) {
  return sitting !== null && isUnderWay(sitting);
}
