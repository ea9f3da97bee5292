import { seeded, shuffled } from "../engine/random.ts";

/** A corpus in one of the orders that `ambling compare` numbers. Order 0 is the written one, and the rest are shuffles. */
export function reordered<T>(corpus: readonly T[], order: number): T[] {
  if (order === 0) return [...corpus];
  // A run whose seed is the number of its order must not draw the same numbers as the shuffle.
  return shuffled(corpus, seeded(~order));
}
