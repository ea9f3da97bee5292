// What a user writes to have a learner of their own.
import { ProgramError } from "../engine/errors.ts";
import type { Random } from "../engine/random.ts";
import type { Theory } from "../engine/theory.ts";
import type { Model } from "../engine/unknowns/model.ts";
import type { Unknown } from "../engine/unknowns/unknown.ts";

/** An observation, as a learner hears it. */
export interface Heard<M = unknown> {
  readonly words: readonly string[];
  readonly meanings: readonly M[];
  /** Those of its words, then the parameters, without those that the prior sets. */
  readonly unknowns: readonly Unknown[];
  /** The cheapest analysis that agrees with a hypothesis and the prior, and what it assumes beyond them. Ties go by chance. */
  analyse(hypothesis: Model): { readonly assumptions: Model; readonly cost: number } | undefined;
}

/** Random numbers from the run's seed. */
export interface Chance extends Random {
  /** One of the items; undefined if there are none. */
  pick<T>(items: readonly T[]): T | undefined;
}

/** What a learner has before it hears anything. */
export interface Endowment<M = unknown> {
  readonly theory: Theory<M>;
  readonly prior: Model;
  readonly random: Chance;
}

/** Gives the next hypothesis. The first is empty: the prior holds without being in it. */
export type Hear<M = unknown> = (utterance: Heard<M>, hypothesis: Model) => Model;

/** A learner that holds one hypothesis, and hears one utterance at a time. */
export interface OnlineLearner<M = unknown> {
  readonly name: string;
  /** Called once for each run. Whatever else the learner remembers belongs in its variables. */
  start(endowment: Endowment<M>): Hear<M>;
}

/** Checks a learner, for `learnOnline` or `--learner FILE`. */
export function defineLearner<M = unknown>(learner: OnlineLearner<M>): OnlineLearner<M> {
  if (typeof learner !== "object" || typeof learner?.start !== "function")
    throw new ProgramError("a learner is defineLearner({ name, start }), where start is a function");
  if (typeof learner.name !== "string" || learner.name === "")
    throw new ProgramError("a learner needs a name");
  return learner;
}
