// Every knight's tour from a corner of a board of three rows. Squares are numbered down each column from 0.
import { type Body, ensure, nondet, oneOf } from "ambling";

const rows = 3;
const jumps = [
  [1, 2],
  [2, 1],
  [2, -1],
  [1, -2],
  [-1, -2],
  [-2, -1],
  [-2, 1],
  [-1, 2],
];

/** `path` holds the squares visited, latest first. */
const tour = nondet(function* (columns: number, x: number, y: number, path: number[]): Body<number[]> {
  if (path.length === rows * columns) return path;
  const [dx, dy] = yield* oneOf(jumps);
  const column = x + dx;
  const row = y + dy;
  yield* ensure(column >= 0 && column < columns && row >= 0 && row < rows);
  const square = column * rows + row;
  yield* ensure(!path.includes(square));
  return yield* tour(columns, column, row, [square, ...path]);
});

export const solve = nondet((columns: number) => tour(columns, 0, 0, [0]));

/** For each square but the first, the one from which the knight came. */
export const numbers = (path: number[]): number[] =>
  Array.from({ length: path.length - 1 }, (_, index) => path[path.indexOf(index + 1) + 1]);
