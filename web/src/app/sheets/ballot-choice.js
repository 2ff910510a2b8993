/** The new-game sheet's choice of opening. The deck comes from Python, and is no part of the first download. */
/** @import { App } from "../app.js" */
/** @import { Ballot } from "../../game/types.js" */

import { find, make } from "../../dom.js";
import { fill, words } from "../../words.js";
import { inquire } from "../inquiry.js";

/** @type {HTMLSelectElement} */
const select = find("#ballot");
/** @type {{number: number, moves: string[], name: string | null}[] | undefined} */
let deck;

/**
 * @param {App} app
 * @param {Ballot} [suggestion]
 */
export async function offerBallots(app, suggestion) {
  select.disabled = app.lobby.fen !== null;
  list(app, suggestion);
  if (deck) return;
  deck = (await inquire(app, { type: "ballots" }))?.ballots;
  list(app, chosenBallot());
}

/** @returns {Ballot | undefined} */
export function chosenBallot() {
  return select.value === "random" ? "random" : Number(select.value) || undefined;
}

/**
 * @param {App} app
 * @param {Ballot} [chosen]
 */
function list({ labels }, chosen) {
  /** @type {Record<string, HTMLElement>} */
  const groups = {};
  for (const { number, moves, name } of deck ?? []) {
    groups[moves[0]] ??= make("optgroup", { label: fill(words.opening.deck, { move: labels.move(moves[0]) }) });
    groups[moves[0]].append(new Option(labels.move(moves.join(" ")) + (name ? ` · ${name}` : ""), String(number)));
  }
  select.replaceChildren(
    new Option(select.disabled ? words.opening.set : words.opening.free, ""),
    new Option(words.opening.random, "random"),
  );
  if (!deck && typeof chosen === "number") {
    select.append(new Option(fill(words.opening.numbered, { number: chosen }), String(chosen)));
  }
  select.append(...(deck ? Object.values(groups) : [make("option", { disabled: "" }, words.opening.loading)]));
  select.value = String(chosen ?? "");
}
