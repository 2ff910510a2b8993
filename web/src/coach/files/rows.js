/** What the list says about a game, and what a search finds in it. */
/** @import { Listed } from "./game-file.js" */
import { fill, make } from "../../kit.js";
import { counted, words } from "../words.js";

/** @type {WeakMap<Listed, string>} */
const searchable = new WeakMap();

/**
 * @param {Listed} game
 * @returns {HTMLElement[]}
 */
export function cellsOf(game) {
  const { title, details } = describe(game);
  const result = words.files.results[game.result];
  return [
    make("span", { class: "files-number" }, String(game.number)),
    make("strong", { dir: "auto" }, title),
    make("span", { class: "files-result", role: "img", "aria-label": result.long }, result.short),
    make("small", { class: game.error ? "files-problem" : "", dir: "auto" }, game.error ?? details),
  ];
}

/**
 * @param {string} query Every word must be found, in any case and with or without accents.
 * @returns {(game: Listed) => boolean}
 */
export function matcher(query) {
  const terms = folded(query)
    .split(/[\s,]+/)
    .filter(Boolean);
  return (game) => {
    // Also with no terms: the text is then made as the games arrive, and not all at the first key.
    const text = textOf(game);
    return terms.every((term) => term === String(game.number) || text.includes(term));
  };
}

/** @param {Listed} game */
function describe({ tags, number, plies }) {
  const [red, white, event] = [tags.Black ?? tags.P1, tags.White ?? tags.P2, tags.Event].map(known);
  const { versus, unknownPlayer, numbered, moves, noMoves } = words.files;
  // Books of problems name the players after their colours.
  const hasPlayers = [red, white].some((name) => name && !/^(red|black|white)$/i.test(name));
  const players = hasPlayers ? fill(versus, { red: red || unknownPlayer, white: white || unknownPlayer }) : "";
  const length = plies > 0 ? counted(moves, Math.ceil(plies / 2)) : noMoves;
  const details = [players && event, known(tags.Site), known(tags.Date), length].filter(Boolean).join(" · ");
  return { title: players || event || fill(numbered, { number }), details };
}

/** PDN writes what is unknown as "?", also within a date: "1841.??.??". */
function known(value = "") {
  return value.replace(/^[?.-]+$|(?:[.-]\?\?){1,2}$/, "");
}

/** @param {Listed} game */
function textOf(game) {
  const { short, long } = words.files.results[game.result];
  const text = searchable.get(game) ?? folded([...Object.values(game.tags), game.result, short, long].join("\n"));
  searchable.set(game, text);
  return text;
}

/** @param {string} text */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();
}
