/** The finished games, newest first. Only those of the page shown are read from storage. */
/** @import { Game } from "../game/types.js" */
/** @import { Entry, Records } from "../store/records.js" */
import { find, make, setAttribute } from "../dom.js";
import { Labels } from "../game/labels.js";
import { setupOf } from "../game/sitting.js";
import { fill, levelWords, words } from "../words.js";

const PAGE_SIZE = 10;

/** @type {HTMLSelectElement} */
const pages = find("#past-page");

/**
 * @param {Records} records
 * @param {string} labelStyle
 * @param {(game: Game) => void} review
 */
export function showPastGames(records, labelStyle, review) {
  const { entries } = records;
  const count = entries.length;
  const ranges = Array.from({ length: Math.ceil(count / PAGE_SIZE) }, (_, page) =>
    fill(words.records.range, { first: page * PAGE_SIZE + 1, last: Math.min(count, (page + 1) * PAGE_SIZE), count }),
  );
  pages.replaceChildren(...ranges.map((range) => make("option", {}, range)));
  find("#past-pager").hidden = ranges.length < 2;

  /** @param {number} wanted */
  const turnTo = (wanted) => {
    const page = Math.max(0, Math.min(wanted, ranges.length - 1));
    pages.selectedIndex = page;
    setAttribute(find("#past-newer"), "aria-disabled", String(page === 0));
    setAttribute(find("#past-older"), "aria-disabled", String(page === ranges.length - 1));
    const shown = entries.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    const rows = shown.map((entry) => rowFor(entry, records.pastGame(entry.id), labelStyle, review));
    find("#past-games").replaceChildren(...rows);
  };
  pages.onchange = () => turnTo(pages.selectedIndex);
  find("#past-newer").onclick = () => turnTo(pages.selectedIndex - 1);
  find("#past-older").onclick = () => turnTo(pages.selectedIndex + 1);
  turnTo(0);
}

/**
 * @param {Entry} entry
 * @param {Game | null} game
 * @param {string} labelStyle
 * @param {(game: Game) => void} review
 */
function rowFor({ level, result, at, helped }, game, labelStyle, review) {
  const { name } = levelWords(level);
  const setup = game ? fill(words.records.game, { level: name, side: words.sides[setupOf(game).side] }) : name;
  const date = new Date(at);
  const summary = make(
    "summary",
    {},
    make("strong", {}, words.records.results[result]),
    make("span", {}, helped ? fill(words.records.withHelp, { game: setup }) : setup),
    make(
      "time",
      { class: "quiet", datetime: date.toISOString() },
      date.toLocaleDateString([], { dateStyle: "medium" }),
    ),
  );
  const moves = game ? movesOf(game, labelStyle) : make("p", { class: "quiet" }, words.records.movesGone);
  const row = make("li", {}, make("details", {}, summary, moves));
  if (game?.moves.length) {
    const when = date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const label = fill(words.coach.reviewOf, { game: setup, result: words.records.results[result], when });
    const button = make("button", { type: "button", class: "small", "aria-label": label }, words.coach.review);
    button.onclick = () => review(game);
    row.append(button);
  }
  return row;
}

/**
 * @param {Game} game
 * @param {string} labelStyle
 */
function movesOf(game, labelStyle) {
  if (game.moves.length === 0) return make("p", { class: "quiet" }, words.records.noMoves);
  const labels = new Labels(labelStyle, setupOf(game).side);
  const plies = game.moves.map((move) => labels.move(move));
  const list = make("ol", { class: "past-moves" });
  for (let ply = 0; ply < plies.length; ply += 2) list.append(make("li", {}, plies.slice(ply, ply + 2).join("\u2002")));
  return list;
}
