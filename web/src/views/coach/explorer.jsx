/** The opening explorer's panel: the moves played in a position. `checkers_core/app/coaching/explorer` fills it. */
/** @import { CoachEvent } from "../../game/coach-types.js" */
/** @import { Side, Text } from "../../game/types.js" */
/** @import { PanelProps } from "./frame.jsx" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../../language.js";
import { Button } from "../button.jsx";
import { Sheet } from "../dialogs/sheet.jsx";
import { useFocusFallback } from "./analysis/focus.js";

/**
 * @typedef {{move: string, notation: Text, opening: string | null, games: string, results: number[], score: string,
 *   spoken: Text}} Row The `results` are the wins, draws and losses of the side to move.
 */
/** @typedef {{source: string, progress: number | null, side: Side, scoreHeading: string, rows: Row[]}} Explorer */
/** @typedef {{label: string, note: string, isChosen?: boolean, event: CoachEvent}} Choice */

export const icons = { explore: "M12 21v-8M12 13 6 7V3M12 13l6-6V3M3 6l3-3 3 3M15 6l3-3 3 3" };
export const dialogs = { "explorer-choices": ChoicesDialog };

/** @param {PanelProps<Explorer>} props */
export function Panel({ state, panel: { source, progress, side, scoreHeading, rows }, send, say }) {
  const element = useFocusFallback(rows.length > 0 ? "explorer-move-0" : "explorer-previous");
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [state.coach?.screen?.view?.fen]);
  return (
    <div id="explorer" ref={element} data-turn={side}>
      <div id="explorer-head">
        <Button
          id="explorer-source"
          icon="change"
          aria-haspopup="dialog"
          title={tr("Choose the games to explore")}
          onClick={() => send({ type: "askSource" })}
          label={source}
        />
        {progress === null ? (
          <p aria-hidden="true" hidden={rows.length === 0}>
            <span>{tr("Games")}</span> <span>{scoreHeading}</span>
          </p>
        ) : (
          <progress id="explorer-progress" aria-label={tr("How many of the games are read")} value={progress} />
        )}
      </div>
      <ol id="explorer-moves" ref={list} aria-label={tr("Moves played here")}>
        {rows.map(({ move, notation, opening, games, results, score, spoken }, index) => (
          <li>
            <Button id={`explorer-move-${index}`} onClick={() => send({ type: "play", move })}>
              <span class="spoken">{say(spoken)}</span>
              <span class="move" aria-hidden="true">
                <strong>{say(notation)}</strong> <small>{opening}</small>
              </span>
              <span aria-hidden="true">{games}</span>
              <span class="results">
                {results.map((count) => (
                  <i style={{ flexGrow: count }} />
                ))}
              </span>
              <span aria-hidden="true">{score}</span>
            </Button>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** @param {{title: string, choices: Choice[], send: (event: CoachEvent) => void}} props */
function ChoicesDialog({ title, choices, send }) {
  return (
    <Sheet id="explorer-choices" title={title}>
      <div class="menu">
        {choices.map(({ label, note, isChosen, event }) => (
          <Button
            aria-current={isChosen || undefined}
            data-autofocus={isChosen || undefined}
            onClick={() => send(event)}
          >
            <span>
              {label} <small class="quiet">{note}</small>
            </span>
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
