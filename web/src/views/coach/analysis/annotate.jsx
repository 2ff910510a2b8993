/** The form for a move's comment and mark, and for the game's name, tags and result. */
/** @import { Text } from "../../../game/types.js" */
/** @import { PartProps } from "../analysis.jsx" */
import { useEffect, useRef, useState } from "preact/hooks";
import { tr } from "../../../language.js";
import { dispatch } from "../../../state/store.js";
import { Button } from "../../button.jsx";
import { Choices, MoreOptions } from "../../dialogs/choices.jsx";
import { Sheet } from "../../dialogs/sheet.jsx";

/**
 * @typedef {object} Form
 * @property {Text} subject
 * @property {{comment: string, result: string, mark?: string, before?: string}} values Only those that this step can have.
 * @property {{id: string, meaning: string}[]} marks
 * @property {{id: string, name: string}[]} results
 * @property {{name: string, label: string, value: string}[]} tags
 * @property {string} refusal Why the latest changes were not taken.
 */

/** @typedef {Record<string, string>} Changes */

const TYPING_PAUSE_MS = 400;

/** @param {PartProps & Form} props Only what is changed is sent, so a note that the review writes meanwhile stays. */
export function Annotate({ subject, values, marks, results, tags, refusal, send, say }) {
  const [changed, setChanged] = useState(/** @type {Changes} */ ({}));
  const [changedTags, setChangedTags] = useState(/** @type {Changes} */ ({}));
  const [added, setAdded] = useState({ name: "", value: "" });
  const shown = { ...values, ...changed };
  const changes = { values: changed, tags: { ...changedTags, ...(added.value && { [added.name]: added.value }) } };
  const lastSent = useRef(JSON.stringify(changes));

  function save(draws = false) {
    lastSent.current = JSON.stringify(changes);
    send({ type: "saveNotes", ...changes, draws });
  }
  // A slip of the finger must not lose a long comment, so closing saves: after a refusal, all that can be saved.
  function close() {
    if (lastSent.current !== JSON.stringify(changes)) return save();
    if (refusal) send({ type: "keepNotes", ...changes });
    dispatch("closeDialog");
  }
  // Nor must a reload or the browser's Back, which cannot wait for Python. A new tag's name may be half typed.
  useEffect(() => {
    if (Object.keys({ ...changed, ...changedTags }).length === 0) return;
    const timer = setTimeout(() => send({ type: "keepNotes", values: changed, tags: changedTags }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [changed, changedTags]);
  /** @param {KeyboardEvent} event A comment has no line breaks in PDN, so Enter is free to save. */
  function saveOnEnter(event) {
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    if (event.key !== "Enter" || event.isComposing || !isInField) return;
    event.preventDefault();
    save();
  }
  /** @type {(name: string) => (value: string) => void} */
  const change = (name) => (value) => setChanged((earlier) => ({ ...earlier, [name]: value }));

  const markOptions = marks.map(({ id, meaning }) => ({
    id,
    name: "",
    picture: <b aria-hidden="true">{id}</b>,
    note: <span class="spoken">{meaning}</span>,
  }));
  const footer = (
    <>
      <p id="annotate-refusal" role="alert">
        {refusal || null}
      </p>
      <Button onClick={() => save(true)} label={tr("Draw arrows")} />
      <Button class="primary" onClick={() => save()} label={tr("Save")} />
    </>
  );
  return (
    <Sheet id="annotate" title={tr("Annotate")} footer={footer} onClose={close} body={{ onKeyDown: saveOnEnter }}>
      <Comment label={say(subject)} value={shown.comment} onChange={change("comment")} takesFocus />
      {shown.mark !== undefined && (
        <Choices
          group="mark"
          legend={tr("Mark")}
          options={[{ id: "", name: tr("No mark") }, ...markOptions]}
          chosen={shown.mark}
          onChoose={change("mark")}
        />
      )}
      {shown.before !== undefined && (
        <Comment label={tr("Comment before the move")} value={shown.before} onChange={change("before")} />
      )}
      <MoreOptions label={tr("Name, tags and result")} isInUse={values.mark === undefined}>
        <div class="tags">
          {tags.map(({ name, label, value }) => (
            <Line
              label={label}
              value={changedTags[name] ?? value}
              onChange={(typed) => setChangedTags((earlier) => ({ ...earlier, [name]: typed }))}
            />
          ))}
          <label class="result">
            <span>{tr("Result")}</span>
            <select value={shown.result} onChange={({ currentTarget }) => change("result")(currentTarget.value)}>
              {results.map(({ id, name }) => (
                <option value={id}>{name}</option>
              ))}
            </select>
          </label>
          <Line label={tr("New tag’s name")} value={added.name} onChange={(name) => setAdded({ ...added, name })} />
          <Line label={tr("New tag’s value")} value={added.value} onChange={(value) => setAdded({ ...added, value })} />
        </div>
      </MoreOptions>
    </Sheet>
  );
}

/** @typedef {{label: string, value: string, onChange: (value: string) => void}} FieldProps */

/** @param {FieldProps & {takesFocus?: boolean}} props */
const Comment = ({ label, value, onChange, takesFocus }) => (
  <label>
    <span>{label}</span>
    <textarea
      rows={takesFocus ? 3 : 1}
      value={value}
      data-autofocus={takesFocus}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  </label>
);

/** @param {FieldProps} props */
const Line = ({ label, value, onChange }) => (
  <label>
    <span>{label}</span>
    <input value={value} autoComplete="off" onInput={({ currentTarget }) => onChange(currentTarget.value)} />
  </label>
);
