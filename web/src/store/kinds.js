/** Every kind of stored value, and the test of a sound one. docs/formats.md says what each holds. */
import { isWhole, unpackGame } from "./past.js";
import { DEFAULTS } from "./settings.js";
import { isLike, like } from "./shape.js";

export const GAME_VERSION = 1;
/** Of variations within variations. Far more would overflow the stack of whatever shows them. */
const DEEPEST = 500;

const isDated = like({ at: 0 });
const isBookmark = like({ id: "" });
/** As much of a game as the page reads. Python checks the rest. */
const GAME = { start: "", moves: [""], players: { red: "", white: "" }, rules: { mustCapture: true } };
const ACTIONS = ["undo", "redo", "resign", "offerDraw", "claimDraw"];
const STUDY = { tags: {}, start: "", mustCapture: true, result: "" };

/**
 * By the part of the key before the first colon; each test is also given the part after it.
 * @type {Record<string, (value: any, name: string) => boolean>}
 */
export const KINDS = {
  game: ({ game, pending, counted, queued = [] }, id) =>
    isGame(game, id) &&
    typeof counted === "boolean" &&
    (pending === null || typeof pending === "string") &&
    queued.every((/** @type {string} */ action) => ACTIONS.includes(action)),
  current: isBookmark,
  practice: isBookmark,
  result: (value) =>
    isLike(value, { level: "", helped: true, plies: 0 }) &&
    ["win", "loss", "draw"].includes(value.result) &&
    isTime(value),
  past: (value, id) => isWhole(value) && isGame(unpackGame(value, id), id),
  tally: ({ levels }) => Object.values(levels).every(like({ win: 0, loss: 0, draw: 0 })),
  puzzle: (value) =>
    ["solved", "helped", "failed"].includes(value.result) && Number.isSafeInteger(value.grade) && isTime(value),
  daily: isDated,
  lesson: isDated,
  "lesson-step": isDated,
  study: (page, id) =>
    isLike(page, { study: STUDY, place: 0, against: null, drawPlies: null, edited: true }) &&
    page.id === id &&
    ["red", "white"].includes(page.bottom) &&
    isTime(page) &&
    isLike([...Object.values(page.study.tags), page.study.comment ?? ""], [""]) &&
    isLine(page.study.line, 0),
  setting: ({ value }, name) => isLike(value, Reflect.get(DEFAULTS, name)),
  refused: isDated,
};

/** @param {string} key */
export function kindOf(key) {
  return key.split(":", 1)[0];
}

/** @param {string} key */
export function nameOf(key) {
  return key.slice(kindOf(key).length + 1);
}

/** @param {string} key Whether this release has such a key. */
export function isKnown(key) {
  return kindOf(key) === "setting" ? Object.hasOwn(DEFAULTS, nameOf(key)) : Object.hasOwn(KINDS, kindOf(key));
}

/**
 * @param {string} key
 * @param {any} value
 */
export function isSound(key, value) {
  try {
    return isKnown(key) && KINDS[kindOf(key)](value, nameOf(key));
  } catch {
    // A part that the test looks into is missing.
    return false;
  }
}

/**
 * @param {any} game
 * @param {string} id
 */
function isGame(game, id) {
  return isLike(game, GAME) && game.id === id && game.version === GAME_VERSION;
}

/** @param {any} value */
function isTime({ at }) {
  return at === new Date(at).getTime();
}

/**
 * @param {any[]} line
 * @param {number} depth
 * @returns {boolean}
 */
function isLine(line, depth) {
  return line.every(
    ({ move, mark = "", before = "", comment = "", glyphs = [], variations = [] }) =>
      isLike([move, mark, before, comment], [""]) &&
      isLike(glyphs, [0]) &&
      variations.every((/** @type {any[]} */ each) => each.length > 0 && depth < DEEPEST && isLine(each, depth + 1)),
  );
}
