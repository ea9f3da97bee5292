import type { Observation } from "../../engine/theory.ts";
import type { Cell } from "./counts.ts";

/** An observation, and what is made of it so far. */
export class Line<M> {
  readonly index: number;
  /** Without the candidates that have been given up. */
  observation: Observation<M>;
  /** What it has added to the counts. */
  counts: ReadonlyMap<Cell, number> = new Map();
  /** The probability that none of its candidates is true. Undefined if it has taken too long to tell. */
  noise: number | undefined = undefined;
  /** The probability of each candidate, if the theory says which one an analysis is of. */
  candidates: ReadonlyMap<unknown, number> = new Map();
  /** The log of how many times likelier it is than by chance. */
  fit = 0;
  /** The most steps that have proved too few for it. */
  needsMoreThan = 0;

  constructor(index: number, observation: Observation<M>) {
    this.index = index;
    this.observation = observation;
  }

  /** Adds its counts, or with -1, takes them away. */
  count(sign: 1 | -1): void {
    for (const [cell, count] of this.counts) {
      cell.add(sign * count);
      cell.lines += sign;
    }
  }

  /** Forgets what was made of it. Its counts must have been taken away. */
  skip(steps: number): void {
    [this.counts, this.noise, this.fit, this.needsMoreThan] = [new Map(), undefined, 0, steps];
  }

  /** Gives up the candidates that are less than so many times as likely as the best. */
  narrow(ratio: number): void {
    const { candidates, observation } = this;
    const most = [...candidates.values()].reduce((a, b) => Math.max(a, b), 0);
    if (most === 0 || observation.explainWith !== undefined) return;
    const meanings = observation.meanings.filter((meaning) => candidates.get(meaning)! >= ratio * most);
    this.observation = { words: observation.words, meanings };
  }
}
