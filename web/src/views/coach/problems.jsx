/** The panel of a book's problem: its terms, and what to do next. `checkers_core/app/coaching/problems.py` fills it. */
/** @import { CoachEvent } from "../../game/coach-types.js" */
/** @import { Side } from "../../game/types.js" */
/** @import { PanelProps } from "./frame.jsx" */
import { Button } from "../button.jsx";

/** @typedef {{title: string, task: string, side: Side, phase: string, actions: {label: string, event: CoachEvent}[]}} Problem */

/** @param {PanelProps<Problem>} props */
export const Panel = ({ panel: { title, task, side, phase, actions }, send }) => (
  <div id="problem" data-state={phase}>
    <span class="disc" data-side={side} />
    <p>
      <strong dir="auto">{title}</strong> <span class="quiet">{task}</span>
    </p>
    {actions.length > 0 && (
      <div>
        {actions.map(({ label, event }, index) => (
          <Button class={index === 0 ? "primary" : undefined} onClick={() => send(event)} label={label} />
        ))}
      </div>
    )}
  </div>
);
