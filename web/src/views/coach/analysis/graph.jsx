/** The chances through the game, as one side's colour rising and falling in the other's. It is also a slider. */
/** @import { PartProps } from "../analysis.jsx" */
/** @import { Fault, Review } from "./review.jsx" */
import { useRef } from "preact/hooks";
import { tr } from "../../../language.js";

/** @type {Record<Fault, string>} Each has a shape of its own, so that colour is never the only sign. */
const SHAPES = {
  inaccuracy: "M8 3.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9z",
  mistake: "M8 2.2l6 10.6H2z",
  blunder: "M8 1.2L14.8 8 8 14.8 1.2 8z",
};
/** @type {Record<string, number | undefined>} In plies. */
const STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -10, PageUp: 10 };
/** The part of the height that the curve uses. The rest leaves room for a badge on a won game. */
const HEIGHT = 0.84;
/** In pixels: how far a click may miss a badge, or slip before it is a drag. */
const TOLERANCE = 5;

/** @param {{fault: Fault, style?: Record<string, string>}} props */
export const Badge = ({ fault, style }) => (
  <svg class="fault" data-fault={fault} viewBox="0 0 16 16" aria-hidden="true" style={style}>
    <path d={SHAPES[fault]} />
  </svg>
);

/** @param {PartProps & {review: Review}} props */
export function Graph({ review: { total, done, side, chances, faults, ply, description }, send, say }) {
  const plot = useRef(/** @type {HTMLDivElement | null} */ (null));
  /** Where the pointer went down, until it has begun to drag, and the ply that it last picked. */
  const press = useRef({ x: 0, ply: 0 });

  /** @param {number} x */
  function plyAt(x) {
    const { left, width } = /** @type {HTMLElement} */ (plot.current).getBoundingClientRect();
    return ((x - left) / width) * total;
  }
  /** @type {(x: number, ply: number) => void} */
  function pick(x, ply) {
    press.current = { x, ply };
    send({ type: "graph", ply });
  }
  /** @param {PointerEvent & {currentTarget: Element}} event A ply is narrower than a finger, so a tap near a badge means it. */
  function onPointerDown({ button, currentTarget, pointerId, pointerType, clientX }) {
    if (button !== 0) return;
    currentTarget.setPointerCapture(pointerId);
    const at = plyAt(clientX);
    const reach = plyAt(clientX + (pointerType === "mouse" ? TOLERANCE : 2 * TOLERANCE)) - at;
    const [nearest] = faults.map((fault) => fault.ply).sort((one, other) => Math.abs(one - at) - Math.abs(other - at));
    pick(clientX, Math.abs(nearest - at) <= reach ? nearest : Math.round(at));
  }
  /** @param {PointerEvent & {currentTarget: Element}} event */
  function onPointerMove({ currentTarget, pointerId, clientX }) {
    const isDrag = currentTarget.hasPointerCapture(pointerId) && Math.abs(clientX - press.current.x) >= TOLERANCE;
    const at = Math.round(plyAt(clientX));
    if (isDrag && at !== press.current.ply) pick(-Infinity, at);
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const by = STEPS[event.key] ?? { Home: -total, End: total }[event.key];
    if (!by || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    send({ type: "graph", by });
  }

  const points = chances.map((chance, at) => ({ x: at / total, y: 0.5 - (chance - 0.5) * HEIGHT }));
  // The drawing runs on past both ends of the plot, to fill the margins.
  const end = done === total ? 2 : done / total;
  const curve = `M-1 ${points[0]?.y}${points.map(({ x, y }) => `L${x} ${y}`).join("")}H${end}`;
  return (
    <div
      id="review-graph"
      role="slider"
      tabIndex={0}
      data-side={side}
      aria-label={tr("Winning chances, move by move")}
      aria-valuemin={0}
      aria-valuemax={total}
      aria-valuenow={ply}
      aria-valuetext={say(description)}
      {...{ onPointerDown, onPointerMove, onKeyDown }}
    >
      <div class="plot" ref={plot}>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          {done > 0 && <path class="behind" d={`M-1 0H${end}V1H-1z`} />}
          {done > 0 && <path class="area" d={`${curve}V1H-1z`} />}
          <path class="level" d="M-1 .5H2" />
          {done > 0 && <path class="curve" d={curve} />}
        </svg>
        <div class="cursor" style={{ left: `${(100 * ply) / total}%` }} />
        {faults.map(({ ply, fault }) => (
          <Badge fault={fault} style={{ left: `${100 * points[ply].x}%`, top: `${100 * points[ply].y}%` }} />
        ))}
      </div>
    </div>
  );
}
