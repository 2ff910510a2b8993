/** Bringing one of the player's own games to the analysis board. */
/** @import { Game, Outcome } from "../../game/types.js" */
/** @import { Room } from "../room.js" */
/** @import { Notebook, Page } from "./notebook.js" */
import { confirm, fill, HUMAN, isLevel, isUnderWay, levelWords, setupOf } from "../../kit.js";
import { eraseNote } from "../review/notes.js";
import { words } from "../words.js";
import { blankPage } from "./notebook.js";
import { Tree, UNFINISHED } from "./tree.js";

const RESULTS = { red: "1-0", white: "0-1", draw: "1/2-1/2" };

/**
 * @param {Room} room
 * @param {Notebook} notebook
 * @param {Game} ownGame
 * @param {boolean} reviewing
 * @returns {Promise<Page | null>} Null if the player would rather go on without help.
 */
export async function pageOfGame(room, notebook, ownGame, reviewing) {
  const { sitting } = room.app.session;
  const isOnBoard = sitting.game.id === ownGame.id && String(sitting.game.moves) === String(ownGame.moves);
  if (isOnBoard && isUnderWay(sitting) && !(await acceptsHelp(room))) return null;

  const pending = isOnBoard ? sitting.pending : null;
  const asked = pending === null ? { type: "view" } : { type: "play", move: pending };
  const { game, view } = await room.ask({ ...asked, game: ownGame });
  const { side, opponent, mustCapture } = setupOf(game);
  if (game.moves.length === 0) return { ...notebook.pageAt(view.fen, mustCapture), bottom: side };

  const blank = blankPage((await room.look(game.start, [])).view.fen, mustCapture);
  const tags = tagsOf(game, room.app.records.entries.find(({ id }) => id === game.id)?.at);
  const page = notebook.find(game.id) ?? { ...blank, id: game.id, study: { ...blank.study, tags } };
  const place = followGame(new Tree(page.study), game.moves, view.outcome);
  const against = isLevel(opponent) ? { side, level: opponent } : null;
  return { ...page, place, against, bottom: side, drawPlies: game.rules.drawPlies, reviewing };
}

/** @param {Room} room */
async function acceptsHelp({ app: { session } }) {
  const { game, counted } = session.sitting;
  if (game.helped || !isLevel(setupOf(game).opponent)) return true;
  if (counted && !(await confirm(words.analysis.help))) return false;
  session.change({ game: { ...game, helped: true } });
  return true;
}

/**
 * Makes the game the main line. What was analysed at an earlier stage of it stays, as variations.
 * @param {Tree} tree
 * @param {string[]} moves
 * @param {Outcome | null} outcome
 * @returns {number} The place of its last move.
 */
function followGame(tree, moves, outcome) {
  const { study } = tree;
  if (String(study.line.map(({ move }) => move)) !== String(moves)) eraseNote(study);
  study.result = UNFINISHED;
  let last = tree.play(null, moves[0]);
  for (const move of moves.slice(1)) last = tree.play(last, move);
  while (tree.placeOf(last).replaced) tree.promote(last);
  const beyond = study.line.splice(moves.length);
  if (beyond.length > 0) last.variations = [...(last.variations ?? []), [{ move: last.move }, ...beyond]];
  if (outcome) study.result = RESULTS[outcome.winner ?? "draw"];
  tree.survey();
  return tree.countTo(last);
}

/**
 * @param {Game} game
 * @param {number} [at] When it ended.
 */
function tagsOf({ players }, at = Date.now()) {
  const { names } = words.analysis;
  /** @type {(player: string) => string} */
  const nameOf = (player) =>
    isLevel(player)
      ? fill(names.computer, { level: levelWords(player).name })
      : player === HUMAN
        ? names.human
        : names.friend;
  const day = new Date(at);
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => String(part).padStart(2, "0"));
  return { Event: names.event, Date: parts.join("."), Black: nameOf(players.red), White: nameOf(players.white) };
}
