/** @import { ComponentChildren } from "preact" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../../language.js";
import { Button } from "../button.jsx";
import { mayTakeFocus } from "../focus.js";

/**
 * A text to copy, by a button or else by hand. With `shared`, the device's own way to share is offered too.
 * With `area`, the attributes of a text area, all of it is in sight.
 * @param {{id: string, value: string, label: string, button: string, shared?: ShareData, takesFocus?: boolean,
 *   area?: object, children?: ComponentChildren}} props
 */
export function CopyField({ id, value, label, button, shared, takesFocus, area, children }) {
  const field = useRef(/** @type {(HTMLInputElement & HTMLTextAreaElement) | null} */ (null));
  const [note, setNote] = useState("");
  useLayoutEffect(() => {
    const isTyping = document.activeElement?.matches("input");
    if (takesFocus && !isTyping && mayTakeFocus())
      document.getElementById(`${id}-copy`)?.focus({ preventScroll: true });
  }, []);

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setNote(tr("Copied."));
    } catch {
      field.current?.select();
      setNote(tr("The browser did not allow copying. The text is selected, ready for you to copy."));
    }
  }
  // It rejects when the player changes their mind.
  const share = () => navigator.share({ title: tr("Checkers"), ...shared }).catch(() => {});
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {area || value.includes("\n") ? (
        <textarea id={id} ref={field} value={value} rows={3} readOnly {...area}>
          {value}
        </textarea>
      ) : (
        <input id={id} ref={field} value={value} readOnly />
      )}
      <div class="actions">
        {shared && navigator.canShare?.(shared) && <Button id={`${id}-share`} onClick={share} label={tr("Share…")} />}
        <Button id={`${id}-copy`} class="primary" onClick={copy} label={button} />
        {children}
      </div>
      <p id={`${id}-note`} class="quiet" aria-live="polite">
        {note || null}
      </p>
    </div>
  );
}
