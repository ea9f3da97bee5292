import type { Budget } from "../limits.ts";
import { addTo } from "../multimap.ts";
import { inOrder, type Proposition, type Slot } from "../unknowns/registry.ts";
import type { Compiled } from "./compile.ts";
import { always, type Diagram, isConstant, never, nodesOf, Store } from "./diagram.ts";

/** A set of models that any solution must be in. */
export class Constraint {
  /** Says where it came from, to whoever added it. */
  readonly source: number;
  diagram: Diagram;
  /** The unknowns that the diagram asks for, in its order. */
  slots: readonly Slot[];
  queued = false;

  constructor(source: number, diagram: Diagram, slots: readonly Slot[]) {
    this.source = source;
    this.diagram = diagram;
    this.slots = slots;
  }
}

/**
 * Constraints over unknowns, kept arc-consistent: each possible value of a slot is in some model of each
 * constraint, and each diagram mentions only possible values. A constraint that is `always` is dead.
 */
export class Network {
  readonly store: Store;
  /** Goes up whenever `add` changes the set of solutions. */
  version = 0;
  /** For each slot, the sources of the constraints that have narrowed it for good. */
  readonly causes = new Map<Slot, number[]>();
  /** The source of the constraint that had no model left, if one had none. */
  conflict: number | undefined;
  /** Called when a slot has been narrowed for good. */
  onNarrow: ((slot: Slot) => void) | undefined;
  private constraints: Constraint[] = [];
  private readonly watchers = new Map<Slot, Constraint[]>();
  private readonly added = new Set<Diagram>();
  private readonly queue: Constraint[] = [];
  /** How to take back the changes made under suppositions; null while there is none. */
  private undo: (() => void)[] | null = null;

  constructor(budget: Budget) {
    this.store = new Store(budget);
  }

  /** Adds a constraint for good, and sets `conflict` if propagation then finds that there is no solution. */
  add({ diagram: foreign, order }: Compiled, source: number): void {
    if (foreign === always) return;
    const diagram = this.store.restrict(foreign, { foreign: true });
    if (this.added.has(diagram)) return;
    this.added.add(diagram);
    this.version++;
    const constraint = new Constraint(source, diagram, order);
    this.constraints.push(constraint);
    for (const slot of new Set(Array.from(nodesOf(diagram), (node) => node.slot)))
      addTo(this.watchers, slot, constraint);
    this.enqueue(constraint);
    this.propagate();
  }

  /** The constraints that still say something, without twins. Forgets the others. */
  living(): readonly Constraint[] {
    this.constraints = distinct(this.constraints);
    this.watchers.clear();
    for (const constraint of this.constraints)
      for (const slot of constraint.slots) addTo(this.watchers, slot, constraint);
    return this.constraints;
  }

  /** Narrows some slots, and if propagation finds no conflict, calls `then`. Afterwards all is as it was. */
  suppose<T>(narrowings: readonly (readonly [Slot, readonly Proposition[]])[], then: () => T): T | undefined {
    const outer = this.undo;
    const undo: (() => void)[] = (this.undo = []);
    try {
      for (const [slot, values] of narrowings) this.narrow(slot, values, undefined);
      return this.propagate() ? then() : undefined;
    } finally {
      while (undo.length > 0) undo.pop()!();
      this.undo = outer;
    }
  }

  private enqueue(constraint: Constraint): void {
    if (constraint.queued || constraint.diagram === always) return;
    constraint.queued = true;
    this.queue.push(constraint);
  }

  private narrow(slot: Slot, values: readonly Proposition[], cause: Constraint | undefined): void {
    const { possible } = slot;
    if (this.undo !== null) this.undo.push(() => slot.restrict(possible));
    else addTo(this.causes, slot, cause!.source);
    slot.restrict(values);
    if (this.undo === null) this.onNarrow?.(slot);
    for (const constraint of this.watchers.get(slot) ?? []) this.enqueue(constraint);
  }

  private propagate(): boolean {
    let consistent = true;
    for (const constraint of this.queue) {
      constraint.queued = false;
      if (!consistent || this.revise(constraint)) continue;
      consistent = false;
      if (this.undo === null) this.conflict = constraint.source;
    }
    this.queue.length = 0;
    return consistent;
  }

  private revise(constraint: Constraint): boolean {
    const { diagram, slots } = constraint;
    this.store.budget.step();
    this.undo?.push(() => Object.assign(constraint, { diagram, slots }));
    constraint.diagram = this.store.restrict(diagram);
    if (constraint.diagram === never) return false;
    const needs = needsOf(constraint.diagram, slots);
    constraint.slots = slots.filter((slot) => needs.has(slot));
    for (const [slot, values] of needs)
      if (values !== null && values.size !== slot.possible?.length)
        this.narrow(slot, inOrder(values), constraint);
    return true;
  }
}

/** The constraints that are not dead, one of each. */
export function distinct(constraints: readonly Constraint[]): Constraint[] {
  const seen = new Set([always]);
  return constraints.filter(({ diagram }) => !seen.has(diagram) && seen.add(diagram));
}

/** For each slot that a diagram asks for: the values that its models have, or null if some allow any. */
export function needsOf(root: Diagram, order: readonly Slot[]): Map<Slot, Set<Proposition> | null> {
  const needs = new Map<Slot, Set<Proposition> | null>();
  const levels = new Map(order.map((slot, level) => [slot, level]));
  const levelOf = (node: Diagram): number => (isConstant(node) ? order.length : levels.get(node.slot)!);
  // An edge that reaches past a level allows any value there.
  const reach = order.map(() => 0);
  for (const node of nodesOf(root)) {
    const { slot, otherwise } = node;
    const level = levelOf(node);
    if (otherwise !== never) reach[level] = Math.max(reach[level], levelOf(otherwise));
    for (const child of node.children) reach[level] = Math.max(reach[level], levelOf(child));
    if (otherwise !== never) needs.set(slot, null);
    else if (!needs.has(slot)) needs.set(slot, new Set());
    const values = needs.get(slot);
    if (values) for (const value of node.values) values.add(value);
  }
  let furthest = 0;
  order.forEach((slot, level) => {
    if (furthest > level && needs.has(slot)) needs.set(slot, null);
    furthest = Math.max(furthest, reach[level]);
  });
  return needs;
}
