/** @import { Part } from "./faces.js" */
import { INK, PORTRAITS } from "./faces.js";

/**
 * An opponent's face. It is decoration: the name always stands beside it.
 * @param {{who: string, mood?: "happy" | "sad"}} props `who` is a level, "human", "friend" or "live".
 */
export function Face({ who, mood }) {
  const { ground, parts, eye, mouth } = PORTRAITS[who] ?? { ground: "var(--page)", parts: [] };
  const all = [...parts, ...(eye ? eyeAt(eye, mood) : []), ...(mouth ? [mouthAt(mouth, mood)] : [])];
  return (
    <svg class="face" viewBox="-32 -32 64 64" style={{ background: ground }} aria-hidden="true">
      {all.flatMap((part) => [shapeOf(part, ""), shapeOf(part, "scale(-1 1)")])}
    </svg>
  );
}

/** @type {(place: [number, number], mood?: string) => Part[]} */
function eyeAt([x, y], mood) {
  if (mood === "happy") return [[INK, `M${x - 2.6} ${y + 1}q2.6-4.4 5.2 0`, 1.8]];
  if (mood === "sad") return [[INK, `M${x - 2.6} ${y}q2.6 3.4 5.2 0`, 1.8]];
  return [
    [INK, x, y, 2.4, 2.8],
    ["#fff", x - 0.5, y - 1, 0.85],
  ];
}

/** @type {(y: number, mood?: string) => Part} */
function mouthAt(y, mood) {
  if (mood === "happy") return ["#8c2b28", `M0 ${y - 0.5}h4q-.5 4.5-4 4.5z`];
  return [INK, mood === "sad" ? `M0 ${y}q2.4 0 3.8 2` : `M0 ${y + 1.8}q3 0 4.6-2`, 1.4];
}

/** @type {(part: Part, mirror: string) => import("preact").VNode} */
function shapeOf([colour, ...measures], mirror) {
  if (typeof measures[0] === "string") {
    const [path, width] = measures;
    // A filled shape has a line too, which rounds its corners and hides the seam between its halves.
    return <path d={path} fill={width ? "none" : colour} stroke={colour} stroke-width={width} transform={mirror} />;
  }
  const [x, y, across, down = across, tilt = 0] = measures;
  return <ellipse rx={across} ry={down} fill={colour} transform={`${mirror} translate(${x} ${y}) rotate(${tilt})`} />;
}
