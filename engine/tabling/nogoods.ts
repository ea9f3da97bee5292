import { Keys } from "../keys.ts";
import type { Call } from "../machine/position.ts";
import { Trie } from "../trie.ts";
import type { Proposition, Slot } from "../unknowns/registry.ts";
import type { Assumption } from "../unknowns/trail.ts";

/** Sets of propositions, as paths in the order of their slots. A path that `ends` is a whole set. */
class Node {
  ends = false;
  readonly slots = new Set<Slot>();
  readonly next = new Map<Proposition, Node>();
}

/** Past this many nodes no more are stored, which costs time and loses no answer. */
const capacity = 500_000;

/** Tabled calls that have no answer, each with the sets of propositions under which that is so. */
export class Nogoods {
  private readonly keys = new Keys();
  private readonly calls = new Trie<Node>();
  private size = 0;

  /** Stores a nogood, if there is room. */
  add({ first: procedure, second: args }: Call, nested: boolean, premises: readonly Proposition[]): boolean {
    if (this.size >= capacity) return false;
    let node = (this.calls.child(procedure).child(nested).child(this.keys.of(args)).value ??= new Node());
    for (const premise of premises.toSorted((a, b) => a.slot.id - b.slot.id)) {
      if (!node.next.has(premise)) node.next.set(premise, new Node());
      node.slots.add(premise.slot);
      node = node.next.get(premise)!;
    }
    this.size += premises.length + 1;
    return (node.ends = true);
  }

  /** The assumptions that make up a nogood of this call, if the model that `find` reads has one. */
  match(
    { first: procedure, second: args }: Call,
    nested: boolean,
    find: (slot: Slot) => Assumption | undefined,
  ): Assumption[] | undefined {
    const root = this.calls.find(procedure)?.find(nested)?.find(this.keys.of(args))?.value;
    const path: Assumption[] = [];
    const pending: [Node, Assumption | undefined, number][] = root ? [[root, undefined, 0]] : [];
    while (pending.length > 0) {
      const [node, step, length] = pending.pop()!;
      path.length = length;
      if (step !== undefined) path.push(step);
      if (node.ends) return path;
      for (const slot of node.slots) {
        const assumption = find(slot);
        const next = assumption && node.next.get(assumption.proposition);
        if (next !== undefined) pending.push([next, assumption, path.length]);
      }
    }
    return undefined;
  }
}
