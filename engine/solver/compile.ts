import { foldPropositions, type Semiring } from "../forest/fold.ts";
import type { Forest } from "../forest/forest.ts";
import type { Budget } from "../limits.ts";
import type { Proposition, Slot } from "../unknowns/registry.ts";
import { always, type Diagram, never, Store } from "./diagram.ts";

/** A diagram, and the order in which it asks for its unknowns. */
export interface Compiled {
  readonly diagram: Diagram;
  readonly order: readonly Slot[];
}

/**
 * The models under which a forest has a derivation. Its size depends on `order`: unknowns that the same
 * phrases set should be near one another. Those that it leaves out come last.
 */
export function compile(forest: Forest, order: readonly Slot[], budget: Budget): Compiled {
  const algebra = new Algebra(order, budget);
  const diagram = foldPropositions(forest, algebra, (proposition) => algebra.literal(proposition));
  return { diagram, order: [...algebra.levels.keys()] };
}

/** Union and intersection of diagrams that share an order. */
class Algebra implements Semiring<Diagram> {
  readonly zero = never;
  readonly one = always;
  readonly levels = new Map<Slot, number>();
  private readonly store: Store;
  private readonly unions = new Map<number, Diagram>();
  private readonly intersections = new Map<number, Diagram>();

  constructor(order: readonly Slot[], budget: Budget) {
    for (const slot of order) if (!this.levels.has(slot)) this.levels.set(slot, this.levels.size);
    this.store = new Store(budget);
  }

  literal(proposition: Proposition): Diagram {
    const { slot } = proposition;
    if (slot.possible?.length === 1) return always;
    if (!this.levels.has(slot)) this.levels.set(slot, this.levels.size);
    return this.store.node(slot, [proposition], [always], never);
  }

  plus(a: Diagram, b: Diagram): Diagram {
    return this.combine(a, b, always, never, this.unions);
  }

  times(a: Diagram, b: Diagram): Diagram {
    return this.combine(a, b, never, always, this.intersections);
  }

  equals(a: Diagram, b: Diagram): boolean {
    return a === b;
  }

  private combine(
    a: Diagram,
    b: Diagram,
    absorbing: Diagram,
    neutral: Diagram,
    memo: Map<number, Diagram>,
  ): Diagram {
    if (a === absorbing || b === absorbing) return absorbing;
    if (a === neutral || a === b) return b;
    if (b === neutral) return a;
    const key = a.id < b.id ? (b.id * (b.id - 1)) / 2 + a.id : (a.id * (a.id - 1)) / 2 + b.id;
    let result = memo.get(key);
    if (result !== undefined) return result;
    const { budget, size } = this.store;
    if (size + memo.size > 2 * budget.limits.tableSize) throw budget.exceeded("tableSize");
    if (a.slot !== b.slot && this.levels.get(b.slot)! < this.levels.get(a.slot)!) [a, b] = [b, a];
    // If b asks only for later unknowns, it is the same for every value of this one.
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
    memo.set(key, (result = this.store.node(a.slot, values, children, otherwise)));
    return result;
  }
}
