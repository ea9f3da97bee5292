import { ProgramError } from "../errors.ts";
import type { NamedCall } from "../events.ts";
import type { Proposition } from "../unknowns/registry.ts";
import type { Unknown } from "../unknowns/unknown.ts";
import { Answer, bottomUp, type Derivation, type Forest } from "./forest.ts";

/** A tabled call together with one of its values. */
export interface AnsweredCall extends NamedCall {
  readonly value: unknown;
}

/** How to sum over derivations: `times` joins the parts of one, and `plus` joins rivals. */
export interface Semiring<T> {
  readonly zero: T;
  readonly one: T;
  plus(a: T, b: T): T;
  times(a: T, b: T): T;
  /** The weight of an assumption, and of a cost. Default: `one`. */
  assumption?(unknown: Unknown, value: unknown): T;
  cost?(amount: number): T;
  /** Changes the sum for one value of one tabled call. Default: leaves it. */
  call?(sum: T, call: AnsweredCall): T;
  /** Needed for a forest with cycles, which is summed again until no sum changes. */
  equals?(a: T, b: T): boolean;
}

/** Sums over all the derivations in a forest, those that give one unknown two values included. */
export function fold<T>(forest: Forest, semiring: Semiring<T>): T {
  const { assumption, one } = semiring;
  return foldPropositions(forest, semiring, ({ slot, value }) =>
    assumption ? assumption.call(semiring, slot.unknown, value) : one,
  );
}

/** Sums around a cycle that still change after this many rounds, and one for each answer, never settle. */
const patience = 10_000;

export function foldPropositions<T>(
  forest: Forest,
  semiring: Semiring<T>,
  weigh: (proposition: Proposition) => T,
): T {
  const { answers, cyclic } = forest.order ?? bottomUp(forest.roots);
  if (cyclic && !semiring.equals)
    throw new ProgramError("the forest has a cycle, so it has infinitely many derivations");
  const sums = new Array<T>(answers.reduce((size, { id }) => Math.max(size, id + 1), 0)).fill(semiring.zero);
  const sumOf = (answer: Answer): T => sums[answer.id];
  const productOf = ({ uses, cost }: Derivation): T => {
    let product = cost > 0 && semiring.cost ? semiring.cost(cost) : semiring.one;
    for (let cell = uses; cell !== null; cell = cell.rest)
      product = semiring.times(cell.part instanceof Answer ? sumOf(cell.part) : weigh(cell.part), product);
    return product;
  };
  for (let round = 0, changed = true; changed; round++) {
    if (round > patience + answers.length)
      throw new ProgramError("the sums around a cycle in the forest do not settle");
    changed = false;
    for (const answer of answers) {
      const { call, value, derivations } = answer;
      let sum =
        derivations.length === 1 ? productOf(derivations[0]) : total(derivations.map(productOf), semiring);
      if (semiring.call) sum = semiring.call(sum, { name: call.first.name, args: call.second, value });
      changed ||= cyclic && !semiring.equals!(sum, sumOf(answer));
      sums[answer.id] = sum;
    }
  }
  return total(forest.roots.map(sumOf), semiring);
}

/** Adds in pairs, which matters where a sum is as large as its terms together. */
function total<T>(terms: readonly T[], semiring: Semiring<T>, from = 0, to = terms.length): T {
  if (to - from <= 1) return to === from ? semiring.zero : terms[from];
  const middle = (from + to) >> 1;
  return semiring.plus(total(terms, semiring, from, middle), total(terms, semiring, middle, to));
}

/** The number of derivations in a forest. */
export function countDerivations(forest: Forest): bigint {
  return fold(forest, { zero: 0n, one: 1n, plus: (a, b) => a + b, times: (a, b) => a * b });
}

/** The log of the summed weight of all derivations. A cost c weighs exp(-c). Logs do not underflow. */
export function logWeight(
  forest: Forest,
  logWeightOf?: (unknown: Unknown, value: unknown) => number,
): number {
  return fold(forest, {
    zero: -Infinity,
    one: 0,
    plus: (a, b) =>
      Math.min(a, b) === -Infinity ? Math.max(a, b) : Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b))),
    times: (a, b) => a + b,
    assumption: logWeightOf,
    cost: (amount) => -amount,
    equals: (a, b) => a === b || Math.abs(a - b) < 1e-12,
  });
}
