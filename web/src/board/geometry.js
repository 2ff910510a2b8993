/** Where the squares are. Points are measured in squares from the board's top-left corner. */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{size: number, cells: number[]}} Shape Each square's cell, counted row by row from the top left. */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(shape: Shape) => Shape} The same board, seen from the other side. */
export const turned = ({ size, cells }) => ({ size, cells: cells.map((cell) => size * size - 1 - cell) });

/** @type {(shape: Shape, square: number) => Point} */
export const centreOf = ({ size, cells }, square) => ({
  x: (cells[square - 1] % size) + 0.5,
  y: Math.floor(cells[square - 1] / size) + 0.5,
});

/** @type {(shape: Shape, cell: number) => number | null} Null for a light cell. */
export const squareIn = ({ cells }, cell) => cells.indexOf(cell) + 1 || null;

/** @type {(shape: Shape, point: Point) => number | null} For a point on the board. */
export const squareAt = (shape, { x, y }) => squareIn(shape, Math.floor(y) * shape.size + Math.floor(x));

/** @type {(shape: Shape, point: Point, reach: number) => number | null} */
export function nearestSquare(shape, point, reach) {
  const distances = shape.cells.map((_, index) => distance(point, centreOf(shape, index + 1)));
  const least = Math.min(...distances);
  return least < reach ? distances.indexOf(least) + 1 : null;
}
