/** The ways to search a file that need more than words. */
/** @import { CoachEvent } from "../../../game/coach-types.js" */
import { useState } from "preact/hooks";
import { tr } from "../../../language.js";
import { Button } from "../../button.jsx";
import { Choices } from "../../dialogs/choices.jsx";
import { Sheet } from "../../dialogs/sheet.jsx";

/** @typedef {Record<"player" | "side" | "opening" | "position", string>} Criteria */
/** @typedef {{id: string, name: string}} Option */

/**
 * @param {{search: Criteria, sides: Option[], openings: Option[], example: string, refusal?: string,
 *   send: (event: CoachEvent) => void}} props
 */
export function SearchDialog({ search, sides, openings, example, refusal, send }) {
  const [criteria, setCriteria] = useState(search);
  /** @type {(name: keyof Criteria, value: string) => void} */
  const set = (name, value) => setCriteria((before) => ({ ...before, [name]: value }));
  const find = () => send({ type: "criteria", ...criteria });
  /** @param {keyof Criteria} name */
  const field = (name) => ({
    value: criteria[name],
    onInput: (/** @type {{currentTarget: {value: string}}} */ { currentTarget }) => set(name, currentTarget.value),
  });
  // A sandboxed frame may forbid forms.
  const text = { autocomplete: "off", onKeyDown: (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && find() };
  const footer = (
    <>
      <Button onClick={() => send({ type: "criteria" })} label={tr("Clear")} />
      <Button class="primary" onClick={find} label={tr("Search")} />
    </>
  );
  return (
    <Sheet id="files-search-sheet" title={tr("Search the games")} footer={footer}>
      <label>
        {tr("Moves from the start, or a FEN")}
        <input
          data-autofocus
          autocapitalize="off"
          spellcheck={false}
          placeholder={example}
          {...text}
          {...field("position")}
        />
      </label>
      <p role="alert">{refusal}</p>
      {openings.length > 0 && (
        <label>
          {tr("Opening")}
          <select {...field("opening")}>
            <option value="">{tr("Any opening")}</option>
            {openings.map(({ id, name }) => (
              <option value={id}>{name}</option>
            ))}
          </select>
        </label>
      )}
      <label>
        {tr("Player")}
        <input spellcheck={false} {...text} {...field("player")} />
      </label>
      <Choices
        group="player-side"
        legend={tr("The player’s colour")}
        options={sides}
        chosen={criteria.side}
        onChoose={(side) => set("side", side)}
      />
    </Sheet>
  );
}
