/** The puzzles' panel: the task, and the player's grade. `checkers_core/app/coaching/puzzles` fills both. */
/** @import { CoachEvent } from "../../game/coach-types.js" */
/** @import { Side } from "../../game/types.js" */
import { Button } from "../button.jsx";
import { Icon } from "../icon.jsx";

/** @typedef {(event: CoachEvent) => void} Send */
/** @typedef {{label: string, event: CoachEvent}} Action */
/** @typedef {{state: string, side: Side, heading: string, detail: string, action: Action | null}} Card */
/** @typedef {{grade: string, solved: string, steps: string, grades: {share: number, isCurrent: boolean}[]}} Standing */

const SPARKS = 10;

export const icons = {
  eye: "M2 12s3.5-6.5 10-6.5S22 12 22 12s-3.5 6.5-10 6.5S2 12 2 12zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  "calendar-done": "M4 6h16v14H4zM8 3v4M16 3v4M8 13l3 3 5-6",
  onward: "M4 12h15M13 6l6 6-6 6",
  solved: "M6 12.5l4 4 8-9",
};

/** @param {{panel: {card: Card | null, standing: Standing}, send: Send}} props */
export function Panel({ panel: { card, standing }, send }) {
  return (
    <div id="puzzle" data-state={card?.state}>
      {card && <TaskCard card={card} send={send} />}
      <div id="puzzle-standing">
        <strong>{standing.grade}</strong>
        <span class="quiet">{standing.solved}</span>
        <div class="ladder" role="img" aria-label={standing.steps}>
          {standing.grades.map(({ share, isCurrent }) => (
            <span style={{ backgroundSize: `${share * 100}% 100%` }} data-current={isCurrent ? "" : undefined} />
          ))}
        </div>
      </div>
    </div>
  );
}

/** @param {{card: Card, send: Send}} props */
function TaskCard({ card: { side, heading, detail, action }, send }) {
  return (
    <div id="puzzle-card">
      <span class="disc" data-side={side}>
        <Icon name="solved" />
        {Array.from({ length: SPARKS }, (_, index) => (
          <i style={{ rotate: `${index / SPARKS}turn` }} />
        ))}
      </span>
      <p>
        <strong>{heading}</strong>
        <span class="quiet">{detail}</span>
      </p>
      {action && <Button id="puzzle-action" class="primary" onClick={() => send(action.event)} label={action.label} />}
    </div>
  );
}
