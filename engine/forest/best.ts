import { ProgramError } from "../errors.ts";
import type { Unknown } from "../unknowns/unknown.ts";
import type { DerivationTree } from "./derivations.ts";
import { type AnsweredCall, fold } from "./fold.ts";
import type { Forest } from "./forest.ts";

/** The cost of an assumption, on top of what the program charges. */
export type CostOf = (unknown: Unknown, value: unknown) => number;

/** A part of a derivation. Joining two takes constant time. */
interface Candidate {
  readonly cost: number;
  readonly tree?: DerivationTree;
  readonly assumption?: readonly [Unknown, unknown];
  readonly halves?: readonly [Candidate, Candidate];
}

/** The `n` cheapest derivations in a forest, cheapest first. */
export function nBest(forest: Forest, n: number, costOf: CostOf = () => 0): DerivationTree[] {
  if (!(n >= 0)) throw new ProgramError(`nBest needs a number of derivations, not ${n}`);
  const cheapest = (candidates: Candidate[]): Candidate[] =>
    candidates.sort((a, b) => a.cost - b.cost).slice(0, n);
  const found = fold<Candidate[]>(forest, {
    zero: [],
    one: [{ cost: 0 }],
    plus: (a, b) => cheapest(a.concat(b)),
    // The ith of one list with the jth of the other is beaten by i × j pairs.
    times: (a, b) =>
      cheapest(
        a.flatMap((left, i) =>
          b
            .slice(0, n / (i + 1))
            .map((right): Candidate => ({ cost: left.cost + right.cost, halves: [left, right] })),
        ),
      ),
    assumption: (unknown, value) => [{ cost: costOf(unknown, value), assumption: [unknown, value] }],
    cost: (cost) => [{ cost }],
    call: (sum, call) => sum.map((candidate) => ({ cost: candidate.cost, tree: treeOf(candidate, call) })),
    equals: (a, b) => a.length === b.length && a.every(({ cost }, index) => cost === b[index].cost),
  });
  return found.slice(0, n).map(({ tree }) => tree!);
}

/** The cheapest derivation in a forest, if it has any. */
export function best(forest: Forest, costOf?: CostOf): DerivationTree | undefined {
  return nBest(forest, 1, costOf)[0];
}

function treeOf(candidate: Candidate, call: AnsweredCall): DerivationTree {
  const assumptions: (readonly [Unknown, unknown])[] = [];
  const children: DerivationTree[] = [];
  for (const pending = [candidate]; pending.length > 0;) {
    const { tree, assumption, halves } = pending.pop()!;
    if (tree) children.push(tree);
    if (assumption) assumptions.push(assumption);
    if (halves) pending.push(halves[1], halves[0]);
  }
  return { ...call, cost: candidate.cost, assumptions, children };
}
