// Stand-ins for a forest whose diagram would be too large.
import { foldPropositions } from "../forest/fold.ts";
import type { Forest } from "../forest/forest.ts";
import { outcomesOf } from "../forest/unfold.ts";
import type { Budget } from "../limits.ts";
import { inOrder, type Proposition, type Slot } from "../unknowns/registry.ts";
import type { Compiled } from "./compile.ts";
import { always, type Diagram, never, Store } from "./diagram.ts";

/** All the forest's models, and more: an unknown that every derivation sets has a value that one gives it. */
export function superset(forest: Forest, budget: Budget): Compiled {
  const seen = new Map<Slot, { bit: bigint; values: Set<Proposition> }>();
  const setByAll = foldPropositions<bigint>(
    forest,
    { zero: -1n, one: 0n, plus: (a, b) => a & b, times: (a, b) => a | b, equals: (a, b) => a === b },
    (proposition) => {
      const { slot } = proposition;
      if (!seen.has(slot)) seen.set(slot, { bit: 1n << BigInt(seen.size), values: new Set() });
      const { bit, values } = seen.get(slot)!;
      values.add(proposition);
      return bit;
    },
  );
  const bounded = [...seen.values()].filter(({ bit }) => (setByAll & bit) !== 0n);
  return conjunction(
    bounded.map(({ values }) => inOrder(values)),
    budget,
  );
}

/** Some of the forest's models, if it has any: those of its first consistent derivation. */
export function subset(forest: Forest, budget: Budget): Compiled {
  for (const { propositions } of outcomesOf(forest.roots, { assumes: true, costs: false }, budget))
    return conjunction(
      propositions.map((proposition) => [proposition]),
      budget,
    );
  return { diagram: never, order: [] };
}

function conjunction(domains: readonly (readonly Proposition[])[], budget: Budget): Compiled {
  const store = new Store(budget);
  const diagram = domains.reduceRight<Diagram>(
    (rest, values) =>
      store.node(
        values[0].slot,
        values,
        values.map(() => rest),
        never,
      ),
    always,
  );
  return { diagram, order: domains.map(([{ slot }]) => slot) };
}
