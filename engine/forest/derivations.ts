import { ProgramError } from "../errors.ts";
import type { Budget } from "../limits.ts";
import type { Proposition, Slot } from "../unknowns/registry.ts";
import type { Unknown } from "../unknowns/unknown.ts";
import type { AnsweredCall } from "./fold.ts";
import { Answer, bottomUp, type Derivation, type Forest, partsOf, type Uses } from "./forest.ts";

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

/** An answer on the way down, the derivation that it has now, and what was still to do at that point. */
interface Visit {
  readonly answer: Answer;
  index: number;
  readonly pending: Uses;
  readonly assumed: number;
}

/** Each derivation that gives no unknown two values, with what it assumes, as they are asked for. */
export function* consistentDerivations(
  { roots }: Forest,
  budget: Budget,
): Generator<{ tree: DerivationTree; propositions: Proposition[] }> {
  if (bottomUp(roots).cyclic)
    throw new ProgramError("the forest has a cycle, so it has infinitely many derivations");
  const assumed: Proposition[] = [];
  const bySlot = new Map<Slot, Proposition>();
  const assume = (proposition: Proposition): boolean => {
    const known = bySlot.get(proposition.slot);
    if (known === undefined) bySlot.set(proposition.slot, assumed[assumed.push(proposition) - 1]);
    return known === undefined || known === proposition;
  };
  for (const root of roots) {
    const visits: Visit[] = [{ answer: root, index: -1, pending: null, assumed: 0 }];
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
        if (cell.part instanceof Answer) pending = { part: cell.part, rest: pending };
        else if (!assume(cell.part)) break;
      if (cell !== null) continue;
      if (pending === null) yield { tree: assembled(visits), propositions: [...assumed] };
      else
        visits.push({
          answer: pending.part as Answer,
          index: -1,
          pending: pending.rest,
          assumed: assumed.length,
        });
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
