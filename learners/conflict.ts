import { Budget, LimitError } from "../engine/limits.ts";
import { type Observation, type Theory, theoryFor } from "../engine/theory.ts";
import type { LearnerOptions } from "./learner.ts";
import { Study } from "./study.ts";

/** Observations that have no model together. */
export interface Conflict {
  /** Their indexes in the corpus, in order. Empty if the theory has no model of its parameters. */
  readonly observations: readonly number[];
  /** True if leaving out any one gives a model. False if a limit was reached before that was shown. */
  readonly minimal: boolean;
}

export interface ConflictOptions extends LearnerOptions {
  /** Called with each smaller conflict on the way. */
  readonly onConflict?: (conflict: Conflict) => void;
}

/** Finds a minimal set of observations that conflict, under the prior. Undefined if the corpus has a model. */
export function findConflict<M>(
  theory: Theory<M>,
  corpus: readonly Observation<M>[],
  options: ConflictOptions = {},
): Conflict | undefined {
  // Some of the observations may have no meanings where others have.
  const fixed = { ...theoryFor(theory, corpus), withoutMeanings: undefined };
  const budget = new Budget(options.limits);
  /** A study that shows that some observations have no model, if they have none. A guess that works is proof of one. */
  const refute = (
    indexes: readonly number[],
    lastResort: "guess" | "whole" = "guess",
  ): Study<M> | undefined => {
    const study = new Study(
      fixed,
      indexes.map((index) => corpus[index]),
      { ...options, onProgress: undefined },
      budget,
    );
    study.hearAll(lastResort);
    if (study.knowledge.isSatisfiable()) return undefined;
    return study.guessed ? refute(indexes, "whole") : study;
  };
  const refutation = refute([...corpus.keys()]);
  if (refutation === undefined) return undefined;
  let suspects = suspectsOf(refutation);
  // `needed` and `suspects` conflict together, and would not without any one of `needed`.
  const needed: number[] = [];
  const report = (): Conflict => ({
    observations: [...needed, ...suspects].sort((a, b) => a - b),
    minimal: suspects.length === 0,
  });
  try {
    while (suspects.length > 0) {
      options.onProgress?.({ stage: "lines found to conflict", done: needed.length });
      options.onConflict?.(report());
      const rest = suspects;
      const length = leastWhere(
        rest.length,
        (length) => refute([...needed, ...rest.slice(0, length)]) !== undefined,
      );
      if (length > 0) needed.push(rest[length - 1]);
      suspects = rest.slice(0, Math.max(0, length - 1));
    }
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
  }
  return report();
}

/** The observation that failed, then those that narrowed its unknowns, and so on outward; then the rest. */
function suspectsOf<M>({ corpus, knowledge, unknowns }: Study<M>): number[] {
  const { conflict, causes } = knowledge.network;
  const suspects = new Set(
    conflict === undefined ? knowledge.network.living().map(({ source }) => source) : [conflict],
  );
  for (const index of suspects)
    for (const slot of unknowns.of(corpus[index].words))
      for (const cause of causes.get(slot) ?? []) suspects.add(cause);
  return [...new Set([...suspects, ...corpus.keys()])];
}

/** The least number from 0 to `most` that passes a test which `most` and all above the least pass. Tries small ones first. */
function leastWhere(most: number, test: (n: number) => boolean): number {
  let [low, high] = [0, 0];
  while (high < most && !test(high)) [low, high] = [high + 1, Math.min(most, 2 * high + 1)];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return high;
}
