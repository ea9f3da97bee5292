import type { Budget } from "../limits.ts";
import type { Proposition, Slot } from "../unknowns/registry.ts";

/**
 * A reduced, ordered decision diagram: a set of models, as a graph that asks for one unknown at a time.
 *
 * `values` are in order of index. None leads to `otherwise`, which stands for all other values and is
 * `never` if the slot has a list of possible values. Equal nodes of one store are the same object.
 */
export class Diagram {
  readonly id: number;
  readonly slot: Slot;
  readonly values: readonly Proposition[];
  readonly children: readonly Diagram[];
  readonly otherwise: Diagram;
  /** The next node of the store with the same hash. */
  sibling: Diagram | undefined = undefined;

  constructor(
    id: number,
    slot: Slot,
    values: readonly Proposition[],
    children: readonly Diagram[],
    otherwise: Diagram,
  ) {
    this.id = id;
    this.slot = slot;
    this.values = values;
    this.children = children;
    this.otherwise = otherwise;
  }
}

/** The diagrams of no model and of every model. They have no slot. */
export const never = new Diagram(0, undefined!, [], [], undefined!);
export const always = new Diagram(1, undefined!, [], [], undefined!);

export function isConstant(diagram: Diagram): boolean {
  return diagram.id < 2;
}

/** Makes and shares the nodes of diagrams. */
export class Store {
  readonly budget: Budget;
  size = 2;
  private readonly byHash = new Map<number, Diagram>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** The reduced node. The values must be possible, and none may lead to `otherwise`. */
  node(
    slot: Slot,
    values: readonly Proposition[],
    children: readonly Diagram[],
    otherwise: Diagram,
  ): Diagram {
    const { possible } = slot;
    if (values.length === 0) return otherwise;
    if (possible !== undefined && otherwise !== never) {
      let listed = 0;
      const all = possible.map((value) => (values[listed] === value ? children[listed++] : otherwise));
      return this.node(slot, possible, all, never);
    }
    if (values.length === possible?.length && children.every((child) => child === children[0]))
      return children[0];
    this.budget.step();
    let hash = slot.id * 31 + otherwise.id;
    for (let i = 0; i < values.length; i++)
      hash =
        Math.imul(Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + values[i].index, 0x297a2d39) + children[i].id;
    hash &= 0x3fffffff;
    const first = this.byHash.get(hash);
    for (let node = first; node !== undefined; node = node.sibling)
      if (
        node.slot === slot &&
        node.otherwise === otherwise &&
        equal(node.values, values) &&
        equal(node.children, children)
      )
        return node;
    // An array that was built by `push` has room to spare, and a copy has none.
    const node = new Diagram(this.size++, slot, values.slice(), children.slice(), otherwise);
    node.sibling = first;
    this.byHash.set(hash, node);
    return node;
  }

  /**
   * The diagram under the values that are now possible, and with `chosen` true if it is given. With
   * `foreign`, it comes from another store and is copied into this one.
   */
  restrict(root: Diagram, { chosen, foreign }: { chosen?: Proposition; foreign?: boolean } = {}): Diagram {
    const done = new Map<Diagram, Diagram>();
    const visit = (node: Diagram): Diagram => {
      if (isConstant(node)) return node;
      if (node.slot === chosen?.slot) return node.children[node.values.indexOf(chosen)] ?? node.otherwise;
      let result = done.get(node);
      if (result !== undefined) return result;
      const otherwise = visit(node.otherwise);
      const values: Proposition[] = [];
      const children: Diagram[] = [];
      for (let i = 0; i < node.values.length; i++) {
        const child = node.values[i].excluded ? otherwise : visit(node.children[i]);
        if (child === otherwise) continue;
        values.push(node.values[i]);
        children.push(child);
      }
      const kept = values.length === node.values.length ? node.values : values;
      const unchanged =
        !foreign && otherwise === never && node.otherwise === never && equal(children, node.children);
      result =
        unchanged && kept.length !== node.slot.possible?.length
          ? node
          : this.node(node.slot, kept, children, otherwise);
      done.set(node, result);
      return result;
    };
    return visit(root);
  }
}

function equal<T>(a: readonly T[], b: readonly T[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** The nodes of a diagram that are not constant. */
export function nodesOf(root: Diagram): Set<Diagram> {
  const nodes = new Set<Diagram>(isConstant(root) ? [] : [root]);
  for (const node of nodes) {
    for (const child of node.children) if (!isConstant(child)) nodes.add(child);
    if (!isConstant(node.otherwise)) nodes.add(node.otherwise);
  }
  return nodes;
}
