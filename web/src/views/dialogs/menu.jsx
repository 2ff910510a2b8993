/** @import { Side } from "../../game/types.js" */
/** @import { State } from "../../state/state.js" */
/** @import { KnownAction as Action } from "../../state/store.js" */
/** @import { DialogProps } from "./sheet.jsx" */
import { HUMAN, mayHaveEnded, setupOf } from "../../game/stored-game.js";
import { tr, trn } from "../../language.js";
import { openingOf } from "../../state/messages.js";
import { boardOf, isInGame, settingsOf, shownGame } from "../../state/selectors.js";
import { dispatch, perform } from "../../state/store.js";
import { Button } from "../button.jsx";
import { MoveList } from "../move-list.jsx";
import { Sheet } from "./sheet.jsx";

/** @param {Omit<Parameters<typeof Button>[0], "action"> & {action: Action | null}} props With no action it is disabled. */
export function MenuItem({ action, ...button }) {
  const choose = () => {
    dispatch("closeDialog");
    if (action) perform(action);
  };
  return <Button disabled={!action} onClick={choose} {...button} />;
}

/** @type {(name: string) => Action} */
export const opening = (name) => ["openDialog", { name }];

/** @param {DialogProps} props */
export function Menu({ state }) {
  const stored = shownGame(state);
  const { view } = stored;
  const isOpen = isInGame(state) && view && !view.outcome;
  const { sound } = settingsOf(state);
  const openingName = openingOf(state).all;
  /** @type {Action} The analysis reads the stored game, so Python must first have seen all of it. */
  const analyse = ["openCoach", { activity: "analysis", address: { own: state.shown } }];
  const isBehind = stored.events.length > 0 || mayHaveEnded(stored);
  return (
    <Sheet id="menu-dialog" title={tr("More")}>
      <div id="coach-menu" class="menu" role="group" aria-label={tr("Coach")}>
        <MenuItem icon="lessons" label={tr("Lessons")} action={["openCoach", { activity: "lessons" }]} />
        <MenuItem icon="puzzles" label={tr("Puzzles")} action={["openCoach", { activity: "puzzles" }]} />
        <MenuItem icon="analyse" label={tr("Analyse")} action={isBehind ? ["defer", analyse] : analyse} />
        <MenuItem icon="files" label={tr("Game files")} action={["openCoach", { activity: "files" }]} />
      </div>
      <div class="menu">
        <MenuItem icon="draw" label={tr("Offer a draw")} action={isOpen ? offerDraw(state) : null} />
        <MenuItem icon="resign" label={tr("Resign")} action={isOpen ? resign(state) : null} />
        <MenuItem icon="flip" label={tr("Flip the board")} action={["flip"]} />
        <MenuItem icon="type" label={tr("Type moves")} action={["startTyping"]} />
        <MenuItem icon="games" label={tr("Games")} action={opening("games")} />
        <MenuItem icon="records" label={tr("Records")} action={opening("records")} />
        <MenuItem icon="settings" label={tr("Settings")} action={opening("settings")} />
        <MenuItem
          icon={sound ? "sound" : "muted"}
          label={tr("Sound")}
          action={["toggleSound"]}
          id="sound"
          aria-pressed={sound}
        />
        <MenuItem icon="link" label={tr("Play by link")} action={opening("link")} />
        <MenuItem icon="share" label={tr("Share")} action={opening("share")} id="open-share" class="outside" />
      </div>
      <h3 id="moves-title">{tr("Moves")}</h3>
      {openingName && (
        <p id="menu-opening" class="quiet">
          {openingName}
        </p>
      )}
      <p id="captures" class="quiet">{`${describeCaptures(state, "red")} ${describeCaptures(state, "white")}`}</p>
      <MoveList state={state} aria-labelledby="moves-title" />
      <div class="actions">
        <MenuItem class="small" label={tr("Read out the position")} action={["readOut", "position"]} />
        <MenuItem class="small" label={tr("Read out the legal moves")} action={["readOut", "moves"]} />
      </div>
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
  const { opponent, side } = setupOf(shownGame(state).game);
  const loser = (opponent === HUMAN && boardOf(state).scene?.turn) || side;
  const title = loser === "red" ? tr("Resign as Red?") : tr("Resign as White?");
  const text = tr("The game ends, and the other side wins.");
  return ["ask", { title, text, yes: tr("Resign"), no: tr("Keep playing"), action: ["declare", "resign"] }];
}

/** @type {(state: State, side: Side) => string} */
function describeCaptures(state, side) {
  const captured = [...(boardOf(state).scene?.captured[side] ?? "")];
  const kings = captured.filter((piece) => piece === piece.toUpperCase()).length;
  if (captured.length === 0) return side === "red" ? tr("Red has taken nothing.") : tr("White has taken nothing.");
  const taken =
    side === "red"
      ? trn("Red has taken {count} piece.", "Red has taken {count} pieces.", captured.length)
      : trn("White has taken {count} piece.", "White has taken {count} pieces.", captured.length);
  return kings > 0 ? `${taken} ${trn("That includes {count} king.", "That includes {count} kings.", kings)}` : taken;
}
