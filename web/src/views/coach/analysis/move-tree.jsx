/** @import { Text } from "../../../game/types.js" */
/** @import { PartProps } from "../analysis.jsx" */

import { useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../../../language.js";
import { Button } from "../../button.jsx";
import { unbroken } from "../../unbroken.jsx";

/**
 * An item with a `place` is a move to go to, and any other is a remark.
 * @typedef {{text: Text, place?: number, number?: string, mover?: "first" | "second", opensVariation?: boolean, hasArrows?: boolean, mark?: string, meaning?: string}} Item
 * @typedef {{heading: string, paragraphs: {depth: number, items: Item[]}[]}} Moves
 */

/** @param {PartProps & {moves: Moves, place: number}} props Only the current move is a tab stop. */
export function MoveTree({ moves: { heading, paragraphs }, place, send, say }) {
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  const hadFocus = list.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const current = list.current?.querySelector("[aria-current]");
    if (!list.current || !(current instanceof HTMLElement)) return;
    if (hadFocus) current.focus({ preventScroll: true });
    // An observer also reports once as it starts.
    const observer = new ResizeObserver(([{ target }]) => reveal(current, target));
    observer.observe(list.current);
    return () => observer.disconnect();
  }, [place, paragraphs]);

  /** @param {Item} item */
  const draw = (item) =>
    item.place === undefined ? (
      <span class="remark">{unbroken(say(item.text))}</span>
    ) : (
      <Button
        tabIndex={item.place === place ? 0 : -1}
        aria-current={item.place === place ? "step" : undefined}
        data-mover={item.mover}
        onClick={() => send({ type: "go", place: item.place })}
      >
        {item.opensVariation && <span class="spoken">{tr("Variation:")} </span>}
        {item.number && <small>{item.number}</small>}
        {say(item.text)}
        {item.mark && (
          <b data-mark={item.mark} aria-hidden="true">
            {item.mark}
          </b>
        )}
        {item.mark && <span class="spoken">, {item.meaning}</span>}
        {item.hasArrows && <small aria-hidden="true" class="has-arrows" />}
        {item.hasArrows && <span class="spoken">, {tr("with arrows")}</span>}
      </Button>
    );
  return (
    <div id="study-moves" ref={list} role="group" aria-label={tr("Moves")}>
      {heading && <h3>{heading}</h3>}
      {paragraphs.map(({ depth, items }) => (
        <p data-depth={depth}>{items.map(draw)}</p>
      ))}
    </div>
  );
}

/** @type {(move: HTMLElement, list: Element) => void} Not by `scrollIntoView`, which would scroll a portal's page too. */
function reveal({ offsetTop, offsetHeight, offsetLeft, offsetWidth }, list) {
  // In a low panel the moves are one line, which scrolls sideways.
  list.scrollLeft = offsetLeft - (list.clientWidth - offsetWidth) / 2;
  const margin = Math.min(offsetHeight, (list.clientHeight - offsetHeight) / 2);
  const least = offsetTop + offsetHeight + margin - list.clientHeight;
  list.scrollTop = Math.min(offsetTop - margin, Math.max(least, list.scrollTop));
}
