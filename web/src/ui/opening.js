/** The opening's name: under the status line while it is news, in the menu throughout, and told once. */
/** @import { Labels } from "../game/labels.js" */
/** @import { Moment } from "../game/session.js" */
/** @import { Sitting } from "../game/types.js" */
import { find, setText } from "../dom.js";
import { dealtPlies, isUnderWay } from "../game/sitting.js";
import { fill, words } from "../words.js";
import { announce } from "./announcer.js";

const PLIES_ON_SHOW = 14;

let told = "";

/**
 * @param {Sitting} sitting
 * @param {Moment} moment
 * @param {Labels} labels
 */
export function showOpening(sitting, moment, labels) {
  const { game, view } = sitting;
  const name = (moment.scene && view?.opening) || "";
  const dealt = labels.move(game.moves.slice(0, dealtPlies(game)).join(", "));
  const ballot = dealt && fill(words.opening.dealt, { moves: dealt });
  const named = name && fill(words.opening.named, { name });
  const both = `${ballot} ${named}`.trim();
  const isNews = game.moves.length <= PLIES_ON_SHOW && !view?.outcome;
  const isJustDealt = Boolean(ballot) && !isUnderWay(sitting);
  setText(find("#opening"), isNews ? (isJustDealt ? both : named).replace(/\.$/, "") : "");
  find("#opening").toggleAttribute("data-dealt", isJustDealt);
  setText(find("#menu-opening"), both);
  find("#menu-opening").hidden = !both;

  // Not before the player's turn, or it would come between the moves.
  if (moment.phase !== "human" || !isNews || told === game.id + both) return;
  told = game.id + both;
  const news = isUnderWay(sitting) ? named : both;
  if (news) announce(news);
}
