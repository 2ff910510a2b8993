/** @import { Outcome } from "../game/types.js" */
/** @import { State } from "../state/state.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { describeResult, opponentName } from "../game/names.js";
import { isEndingOf } from "../game/results.js";
import { FRIEND, resultOf, setupOf } from "../game/stored-game.js";
import { tr } from "../language.js";
import { recordLineOf } from "../state/messages.js";
import { shownGame } from "../state/selectors.js";
import { Button } from "./button.jsx";
import { Icon } from "./icon.jsx";

/** @param {{state: State, outcome: Outcome}} props It lies on the board, but is not modal, so other buttons still work. */
export function EndCard({ state, outcome: { winner, text } }) {
  const card = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const wasPressed = useRef(false);
  // The card and not its button, or one key too many would sweep the final position away.
  useLayoutEffect(() => {
    if (document.hasFocus()) card.current?.focus({ preventScroll: true });
  }, []);

  const { game, sent } = shownGame(state);
  const isToSend = setupOf(game).opponent === FRIEND && !sent;
  const review = { activity: "analysis", address: { own: state.shown, review: "1" } };
  return (
    <dialog
      id="end-card"
      ref={card}
      open
      tabIndex={-1}
      aria-labelledby="end-title"
      aria-describedby="end-reason"
      data-side={winner ?? undefined}
      // The card may open under the finger that made the last move. Lifting it must not press a button.
      onPointerDown={() => Object.assign(wasPressed, { current: true })}
      onClickCapture={(event) => event.detail > 0 && !wasPressed.current && event.stopPropagation()}
    >
      <span class="disc">
        <Icon name="crown" />
      </span>
      <h2 id="end-title">{describeResult(game, winner).title}</h2>
      <p id="end-reason">{text}</p>
      <p id="end-record">{describeRecord(state, winner) || null}</p>
      <div class="actions">
        {isToSend && (
          <Button
            id="send-result"
            class="primary"
            action={["openDialog", { name: "link" }]}
            label={tr("Send the result")}
          />
        )}
        {!isToSend && <Button id="rematch" class="primary" action={["newGame"]} label={tr("Rematch")} />}
        <Button id="review" action={["openCoach", review]} label={tr("Review")} />
        <Button id="see-board" action={["dismiss"]} label={tr("See the board")} />
      </div>
    </dialog>
  );
}

/** @type {(state: State, winner: Outcome["winner"]) => string} */
function describeRecord(state, winner) {
  const { game, counted } = shownGame(state);
  const { first } = state.records;
  if (counted && first && !isEndingOf(first, game, resultOf(game, winner)))
    return tr("Not counted: the first result stands");
  const record = recordLineOf(state);
  return counted && !game.helped
    ? tr("{level}: {record}", { level: opponentName(setupOf(game).opponent), record })
    : record;
}
