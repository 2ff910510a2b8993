/** The lessons' panel: their list, or the card of one step. `checkers_core/app/coaching/lessons` fills both. */
/** @import { CoachEvent } from "../../game/coach-types.js" */

import { tr } from "../../language.js";
import { Button } from "../button.jsx";
import { Icon } from "../icon.jsx";

/** @typedef {(event: CoachEvent) => void} Send */
/** @typedef {{number: number, title: string, summary: string, isDone: boolean, isDue: boolean, event: CoachEvent}} Entry */
/** @typedef {{title: string, lessons: Entry[]}} Group */
/** @typedef {{label: string, event: CoachEvent}} Action */
/** @typedef {{state: string, position: string, marks: string[], text: string, actions: Action[]}} Card */

export const icons = {
  restart: "M4 4v5h5M4.5 9a8 8 0 1 1-.2 5",
  skip: "M6 6l7 6-7 6M17 6v12",
  tick: "M5 12.5l4.5 4.5L19 7.5",
};

/** @param {{panel: {groups?: Group[], card?: Card}, send: Send}} props */
export function Panel({ panel: { groups, card }, send }) {
  if (card) return <StepCard card={card} send={send} />;
  return (
    <div id="lesson-list" class="body">
      {groups?.map(({ title, lessons }) => (
        <>
          <h3>{title}</h3>
          <ul>
            {lessons.map((entry) => (
              <ListEntry entry={entry} send={send} />
            ))}
          </ul>
        </>
      ))}
    </div>
  );
}

/** @param {{entry: Entry, send: Send}} props */
function ListEntry({ entry, send }) {
  return (
    <li>
      <Button class={entry.isDue ? "due" : undefined} onClick={() => send(entry.event)}>
        {entry.isDone ? (
          <span class="mark" role="img" aria-label={tr("Done")}>
            <Icon name="tick" />
          </span>
        ) : (
          <span class="mark" aria-hidden="true">
            {entry.number}
          </span>
        )}
        <span>
          <strong>{entry.title}</strong> <small>{entry.summary}</small>
        </span>
      </Button>
    </li>
  );
}

/** @param {{card: Card, send: Send}} props */
function StepCard({ card, send }) {
  return (
    <div id="lesson" data-state={card.state}>
      <div class="steps" role="img" aria-label={card.position}>
        {card.marks.map((mark) => (
          <i class={mark} />
        ))}
      </div>
      <p id="lesson-text">{card.text}</p>
      <div class="actions">
        {card.actions.map(({ label, event }, index) => (
          <Button
            {...(index === 0 && { id: "lesson-action", class: "primary" })}
            onClick={() => send(event)}
            label={label}
          />
        ))}
      </div>
    </div>
  );
}
