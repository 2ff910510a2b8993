/** @import { HTMLAttributes } from "preact" */
/** @import { State } from "../state/state.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { pendingMove } from "../game/stored-game.js";
import { isInGame, sayOf, shownGame } from "../state/selectors.js";

/** @param {{state: State} & HTMLAttributes<HTMLOListElement>} props The game's moves, scrolled to the latest. */
export function MoveList({ state, ...attributes }) {
  const stored = shownGame(state);
  const { history = [], turn } = (isInGame(state) && stored.view) || {};
  const pending = isInGame(state) && pendingMove(stored);
  const gap = pending && history.length === 0 && turn === "white" ? ["…"] : [];
  const plies = [...gap, ...history, ...(pending ? [pending.notation] : [])].map(sayOf(state));
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useLayoutEffect(() => {
    // An observer also reports once as it starts.
    const observer = new ResizeObserver(([{ target }]) => target.scrollTo(0, target.scrollHeight));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, [plies.length]);
  return (
    <ol class="move-list" ref={list} {...attributes}>
      {plies.map((first, ply) => ply % 2 === 0 && <li>{`${first}\u2002${plies[ply + 1] ?? ""}`}</li>)}
    </ol>
  );
}
