import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** A seeded source of random numbers. */
export interface Random {
  /** An integer from 0 up to but not including `count`. */
  below(count: number): number;
  /** A number from 0 up to but not including 1. */
  fraction(): number;
}

export function seeded(seed: number): Random {
  const source = mersenne(seed);
  return { below: (count) => uniformInt(source, 0, count - 1), fraction: () => uniformFloat64(source) };
}

/** A random permutation of 0 to `count` - 1, drawn as it is read. Read each index once, in order. */
export function lazyShuffle(count: number, random: Random): (index: number) => number {
  const moved = new Map<number, number>();
  return (index) => {
    const other = index + random.below(count - index);
    const drawn = moved.get(other) ?? other;
    moved.set(other, moved.get(index) ?? index);
    moved.delete(index);
    return drawn;
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const placeOf = lazyShuffle(items.length, random);
  return items.map((_, index) => items[placeOf(index)]);
}
