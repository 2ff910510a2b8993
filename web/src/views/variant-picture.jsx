/** @import { Variant } from "../game/types.js" */
import { Diagram } from "../board/diagram.jsx";
import { turned } from "../board/geometry.js";

const FIELD = "M0 0h18v12H0z";

/** @type {Record<string, [colour: string, path: string][] | undefined>} Of where each is played most, in 18 by 12. */
// biome-ignore format: one flag to a line
const FLAGS = {
  english: [["#fff", FIELD], ["#ce1124", "M7.7 0h2.6v12H7.7zM0 4.7h18v2.6H0z"]],
  international: [["#2f76c0", FIELD], ["#fff", "M4.5 6a4.5 4.5 0 1 1 0 .01z"], ["#3d9b57", "M6 3.5l3-1.5 1 2-2 2 1 2-1 2-1.5-3zM11 4.5l2.3.5-1 4-1.8-2z"]],
  russian: [["#fff", FIELD], ["#1c57a7", "M0 4h18v4H0z"], ["#d52b1e", "M0 8h18v4H0z"]],
  brazilian: [["#009b3a", FIELD], ["#fedf00", "M9 1l7.5 5L9 11 1.5 6z"], ["#002776", "M6.3 6a2.7 2.7 0 1 1 0 .01z"]],
  pool: [["#fff", FIELD], ["#b22234", "M0 0h18v1.7H0zM0 3.4h18v1.7H0zM0 6.9h18v1.7H0zM0 10.3h18V12H0z"], ["#3c3b6e", "M0 0h8v6.9H0z"]],
  italian: [["#fff", FIELD], ["#009246", "M0 0h6v12H0z"], ["#ce2b37", "M12 0h6v12h-6z"]],
  spanish: [["#c60b1e", FIELD], ["#ffc400", "M0 3h18v6H0z"]],
};

/** @param {{variant: Variant, theme: string}} props Its board as the first player sees it, and a flag if it has one. */
export function VariantPicture({ variant: { id, dark, view }, theme }) {
  const shape = view.turn === "red" ? view.shape : turned(view.shape);
  return (
    <span class="variant-picture">
      <Diagram shape={shape} board={view.board} arrows={[]} theme={theme} dark={dark} />
      {FLAGS[id] && (
        <svg viewBox="0 0 18 12" aria-hidden="true">
          {FLAGS[id].map(([colour, path]) => (
            <path d={path} fill={colour} />
          ))}
        </svg>
      )}
    </span>
  );
}
