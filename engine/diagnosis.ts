import { type Blame, blame } from "./blame.ts";
import { ProgramError } from "./errors.ts";
import type { Program } from "./program.ts";
import type { Found } from "./first-answers.ts";
import { Budget, type Limits } from "./limits.ts";
import { interpretationOf, lackingWords, partFor } from "./parse.ts";
import { type Objection, objectionsTo } from "./principles.ts";
import { search } from "./search.ts";
import type { Observation, Theory } from "./theory.ts";
import type { Model } from "./unknowns/model.ts";

export interface Diagnosis<M> {
  /** The words that the model lacks. They were free to take any value. */
  readonly lacking: readonly string[];
  /** If there is an analysis after all: its meaning, and what it assumes. */
  readonly analysis?: Found<M>;
  /** Otherwise: why the attempts failed, and the propositions to blame. */
  readonly failures: readonly Objection[];
  readonly blame?: Blame;
}

/** Why an utterance has no analysis under a model: with one of its meanings, or, if none is given, with any. */
export function whyNoAnalysis<M>(
  theory: Theory<M>,
  model: Model,
  observation: Observation<M>,
  { limits = {} }: { readonly limits?: Limits } = {},
): Diagnosis<M> {
  const program = interpretationOf(theory, observation);
  const part = partFor(theory, model, observation.words);
  const lacking = lackingWords(theory, model, observation.words);
  const run = search(program, { model: part, limits });
  for (const value of run)
    return { lacking, analysis: { value, assumptions: run.assumptions }, failures: [] };
  return {
    lacking,
    failures: objectionsTo(program, part, new Budget(limits)),
    blame: blameIn(program, part, limits),
  };
}

/** An `interpret` that reads an unknown with no domain cannot run without its value, so those then stay as they are. */
function blameIn(program: Program<unknown>, model: Model, limits: Limits): Blame {
  try {
    return blame(program, model, new Budget(limits));
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    const [fixed, free] = model.partition((_, { domain }) => domain !== undefined);
    return blame(program, free, new Budget(limits), fixed);
  }
}
