// Every way to place `size` queens, one to a row, none attacking another.
import { between, type Body, ensure, nondet } from "ambling";

/** `placed` holds the columns of the rows above, nearest first. */
function isSafe(column: number, placed: number[]): boolean {
  return placed.every((other, index) => other !== column && Math.abs(other - column) !== index + 1);
}

const queens = nondet(function* (size: number, placed: number[]): Body<number[]> {
  if (placed.length === size) return placed;
  const column = yield* between(1, size);
  yield* ensure(isSafe(column, placed));
  return yield* queens(size, [column, ...placed]);
});

export const solve = nondet((size: number) => queens(size, []));
