/** The two players: their names, their pieces left and taken, and whose turn it is. */
/** @import { Moment } from "../game/session.js" */
/** @import { Side, Sitting } from "../game/types.js" */
import { find, make, setAttribute, setText } from "../dom.js";
import { FRIEND, HUMAN, otherSide, setupOf } from "../game/sitting.js";
import { fill, levelWords, words } from "../words.js";

/** @param {{sitting: Sitting, moment: Moment, bottom: Side, standing: string, scoresCaptures: boolean}} state */
export function showPlates({ sitting, moment, bottom, standing, scoresCaptures }) {
  const scene = (moment.phase === "computer" && moment.before) || moment.scene;
  const setup = setupOf(sitting.game);
  for (const side of /** @type {const} */ (["red", "white"])) {
    const plate = find(side === bottom ? "#plate-near" : "#plate-far");
    const { name, detail } = introduce(side, setup, standing);
    setAttribute(plate, "data-side", side);
    plate.toggleAttribute("data-own", side === setup.side && sitting.counted && !sitting.game.helped);
    plate.toggleAttribute("data-turn", moment.phase !== "over" && scene?.turn === side);
    setText(find(".name", plate), name);
    setText(find(".detail", plate), detail);

    // The view may be a move ahead of what is shown.
    const { view } = sitting;
    const unshown = view && scene ? Math.max(0, scene.counts[otherSide(side)] - view.counts[otherSide(side)]) : 0;
    const all = (scene && view?.captured[side]) || "";
    const haul = all.slice(0, all.length - unshown);
    showHaul(find(".haul", plate), haul, otherSide(side));
    setText(find(".count", plate), String(scoresCaptures ? haul.length : (scene?.counts[side] ?? "–")));
    setText(find(".score .spoken", plate), ` ${scoresCaptures ? words.timex.captured : words.pieces}`);
  }
}

/** @param {string} haul Pieces taken, as the letters of a board. */
export function describeHaul(haul) {
  const kings = haul.replace(/[a-z]/g, "").length;
  if (haul === "") return words.haul.none;
  return fill(kings > 0 ? words.haul.withKings : words.haul.men, { count: haul.length, kings });
}

/**
 * @param {Side} side
 * @param {import("../game/types.js").Setup} setup
 * @param {string} standing
 */
function introduce(side, { side: own, opponent }, standing) {
  if (opponent === HUMAN) return { name: words.sides[side], detail: standing };
  if (side === own) return { name: words.you, detail: standing };
  return { name: opponent === FRIEND ? words.friend : words.computer, detail: levelWords(opponent).name };
}

/**
 * @param {HTMLElement} element
 * @param {string} haul
 * @param {Side} loser
 */
function showHaul(element, haul, loser) {
  if (element.dataset.haul === haul) return;
  element.dataset.haul = haul;
  element.dataset.side = loser;
  element.replaceChildren(...[...haul].map((piece) => make("i", /[A-Z]/.test(piece) ? { class: "king" } : {})));
}
