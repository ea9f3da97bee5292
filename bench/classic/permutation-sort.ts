// Sorts `size` numbers, given in descending order, by testing every permutation.
import { ensure, nondet, permutations } from "ambling";

export const solve = nondet(function* (size: number) {
  const order = yield* permutations(Array.from({ length: size }, (_, index) => size - index));
  yield* ensure(order.every((item, index) => index === 0 || order[index - 1] <= item));
  return order;
});
