import { type Body, operation, type Program, program } from "../program.ts";
import { all } from "./all.ts";
import { between, oneOf, replyIndex } from "./choice.ts";
import { nondet } from "./procedure.ts";

/** Runs a program for each item, in order, and gives their answers. `each` is a body, as for `nondet`. */
export function map<T, U>(
  items: Iterable<T>,
  each: (item: T, index: number) => Program<U> | Body<U>,
): Program<U[]> {
  const apply = nondet(each, each.name || "the callback of map");
  return all(Array.from(items, (item, index) => apply(item, index)));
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
  // Each pick counts among the items that are left, and its item moves to their front.
  const order = items.slice();
  for (let taken = 0; taken < picks.length; taken++) {
    const item = order[taken + picks[taken]];
    for (let place = taken + picks[taken]; place > taken; place--) order[place] = order[place - 1];
    order[taken] = item;
  }
  return order;
}, "permutations");

const cutting = operation<readonly unknown[], number>({
  name: "splits",
  perform: (machine, { size }) => machine.choose(size, replyIndex),
  read: ({ first: items, second: least }, index) => [
    items.slice(0, least + (index as number)),
    items.slice(least + (index as number)),
  ],
  isInline: true,
});

/** Chooses where to cut the items in two, from left to right. Each side has at least `least` of them. */
export function splits<T>(items: readonly T[], least: number = 0): Program<[T[], T[]]> {
  return program(cutting, Math.max(0, items.length - 2 * least + 1), items as readonly unknown[], least);
}
