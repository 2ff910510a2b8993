import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Gives a ref for a part of the panel. If drawing removes or hides the control that had the focus in that part, the
 * element with this id takes it.
 * @param {string} id
 */
export function useFocusFallback(id) {
  const part = useRef(/** @type {HTMLDivElement | null} */ (null));
  const hadFocus = part.current?.querySelector(":focus");
  useLayoutEffect(() => {
    const isLost = hadFocus && !part.current?.querySelector(":focus")?.getClientRects().length;
    if (isLost) document.getElementById(id)?.focus({ preventScroll: true });
  });
  return part;
}
