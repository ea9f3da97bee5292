import { type Body, type Program } from "../program.ts";
import { all } from "./all.ts";
import { between, oneOf } from "./choice.ts";
import { nondet } from "./procedure.ts";

const apply = nondet(function* <T, U>(
  each: (item: T, index: number) => Program<U> | Body<U>,
  item: T,
  index: number,
): Body<U> {
  return yield* each(item, index);
}, "map");

/** Runs a program for each item, in order, and gives their answers. `each` may be a generator function. */
export function map<T, U>(
  items: Iterable<T>,
  each: (item: T, index: number) => Program<U> | Body<U>,
): Program<U[]> {
  return all(Array.from(items, (item, index) => apply(each, item, index)));
}

const keepOrDrop = oneOf([true, false]);

/** Chooses a subset of the items, keeping their order: first all of them, last none. */
export const subsets = nondet(function* <T>(items: readonly T[]): Body<T[]> {
  const kept = yield* all(items.map(() => keepOrDrop));
  return items.filter((_, index) => kept[index]);
}, "subsets");

/** Chooses an order for the items, starting with the given one. */
export const permutations = nondet(function* <T>(items: readonly T[]): Body<T[]> {
  const picks = yield* all(items.map((_, taken) => between(0, items.length - taken - 1)));
  const left = [...items];
  return picks.map((pick) => left.splice(pick, 1)[0]);
}, "permutations");

/** Chooses where to cut the items in two, from left to right. Each side has at least `least` of them. */
export const splits = nondet(function* <T>(items: readonly T[], least: number = 0): Body<[T[], T[]]> {
  const cut = yield* between(least, items.length - least);
  return [items.slice(0, cut), items.slice(cut)];
}, "splits");
