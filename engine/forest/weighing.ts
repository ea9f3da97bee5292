import type { Proposition } from "../unknowns/registry.ts";
import { Answer, partsOf, type Uses } from "./forest.ts";

/** An answer, the log of the summed weight of its derivations, and the share of each. */
export interface Weighed {
  readonly answer: Answer;
  inside: number;
  shares: readonly number[];
  /** How often it is expected to be used. */
  flow: number;
}

const whole = [1];
/** A use that is expected less often than this is not followed further. */
const negligible = 1e-6;

/**
 * The inside and outside sums of one forest. Unlike a fold, it can weigh a forest that is still being built. A
 * derivation that goes round a cycle weighs nothing.
 */
export class Weighing {
  private readonly logWeightOf: (leaf: Proposition) => number;
  /** Each after those that it uses. */
  private readonly order: Weighed[] = [];

  constructor(logWeightOf: (leaf: Proposition) => number) {
    this.logWeightOf = logWeightOf;
  }

  /** The log of the summed weight of an answer's derivations. */
  inside(answer: Answer): number {
    return this.of(answer).inside;
  }

  /** Tells `use` how often each leaf is expected, in parts, if derivations have weight / exp(`logTotal`) as odds. */
  expect(roots: readonly Answer[], logTotal: number, use: (leaf: Proposition, count: number) => void): void {
    for (const root of roots) this.of(root).flow = Math.exp(this.inside(root) - logTotal);
    for (let place = this.order.length - 1; place >= 0; place--) {
      const { answer, shares, flow } = this.order[place];
      if (!(flow > negligible)) continue;
      answer.derivations.forEach(({ uses }, index) => {
        const count = flow * shares[index];
        if (count > negligible)
          for (let cell = uses; cell !== null; cell = cell.rest)
            if (cell.part instanceof Answer) cell.part.weighed!.flow += count;
            else use(cell.part, count);
      });
    }
  }

  /** The leaves of the derivation that takes the heaviest way at each answer. */
  heaviest(roots: readonly Answer[]): Proposition[] {
    const leaves: Proposition[] = [];
    const pending = [roots[placeOfMost(roots.map((root) => this.inside(root)))]];
    for (let answer; (answer = pending.pop()) !== undefined;)
      for (const part of partsOf(answer.derivations[placeOfMost(this.of(answer).shares)]))
        if (part instanceof Answer) pending.push(part);
        else leaves.push(part);
    return leaves;
  }

  /** After `expect`: drops the derivations that are expected less often than `least`, but never an answer's heaviest. */
  thin(least: number): void {
    for (const { answer, shares, flow } of this.order) {
      const most = shares[placeOfMost(shares)];
      const kept = answer.derivations.filter(
        (_, index) => shares[index] === most || flow * shares[index] >= least,
      );
      answer.derivations.length = 0;
      for (const derivation of kept) answer.derivations.push(derivation);
    }
  }

  private of(answer: Answer): Weighed {
    return answer.weighed ?? this.weigh(answer);
  }

  private weigh(answer: Answer): Weighed {
    const weighed = (answer.weighed = { answer, inside: -Infinity, shares: whole, flow: 0 });
    const { derivations } = answer;
    if (derivations.length === 1) weighed.inside = this.product(derivations[0].uses, derivations[0].cost);
    else {
      weighed.shares = derivations.map(({ uses, cost }) => this.product(uses, cost));
      weighed.inside = normalize(weighed.shares);
    }
    this.order.push(weighed);
    return weighed;
  }

  /** The log of the weight of a derivation, or of as much of one as there is. */
  product(uses: Uses, cost: number): number {
    let sum = -cost;
    for (let cell = uses; cell !== null; cell = cell.rest)
      sum += cell.part instanceof Answer ? this.of(cell.part).inside : this.logWeightOf(cell.part);
    return sum;
  }
}

function placeOfMost(numbers: readonly number[]): number {
  return numbers.reduce((most, number, place) => (number > numbers[most] ? place : most), 0);
}

/** Turns the logs of weights into shares that sum to 1, in place, and gives the log of the weights' sum. */
export function normalize(logs: number[]): number {
  let [most, sum] = [-Infinity, 0];
  for (const log of logs) most = Math.max(most, log);
  if (most === -Infinity) return (logs.fill(0), most);
  for (let index = 0; index < logs.length; index++) sum += logs[index] = Math.exp(logs[index] - most);
  for (let index = 0; index < logs.length; index++) logs[index] /= sum;
  return most + Math.log(sum);
}
