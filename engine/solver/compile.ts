import { foldPropositions, type Semiring } from "../forest/fold.ts";
import type { Forest } from "../forest/forest.ts";
import type { Budget } from "../limits.ts";
import type { Proposition, Slot } from "../unknowns/registry.ts";
import { PairCache } from "./pair-cache.ts";
import { always, type Diagram, never, Store } from "./diagram.ts";

/** A diagram, and the order in which it asks for its unknowns. */
export interface Compiled {
  readonly diagram: Diagram;
  readonly order: readonly Slot[];
}

/**
 * The models under which a forest has a derivation, unless finding them takes more than `mostNodes`. The
 * size depends on `order`: unknowns that the same phrases set should be near one another. Those that it
 * leaves out come last, or with "only", are taken to be no obstacle.
 */
export function compile(
  forest: Forest,
  order: readonly Slot[],
  budget: Budget,
  mostNodes: number,
  scope?: "only",
): Compiled | undefined {
  const algebra = new Algebra(order, budget, mostNodes);
  const diagram = foldPropositions(forest, algebra, (proposition) =>
    scope === "only" && !algebra.levels.has(proposition.slot) ? always : algebra.literal(proposition),
  );
  return algebra.gaveUp ? undefined : { diagram, order: [...algebra.levels.keys()] };
}

/** Union and intersection of diagrams that share an order. */
class Algebra implements Semiring<Diagram> {
  readonly zero = never;
  readonly one = always;
  readonly levels = new Map<Slot, number>();
  /** Once set, results mean nothing. */
  gaveUp = false;
  private readonly store: Store;
  private readonly mostNodes: number;
  private readonly literals = new Map<Proposition, Diagram>();
  private readonly unions = new PairCache();
  private readonly intersections = new PairCache();

  constructor(order: readonly Slot[], budget: Budget, mostNodes: number) {
    for (const slot of order) if (!this.levels.has(slot)) this.levels.set(slot, this.levels.size);
    this.store = new Store(budget);
    this.mostNodes = mostNodes;
  }

  literal(proposition: Proposition): Diagram {
    const { slot } = proposition;
    if (proposition.excluded) return never;
    if (slot.possible?.length === 1) return always;
    let literal = this.literals.get(proposition);
    if (literal !== undefined) return literal;
    if (!this.levels.has(slot)) this.levels.set(slot, this.levels.size);
    this.literals.set(proposition, (literal = this.store.node(slot, [proposition], [always], never)));
    return literal;
  }

  plus(a: Diagram, b: Diagram): Diagram {
    return this.combine(a, b, always, never, this.unions);
  }

  times(a: Diagram, b: Diagram): Diagram {
    return this.combine(a, b, never, always, this.intersections);
  }

  equals(a: Diagram, b: Diagram): boolean {
    return a === b || this.gaveUp;
  }

  private combine(a: Diagram, b: Diagram, absorbing: Diagram, neutral: Diagram, memo: PairCache): Diagram {
    if (a === absorbing || b === absorbing) return absorbing;
    if (a === neutral || a === b) return b;
    if (b === neutral) return a;
    if (this.gaveUp) return never;
    const known = memo.get(a, b);
    if (known !== undefined) return known;
    const { budget, size } = this.store;
    if (size > budget.limits.tableSize) throw budget.exceeded("tableSize");
    this.gaveUp = size > this.mostNodes;
    const result =
      a.slot === b.slot || this.levels.get(a.slot)! < this.levels.get(b.slot)!
        ? this.merge(a, b, absorbing, neutral, memo)
        : this.merge(b, a, absorbing, neutral, memo);
    memo.set(a, b, result);
    return result;
  }

  /** Combines two nodes value by value. `b` asks for the same unknown as `a`, or for a later one. */
  private merge(a: Diagram, b: Diagram, absorbing: Diagram, neutral: Diagram, memo: PairCache): Diagram {
    const theirs = a.slot === b.slot ? b.values : always.values;
    const theirOtherwise = a.slot === b.slot ? b.otherwise : b;
    const otherwise = this.combine(a.otherwise, theirOtherwise, absorbing, neutral, memo);
    const values: Proposition[] = [];
    const children: Diagram[] = [];
    for (let i = 0, j = 0; i < a.values.length || j < theirs.length;) {
      const order =
        i === a.values.length ? 1 : j === theirs.length ? -1 : a.values[i].index - theirs[j].index;
      const value = order <= 0 ? a.values[i] : theirs[j];
      const left = order <= 0 ? a.children[i++] : a.otherwise;
      const right = order >= 0 ? b.children[j++] : theirOtherwise;
      const child = this.combine(left, right, absorbing, neutral, memo);
      if (child === otherwise) continue;
      values.push(value);
      children.push(child);
    }
    return this.store.node(a.slot, values, children, otherwise);
  }
}
