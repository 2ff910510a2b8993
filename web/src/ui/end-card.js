/** The card that lies on the board when the game is over. It is not modal, so every other button still works. */
/** @import { Side } from "../game/types.js" */
import { find, setAttribute, setText } from "../dom.js";

const card = /** @type {HTMLDialogElement} */ (find("#end-card"));

// The card may open under the finger that made the last move. Lifting it must not press a button.
let wasPressed = false;
card.addEventListener("pointerdown", () => {
  wasPressed = true;
});
card.addEventListener("click", (event) => event.detail > 0 && !wasPressed && event.stopPropagation(), true);

/** @param {{title: string, reason: string, record: string, winner: Side | null} | null} ending Null takes it away. */
export function showEndCard(ending) {
  if (!ending) {
    card.close();
    return;
  }
  setText(find("#end-title"), ending.title);
  setText(find("#end-reason"), ending.reason);
  setText(find("#end-record"), ending.record);
  setAttribute(card, "data-side", ending.winner);
  if (card.open) return;
  // `show` would take the focus even from a portal's page around us.
  card.open = true;
  wasPressed = false;
  // The card and not its button, or one key too many would sweep the final position away.
  if (document.hasFocus()) card.focus({ preventScroll: true });
}

export function focusEndCard() {
  if (card.open) card.focus({ preventScroll: true });
}

export function endCardIsShown() {
  return card.open;
}

export function endCardHasFocus() {
  return card.contains(document.activeElement);
}
