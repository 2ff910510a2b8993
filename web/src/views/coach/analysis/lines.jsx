/** @import { Side, Text } from "../../../game/types.js" */
/** @import { PartProps } from "../analysis.jsx" */

import { useRef } from "preact/hooks";
import { language, tr } from "../../../language.js";
import { Button } from "../../button.jsx";

/**
 * A `score` is in men, from Red's side. It is null where the `outlook` is a proved result.
 * @typedef {{move: string, score: number | null, leader: Side | null, outlook: string, text: Text, spoken: Text}} Row
 * @typedef {{rows: Row[], note: string, isExact: boolean}} Lines
 */

/** @param {PartProps & {lines: Lines}} props */
export function EngineLines({ lines: { rows, note, isExact }, send, say }) {
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  // Until the next position has lines, empty rows hold the place of the one that has the focus.
  const focused = [...(list.current?.children ?? [])].findIndex((row) => row.matches(":focus"));
  /** @type {(Row | undefined)[]} */
  const shown = rows.length > 0 ? rows : Array.from({ length: focused + 1 });
  return (
    <div id="lines" role="group" aria-label={tr("The engine’s best lines")} data-exact={isExact ? "" : undefined}>
      <div class="rows" ref={list}>
        {shown.map((row) => (
          <Button title={row?.outlook} onClick={() => row && send({ type: "playLine", move: row.move })}>
            <b aria-hidden="true" data-leader={row?.leader}>
              {row ? scoreOf(row) : "…"}
            </b>
            <span aria-hidden="true">{row && say(row.text)}</span>
            <span class="spoken">{row ? say(row.spoken) : note}</span>
          </Button>
        ))}
      </div>
      <p id="lines-note" class="quiet">
        {note}
      </p>
    </div>
  );
}

/** @param {Row} row */
const scoreOf = ({ score, outlook }) =>
  score?.toLocaleString(language, { minimumFractionDigits: 2, signDisplay: "exceptZero" }).replace("-", "−") ?? outlook;
