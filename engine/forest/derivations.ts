import type { Budget } from "../limits.ts";
import type { Proposition, Slot } from "../unknowns/registry.ts";
import type { Unknown } from "../unknowns/unknown.ts";
import type { AnsweredCall } from "./fold.ts";
import { Answer, bottomUp, type Derivation, type Forest, partsOf } from "./forest.ts";

/** One derivation, as a tree of tabled calls. The root is the whole program. */
export interface DerivationTree extends AnsweredCall {
  /** The cost of all of it. */
  readonly cost: number;
  /** What this call assumed itself, and the tabled calls that it made, in order. */
  readonly assumptions: readonly (readonly [Unknown, unknown])[];
  readonly children: readonly DerivationTree[];
}

/** The tree of an answer's derivation, given the trees of the answers that it uses. */
export function derivationTree(
  { call, value }: Answer,
  derivation: Derivation,
  treeOf: (child: Answer) => DerivationTree,
): DerivationTree {
  const assumptions: (readonly [Unknown, unknown])[] = [];
  const children: DerivationTree[] = [];
  for (const part of partsOf(derivation))
    if (part instanceof Answer) children.push(treeOf(part));
    else assumptions.push([part.slot.unknown, part.value]);
  const cost = children.reduce((sum, child) => sum + child.cost, derivation.cost);
  return { name: call.first.name, args: call.second, value, cost, assumptions, children };
}

/** An answer that is still to be derived, the visit that needs it, and the others that wait. */
interface Need {
  readonly answer: Answer;
  readonly user: Visit | null;
  readonly pending: Need | null;
}

/** An answer on the way down, the derivation that it has now, and how much was assumed at that point. */
interface Visit extends Need {
  index: number;
  readonly assumed: number;
}

function needsItself({ answer, user }: Need): boolean {
  for (let above = user; above !== null; above = above.user) if (above.answer === answer) return true;
  return false;
}

/**
 * Each derivation that gives no unknown two values, with what it assumes, as they are asked for. Those that go
 * round a cycle are left out, so there is an end to them.
 */
export function* consistentDerivations(
  { roots }: Forest,
  budget: Budget,
): Generator<{ tree: DerivationTree; propositions: Proposition[] }> {
  const { cyclic } = bottomUp(roots);
  const assumed: Proposition[] = [];
  const bySlot = new Map<Slot, Proposition>();
  const assume = (proposition: Proposition): boolean => {
    const known = bySlot.get(proposition.slot);
    if (known === undefined) bySlot.set(proposition.slot, assumed[assumed.push(proposition) - 1]);
    return known === undefined || known === proposition;
  };
  for (const root of roots) {
    const visits: Visit[] = [{ answer: root, user: null, index: -1, pending: null, assumed: 0 }];
    while (visits.length > 0) {
      budget.step();
      const visit = visits.at(-1)!;
      while (assumed.length > visit.assumed) bySlot.delete(assumed.pop()!.slot);
      const derivation = visit.answer.derivations[++visit.index];
      if (derivation === undefined) {
        visits.pop();
        continue;
      }
      let { pending } = visit;
      let cell = derivation.uses;
      for (; cell !== null; cell = cell.rest)
        if (cell.part instanceof Answer) pending = { answer: cell.part, user: visit, pending };
        else if (!assume(cell.part)) break;
      if (cell !== null) continue;
      if (pending === null) yield { tree: assembled(visits), propositions: [...assumed] };
      else if (!(cyclic && needsItself(pending)))
        visits.push({ ...pending, index: -1, assumed: assumed.length });
    }
  }
}

/** The visits are in preorder, so read backwards they leave a node's first child on top of the stack. */
function assembled(visits: readonly Visit[]): DerivationTree {
  const stack: DerivationTree[] = [];
  for (const { answer, index } of visits.toReversed())
    stack.push(derivationTree(answer, answer.derivations[index], () => stack.pop()!));
  return stack[0];
}
