import { foldPropositions } from "../forest/fold.ts";
import { bottomUp, type Forest } from "../forest/forest.ts";
import type { Budget } from "../limits.ts";
import type { Proposition, Slot } from "../unknowns/registry.ts";
import { compile } from "./compile.ts";
import { never } from "./diagram.ts";
import { needsOf } from "./network.ts";

/**
 * For each slot that a forest constrains, the values that its models have; undefined if it has no model. Where
 * only some values of a slot are `wanted`, the others may be left out, and it is undefined too if none of those is left.
 *
 * A slot that no derivation sets twice cannot cause a clash, so each question needs a diagram over only one
 * slot and those that can. That is far smaller than the diagram of the whole forest.
 */
export function supportsOf(
  unordered: Forest,
  budget: Budget,
  wanted: ReadonlyMap<Slot, readonly Proposition[]>,
): Map<Slot, Set<Proposition>> | undefined {
  const forest = { ...unordered, order: bottomUp(unordered.roots) };
  const bits = new Map<Slot, bigint>();
  let setTwice = 0n;
  const times = (a: bigint, b: bigint): bigint => {
    setTwice |= a & b;
    return a | b;
  };
  foldPropositions<bigint>(
    forest,
    { zero: 0n, one: 0n, plus: (a, b) => a | b, times, equals: (a, b) => a === b },
    ({ slot }) => {
      if (!bits.has(slot)) bits.set(slot, 1n << BigInt(bits.size));
      return bits.get(slot)!;
    },
  );
  const shared = [...bits.keys()].filter((slot) => (bits.get(slot)! & setTwice) !== 0n);
  const others = [...bits.keys()].filter((slot) => !shared.includes(slot));
  const supports = new Map<Slot, Set<Proposition>>();
  const ask = (slots: readonly Slot[]): boolean => {
    const { diagram, order } = compile(forest, slots, budget, Infinity, "only")!;
    if (diagram === never) return false;
    for (const [slot, values] of needsOf(diagram, order))
      if (values !== null && (slots === shared || slot === slots.at(-1))) supports.set(slot, values);
    return true;
  };
  if (!ask(shared)) return undefined;
  for (const slot of others) {
    const { possible } = slot;
    slot.restrict(wanted.get(slot) ?? possible);
    const hasSome = ask([...shared, slot]);
    slot.restrict(possible);
    if (!hasSome) return undefined;
  }
  return supports;
}
