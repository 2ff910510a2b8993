/** The puzzles' panel: the task, and how the player stands. `checkers_core/app/coaching/puzzles` fills both. */
/** @import { CoachEvent } from "../../game/coach-types.js" */
/** @import { Side } from "../../game/types.js" */
import { language } from "../../language.js";
import { Button } from "../button.jsx";
import { Face } from "../face.jsx";
import { Icon } from "../icon.jsx";

/** @typedef {(event: CoachEvent) => void} Send */

/**
 * @typedef {object} Card
 * @property {string} state
 * @property {Side} side
 * @property {string} heading
 * @property {string} detail
 * @property {string | null} level The opponent, if the puzzle is one of the player's own mistakes.
 * @property {string | null} date Of a daily puzzle.
 * @property {{label: string, event: CoachEvent} | null} action
 */

/**
 * @typedef {object} Standing
 * @property {"rating" | "streak" | "learning"} kind
 * @property {string} figure
 * @property {string} label
 * @property {{mark: "solved" | "helped" | "failed" | "due" | "", date?: string}[]} marks
 * @property {string} note
 * @property {number} change What this puzzle did to the rating.
 */

const SPARKS = 12;
const KIND_ICONS = { rating: "puzzles", streak: "puzzle-flame", learning: "restart" };
/** @type {Record<string, string | undefined>} */
const MARK_ICONS = { solved: "solved", helped: "hint", failed: "close" };

export const icons = {
  eye: "M2 12s3.5-6.5 10-6.5S22 12 22 12s-3.5 6.5-10 6.5S2 12 2 12zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  "calendar-done": "M4 6h16v14H4zM8 3v4M16 3v4M8 13l3 3 5-6",
  onward: "M4 12h15M13 6l6 6-6 6",
  solved: "M6 12.5l4 4 8-9",
  "puzzle-flame": "M12 2c1 4.5 7 7 7 13a7 7 0 0 1-14 0c0-2.5 1-4.2 2.5-5.5.3 1.5 1 2.3 2 2.5-.5-4 0-7.5 2.5-10z",
};

/** @type {(date: string, parts: Intl.DateTimeFormatOptions) => string} A date without a time is read as in UTC. */
const written = (date, parts) => new Date(date).toLocaleDateString(language, { ...parts, timeZone: "UTC" });

/** @param {{panel: {card: Card | null, standing: Standing}, send: Send}} props */
export function Panel({ panel: { card, standing }, send }) {
  return (
    <div id="puzzle" data-state={card?.state}>
      {card && <TaskCard card={card} send={send} />}
      <StandingRow {...standing} />
    </div>
  );
}

/** @param {{card: Card, send: Send}} props */
function TaskCard({ card: { state, side, heading, detail, level, date, action }, send }) {
  return (
    <div id="puzzle-card">
      <span class="emblem" aria-hidden="true">
        {level && <Face who={level} />}
        {date && (
          <span class="date">
            <small>{written(date, { month: "short" })}</small>
            {Number(date.slice(-2))}
          </span>
        )}
        {!level && !date && <span class="disc" data-side={side} />}
        {(state === "solved" || state === "refuted") && (
          <span class="result" key={state}>
            <Icon name={state === "solved" ? "solved" : "close"} />
          </span>
        )}
        {state === "solved" &&
          Array.from({ length: SPARKS }, (_, index) => <i style={{ rotate: `${index / SPARKS}turn` }} />)}
      </span>
      <p>
        <strong>{heading}</strong>
        <span class="quiet">{date ? written(date, { weekday: "long", day: "numeric", month: "short" }) : detail}</span>
      </p>
      {action && <Button id="puzzle-action" class="primary" onClick={() => send(action.event)} label={action.label} />}
    </div>
  );
}

/** @param {Standing} props The marks only picture what the figure and the note say. */
function StandingRow({ kind, figure, label, marks, note, change }) {
  const changed = change !== 0 && (
    <span id="puzzle-change" data-rising={change > 0 ? "" : undefined}>
      {change.toLocaleString(language, { signDisplay: "always" }).replace("-", "−")}
    </span>
  );
  return (
    <div id="puzzle-standing" data-kind={kind}>
      <p class="figure">
        <Icon name={KIND_ICONS[kind]} />
        <b key={figure}>{figure}</b> {kind === "rating" && changed} <span class="quiet">{label}</span>
      </p>
      <div class="marks" aria-hidden="true">
        {marks.map(({ mark, date }, index) => (
          <span key={`${index} ${mark}`} data-mark={mark}>
            {MARK_ICONS[mark] ? <Icon name={MARK_ICONS[mark]} /> : date && written(date, { weekday: "narrow" })}
          </span>
        ))}
      </div>
      <p class="note quiet">
        {note} {kind === "streak" && changed}
      </p>
    </div>
  );
}
