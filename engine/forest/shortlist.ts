import TinyQueue from "tinyqueue";
import type { Budget } from "../limits.ts";
import type { AnsweredCall, Semiring } from "./fold.ts";

/** How a derivation stands for a value, such as a meaning or a string of words. */
export interface Reading<T> {
  /** The value of a derivation with no parts. */
  readonly nothing: T;
  /** The values that two parts of a derivation make together. */
  join(a: T, b: T): readonly T[];
  /** The values of a tabled call, given those of its parts: as many, in the same order. */
  call(values: readonly T[], call: AnsweredCall): readonly T[];
  /** Values with the same key are the same. */
  key(value: T): unknown;
  /** A whole number, which for a join is the sum of its parts'. The smallest values come first. */
  size(value: T): number;
}

/** The smallest values of some derivations, in order, and whether they may have others. */
export interface Shortlist<T> {
  readonly values: readonly T[];
  readonly isCut: boolean;
}

/** Sums a forest to no more than `most` distinct values, however many derivations or values it has. */
export function shortlists<T>(reading: Reading<T>, most: number, budget: Budget): Semiring<Shortlist<T>> {
  const { nothing, join, call, key, size } = reading;
  const shortlist = (ordered: Iterable<T>, isCut: boolean): Shortlist<T> => {
    const found = new Map<unknown, T>();
    for (const value of ordered) {
      budget.step();
      if (found.has(key(value))) continue;
      if (found.size === most) return { values: [...found.values()], isCut: true };
      found.set(key(value), value);
    }
    return { values: [...found.values()], isCut };
  };
  function* joins(left: readonly T[], right: readonly T[]): Generator<T> {
    const pair = (i: number, j: number): [number, number, number] => [i, j, size(left[i]) + size(right[j])];
    const pairs = new TinyQueue([pair(0, 0)], (a, b) => a[2] - b[2] || a[0] - b[0] || a[1] - b[1]);
    while (pairs.length > 0) {
      const [i, j] = pairs.pop()!;
      for (const value of join(left[i], right[j])) yield value;
      if (j + 1 < right.length) pairs.push(pair(i, j + 1));
      if (j === 0 && i + 1 < left.length) pairs.push(pair(i + 1, 0));
    }
  }
  const zero: Shortlist<T> = { values: [], isCut: false };
  const one: Shortlist<T> = { values: [nothing], isCut: false };
  return {
    zero,
    one,
    plus(a, b) {
      if (a === zero || b === zero) return a === zero ? b : a;
      const ordered = a.values.concat(b.values).sort((x, y) => size(x) - size(y));
      return shortlist(ordered, a.isCut || b.isCut);
    },
    times(a, b) {
      if (a === zero || b === zero) return zero;
      if (a === one || b === one) return a === one ? b : a;
      return shortlist(joins(a.values, b.values), a.isCut || b.isCut);
    },
    call: (sum, answered) => (sum === zero ? zero : { ...sum, values: call(sum.values, answered) }),
    // Which of several values of one size are kept does not matter, and may never settle.
    equals: (a, b) =>
      a.isCut === b.isCut &&
      a.values.length === b.values.length &&
      a.values.every((value, index) => size(value) === size(b.values[index])),
  };
}
