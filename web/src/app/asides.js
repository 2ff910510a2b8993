/** What a sighted player gathers from around the status line, told to a screen reader once a turn. */
/** @import { App } from "./app.js" */
import { isOfferedDraw } from "../game/sitting.js";
import { announce } from "../ui/announcer.js";
import { countdown } from "../ui/status.js";
import { words } from "../words.js";

let told = "";

/** @param {App} app */
export function tellAsides({ session: { sitting, moment }, warnings, notices, labels }) {
  const { game } = sitting;
  const view = moment.phase === "human" ? moment.scene : null;
  const asides = [
    // A notice stands where the status line would have said so.
    view?.mustJump && warnings.length + notices.length > 0 && words.status.jumpIsDue,
    // The marks on the board say which piece it is.
    view?.mustJump && labels.say(view.readout.moves),
    view?.movesToDraw && `${countdown(view.movesToDraw)}.`,
    view?.canClaimDraw && words.status.mayClaimDraw,
    moment.scene && isOfferedDraw(game) && sitting.pending === null && words.status.drawOffered,
  ];
  const text = asides.filter(Boolean).join(" ");
  const occasion = [game.id, game.moves.length, text].join();
  if (text === "" || occasion === told) return;
  told = occasion;
  announce(text);
}
