// The subsets of the first `size` squares that make half of their total, rounded down.
import { ensure, nondet, oneOf } from "ambling";

const subsetSum = nondet(function* (items: number[], target: number) {
  let chosen: number[] = [];
  let left = target;
  for (const item of items) {
    if (yield* oneOf([true, false])) {
      yield* ensure(item <= left);
      chosen = [item, ...chosen];
      left -= item;
    }
  }
  yield* ensure(left === 0);
  return chosen;
});

export const solve = nondet((size: number) => {
  const squares = Array.from({ length: size }, (_, index) => (size - index) ** 2);
  return subsetSum(squares, Math.floor(squares.reduce((sum, square) => sum + square) / 2));
});
