/** What can be done to the game on the board. */
/** @import { Side } from "../../game/types.js" */
/** @import { State } from "../../state/state.js" */
/** @import { KnownAction as Action } from "../../state/store.js" */
/** @import { DialogProps } from "./sheet.jsx" */
import { describeControl } from "../../game/clock-words.js";
import { describeRules, sideName } from "../../game/names.js";
import { HUMAN, isPlayingLive, isWatched, mayHaveEnded, setupOf, sideToMove } from "../../game/stored-game.js";
import { colourOf } from "../../game/variants.js";
import { tr, trn } from "../../language.js";
import { openingOf } from "../../state/messages.js";
import { boardOf, isInGame, shownGame, shownVariant } from "../../state/selectors.js";
import { dispatch } from "../../state/store.js";
import { MoveList } from "../move-list.jsx";
import { MenuItem, opening } from "./menu.jsx";
import { Sheet } from "./sheet.jsx";
import { TypingAndReading } from "./typing-and-reading.jsx";

/** @param {DialogProps} props */
export function GameMenu({ state }) {
  const stored = shownGame(state);
  const { game, view } = stored;
  const isOpen = isInGame(state) && view && !view.outcome && !isWatched(stored.game) && !stored.live?.isWaiting;
  const openingName = openingOf(state).all;
  /** @type {Action} The analysis reads the stored game, so Python must first have seen all of it. */
  const analyse = ["openCoach", { activity: "analysis", address: { own: state.shown } }];
  const isBehind = stored.events.length > 0 || mayHaveEnded(stored);
  /** @type {Action} */
  const analyseSoon = isBehind ? ["defer", analyse] : analyse;
  return (
    <Sheet id="game-dialog" title={tr("This game")}>
      <div id="game-actions">
        <MenuItem icon="flip" label={tr("Flip the board")} action={["flip"]} />
        <MenuItem icon="analyse" label={tr("Analyse")} action={isPlayingLive(stored) ? null : analyseSoon} />
        <MenuItem icon="draw" label={tr("Offer a draw")} action={isOpen ? offerDraw(state) : null} id="offer-draw" />
        <MenuItem icon="flag" label={tr("Resign")} action={isOpen ? resign(state) : null} id="resign" />
      </div>
      {stored.live && (
        <div id="live-actions" class="menu">
          <MenuItem icon="link" label={tr("The invitation, for watchers too")} action={opening("invitation")} />
        </div>
      )}
      <MoveList state={state} onChosen={() => dispatch("closeDialog")} />
      <p class="quiet">
        <span id="menu-rules">{`${describeRules(shownVariant(state))}.`}</span>{" "}
        {game.clock && <span id="menu-clock">{describeControl(game.clock)}</span>}{" "}
        {openingName && <span id="menu-opening">{openingName}</span>}{" "}
        <span id="captures">{`${describeCaptures(state, "red")} ${describeCaptures(state, "white")}`}</span>
      </p>
      <TypingAndReading>
        {game.clock && <MenuItem icon="sound" label={tr("Read out the clocks")} action={["readClocks"]} />}
      </TypingAndReading>
    </Sheet>
  );
}

/** @type {(state: State) => Action} Two people at one device are asked together. */
function offerDraw(state) {
  /** @type {Action} */
  const action = ["declare", "offerDraw"];
  if (setupOf(shownGame(state).game).opponent !== HUMAN) return action;
  const text = tr("Both players must want it.");
  return ["ask", { title: tr("Agree a draw?"), text, yes: tr("We agree"), no: tr("Keep playing"), action }];
}

/** @type {(state: State) => Action} */
function resign(state) {
  const stored = shownGame(state);
  const { opponent, side } = setupOf(stored.game);
  const loser = (opponent === HUMAN && sideToMove(stored)) || side;
  const titles = { red: tr("Resign as Red?"), black: tr("Resign as Black?"), white: tr("Resign as White?") };
  const title = titles[colourOf(shownVariant(state), loser)];
  const text = tr("The game ends, and the other side wins.");
  return ["ask", { title, text, yes: tr("Resign"), no: tr("Keep playing"), action: ["declare", "resign"] }];
}

/** @type {(state: State, side: Side) => string} */
function describeCaptures(state, side) {
  const captured = [...(boardOf(state).scene?.captured[side] ?? "")];
  const kings = captured.filter((piece) => piece === piece.toUpperCase()).length;
  const name = sideName(shownVariant(state), side);
  if (captured.length === 0) return tr("{side} has taken nothing.", { side: name });
  const taken = trn("{side} has taken {count} piece.", "{side} has taken {count} pieces.", captured.length, {
    side: name,
  });
  return kings > 0 ? `${taken} ${trn("That includes {count} king.", "That includes {count} kings.", kings)}` : taken;
}
