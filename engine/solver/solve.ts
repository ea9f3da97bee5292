import { LimitError } from "../limits.ts";
import { addTo } from "../multimap.ts";
import type { Slot } from "../unknowns/registry.ts";
import { type Constraint, distinct, type Network } from "./network.ts";
import { modelsOfDiagram, product, type Solutions, sum } from "./solutions.ts";

/** Constraints that are linked by their unknowns, and share none with any other. */
interface Component {
  readonly constraints: readonly Constraint[];
  /** Each slot with the constraints on it, in breadth-first order. */
  readonly slots: ReadonlyMap<Slot, readonly Constraint[]>;
}

/** Suppositions, one inside another, that the JavaScript stack is sure to hold. */
const deepest = 1000;

/** Finds the models of a network by branching, solving independent components apart and each only once. */
export class Solver {
  private readonly network: Network;
  /** Whether one model of each component is enough. */
  private readonly anyWillDo: boolean;
  private readonly cache = new Map<string, Solutions | undefined>();
  private depth = 0;

  constructor(network: Network, anyWillDo: boolean) {
    this.network = network;
    this.anyWillDo = anyWillDo;
  }

  /** The models over `slots`, each of which must have a list of possible values. */
  solve(constraints: readonly Constraint[], slots: Iterable<Slot>): Solutions | undefined {
    const living = distinct(constraints);
    const bySlot = new Map<Slot, Constraint[]>();
    for (const constraint of living) for (const slot of constraint.slots) addTo(bySlot, slot, constraint);
    const parts: Solutions[] = [];
    // A small component is the quickest to show that there is no model.
    for (const component of componentsOf(living, bySlot).sort((a, b) => a.slots.size - b.slots.size)) {
      const part = this.solveComponent(component);
      if (part === undefined) return undefined;
      parts.push(part);
    }
    const free = [...slots].filter((slot) => !bySlot.has(slot));
    return product(
      free.map((slot) => slot.possible!),
      parts,
    );
  }

  private solveComponent(component: Component): Solutions | undefined {
    const key = keyOf(component);
    if (this.cache.has(key)) return this.cache.get(key);
    const [first, second] = component.constraints;
    const solutions =
      second === undefined ? modelsOfDiagram(first.diagram, first.slots) : this.branch(component);
    this.cache.set(key, solutions);
    return solutions;
  }

  private branch({ constraints, slots }: Component): Solutions | undefined {
    if (++this.depth > deepest) throw new LimitError("depth", deepest);
    const slot = busiest(slots);
    const cases: Solutions[] = [];
    for (const value of slot.possible!) {
      const found = this.network.suppose([[slot, [value]]], () => this.solve(constraints, slots.keys()));
      if (found !== undefined) cases.push(found);
      if (found !== undefined && this.anyWillDo) break;
    }
    this.depth--;
    return sum(cases);
  }
}

function componentsOf(
  constraints: readonly Constraint[],
  bySlot: ReadonlyMap<Slot, readonly Constraint[]>,
): Component[] {
  const placed = new Set<Constraint>();
  const components: Component[] = [];
  for (const start of constraints) {
    if (placed.has(start)) continue;
    placed.add(start);
    const members = [start];
    const slots = new Map<Slot, readonly Constraint[]>();
    for (const member of members)
      for (const slot of member.slots) {
        if (slots.has(slot)) continue;
        slots.set(slot, bySlot.get(slot)!);
        for (const next of bySlot.get(slot)!) if (!placed.has(next) && placed.add(next)) members.push(next);
      }
    components.push({ constraints: members, slots });
  }
  return components;
}

function keyOf({ constraints, slots }: Component): string {
  const diagrams = Int32Array.from(constraints, ({ diagram }) => diagram.id).sort();
  const domains = [...slots.keys()]
    .sort((a, b) => a.id - b.id)
    .map(({ possible }) => possible!.map(({ index }) => index).join());
  return `${diagrams.join()}|${domains.join(";")}`;
}

/** The slot with the most constraints. Of equals, the one nearest the middle, which cuts a chain in half. */
function busiest(slots: Component["slots"]): Slot {
  let [best, bestScore, index] = [undefined as Slot | undefined, -Infinity, 0];
  for (const [slot, constraints] of slots) {
    const score = constraints.length - Math.abs(index++ / slots.size - 0.5);
    if (score > bestScore) [best, bestScore] = [slot, score];
  }
  return best!;
}
