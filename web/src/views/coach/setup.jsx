/** The set-up's panel: the pieces to place, the side to move and the FEN. `app/coaching/setup.py` fills it. */
/** @import { CoachEvent } from "../../game/coach-types.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../../language.js";
import { Button } from "../button.jsx";
import { Icon } from "../icon.jsx";

/**
 * @typedef {object} SetUp
 * @property {{piece: string, label: string, side: string | null, isKing: boolean}[]} brushes The eraser has no side.
 * @property {string} brush
 * @property {string} turn
 * @property {string} side The one to move.
 * @property {string | null} fen Null while the field holds what the player has typed.
 */

export const icons = {
  erase: "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11",
  clear: "M4 4h16v16H4z",
  done: "M4 13l5 5L20 6",
};

/** @param {{panel: SetUp, send: (event: CoachEvent) => void}} props */
export function Panel({ panel: { brushes, brush, turn, side, fen }, send }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    if (field.current && fen !== null) field.current.value = fen;
  }, [fen]);

  return (
    <div id="set-up">
      <fieldset class="palette" aria-label={tr("The piece to place")}>
        {brushes.map(({ piece, label, side, isKing }) => (
          <Button
            title={label}
            aria-label={label}
            aria-pressed={piece === brush}
            onClick={() => send({ type: "brush", brush: piece })}
          >
            {side ? (
              <span class="disc" data-side={side}>
                {isKing && <Icon name="crown" />}
              </span>
            ) : (
              <Icon name="erase" />
            )}
          </Button>
        ))}
      </fieldset>
      <Button id="set-up-turn" onClick={() => send({ type: "turn" })}>
        <span class="disc" data-side={side} />
        <span>{turn}</span>
        <Icon name="flip" />
      </Button>
      <div class="fen">
        <input
          id="set-up-fen"
          ref={field}
          aria-label={tr("FEN")}
          placeholder={tr("FEN")}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => send({ type: "typeFen", text: currentTarget.value })}
          onKeyDown={({ key }) => key === "Enter" && send({ type: "load" })}
        />
        <Button id="set-up-load" onClick={() => send({ type: "load" })} label={tr("Load")} />
      </div>
    </div>
  );
}
