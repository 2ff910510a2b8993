/** @import { ComponentChildren } from "preact" */
/** @import { Say } from "../../state/selectors.js" */
/** @import { State } from "../../state/state.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../../language.js";
import { dispatch } from "../../state/store.js";
import { Button } from "../button.jsx";
import { mayTakeFocus } from "../focus.js";
import { focusInSheet } from "../scrolling.js";

/** @typedef {{state: State, say: Say}} DialogProps Each dialog is also given the fields of `state.dialog`. */

const closeDialog = () => dispatch("closeDialog");

/**
 * A modal dialog, open for as long as it is drawn. Esc and a click outside ask for it to be closed.
 * @param {{id: string, wide?: boolean, onClose?: () => void, children: ComponentChildren}
 *   & Omit<import("preact").HTMLAttributes<HTMLDialogElement>, "onClose">} props
 */
export function Modal({ id, wide, onClose = closeDialog, children, ...attributes }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = /** @type {HTMLDialogElement} */ (element.current);
    // The focus that `showModal` gives would scroll a portal's page, and an inert dialog gets none.
    dialog.inert = true;
    dialog.showModal();
    dialog.inert = false;
    const first = ["[data-autofocus]", "[type=radio]:checked", "button"]
      .map((each) => dialog.querySelector(each))
      .find(Boolean);
    if (first instanceof HTMLElement && mayTakeFocus()) focusInSheet(first, dialog);
    return () => dialog.close();
  }, []);

  /** @param {KeyboardEvent} event Left to the browser, Esc would close it a frame later. */
  const closeOnEscape = (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog
      id={id}
      ref={element}
      class={wide ? "sheet wide" : "sheet"}
      aria-labelledby={`${id}-title`}
      onKeyDown={closeOnEscape}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      // Only a press that began outside counts, or selecting text could close it. Nor does the double click that opened it.
      onPointerDown={({ target }) => Object.assign(pressedOutside, { current: target === element.current })}
      onClick={({ target, detail }) => pressedOutside.current && target === element.current && detail < 2 && onClose()}
      {...attributes}
    >
      {children}
    </dialog>
  );
}

/**
 * A modal dialog with a title, a Close button and a body that scrolls.
 * @param {{id: string, title: string, wide?: boolean, footer?: ComponentChildren, onClose?: () => void,
 *   body?: import("preact").HTMLAttributes<HTMLDivElement>, children: ComponentChildren}} props
 */
export const Sheet = ({ title, footer, body, children, ...modal }) => (
  <Modal {...modal}>
    <header>
      <h2 id={`${modal.id}-title`}>{title}</h2>
      <Button class="close" icon="close" aria-label={tr("Close")} onClick={modal.onClose ?? closeDialog} />
    </header>
    <div class="body" {...body}>
      {children}
    </div>
    {footer && <footer class="actions">{footer}</footer>}
  </Modal>
);
