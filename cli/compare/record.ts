// What is kept of a run: a line of a results file.
import type { Allowance } from "./request.ts";

/** How a run can end, and how a table says so. Only the first three are verdicts on the corpus. */
export const outcomes = {
  done: "done",
  "no-model": "found no model",
  "no-guessed-model": "found none by guessing",
  unconverged: "did not converge",
  timeout: "timed out",
  "out-of-memory": "out of memory",
  limit: "hit another limit",
  error: "failed",
} as const;

export type Outcome = keyof typeof outcomes;

export const figures = {
  correct: "correct",
  utterances: "utterances to converge",
  passes: "passes",
  retractions: "retractions",
  nogoods: "nogoods",
  choices: "choices",
  first: "choices to first model",
  steps: "engine steps",
  seconds: "seconds",
  megabytes: "heap, MB",
} as const;

export type Figure = keyof typeof figures;

export const figureNames = Object.keys(figures) as Figure[];

/** How things stood after so many utterances. Null where a figure does not apply. */
export type CurvePoint = readonly [heard: number, correct: number | null, retractions: number | null];

/** What came of a run. A figure that does not apply is absent. */
export interface Measured extends Partial<Record<Figure, number>> {
  readonly outcome: Outcome;
  readonly message?: string;
  /** From a learner that counts them, in decimal. */
  readonly models?: string;
  /** From a learner that takes the corpus in order. Each point holds until the next. */
  readonly curve?: readonly CurvePoint[];
}

/** Which run it is. A learner or strategy in a file goes by the file's name. */
export interface Identity {
  readonly learner: string;
  readonly strategy?: string;
  /** Absent if the run uses no chance. */
  readonly seed?: number;
  readonly order: number;
  /** A digest of the learner's or the strategy's file. */
  readonly source?: string;
}

/** What the runs of one sweep have in common. */
export interface Sweep {
  /** For a reader. */
  readonly corpus: string;
  readonly lines: number;
  readonly theory: string;
  readonly prior?: string;
  /** How many runs all its shards have. */
  readonly runs: number;
  /** By the name of each thing that bears on the results. Runs go together only if these are the same. */
  readonly digests: Readonly<Record<string, string>>;
}

export interface RunRecord extends Identity, Measured {
  readonly allowed: Allowance;
  readonly sweep: Sweep;
}

export const keyOf = ({ learner, strategy, seed, order, source }: Identity): string =>
  JSON.stringify([learner, strategy, seed, order, source]);

export const labelOf = ({ learner, strategy }: Pick<Identity, "learner" | "strategy">): string =>
  strategy === undefined ? learner : `${learner}, ${strategy}`;

export const timedOut = (seconds: number): Measured => ({
  outcome: "timeout",
  message: `reached the timeout of ${seconds} s`,
});

export const outOfMemory = (megabytes: number): Measured => ({
  outcome: "out-of-memory",
  message: `ran out of memory, with ${megabytes} MB allowed`,
});

export const hasVerdict = ({ outcome }: Measured): boolean =>
  ["done", "no-model", "no-guessed-model"].includes(outcome);

/** Whether a run was stopped for want of what it could now have. */
export function deservesMore({ outcome, allowed }: RunRecord, now: Allowance): boolean {
  if (outcome === "timeout") return now.seconds > allowed.seconds;
  return outcome === "out-of-memory" && now.megabytes > allowed.megabytes;
}
