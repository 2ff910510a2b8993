/** @import { Action, Question } from "../../state/state.js" */
import { dispatch, perform } from "../../state/store.js";
import { Button } from "../button.jsx";
import { Modal } from "./sheet.jsx";

/** @param {Question} props */
export function QuestionDialog({ title, text, yes, no, action, otherwise }) {
  /** @param {Action} [chosen] */
  const answer = (chosen) => {
    dispatch("ask", null);
    if (chosen) perform(chosen);
  };
  return (
    <Modal id="confirm-dialog" aria-describedby="confirm-text" onClose={() => answer(otherwise)}>
      <header>
        <h2 id="confirm-dialog-title">{title}</h2>
      </header>
      <div class="body">
        <p id="confirm-text">{text}</p>
        <div class="actions">
          <Button id="confirm-no" onClick={() => answer(otherwise)} label={no} />
          <Button id="confirm-yes" class="primary" onClick={() => answer(action)} label={yes} />
        </div>
      </div>
    </Modal>
  );
}
