import { ProgramError } from "./errors.ts";
import { type FirstAnswers, firstAnswers } from "./first-answers.ts";
import type { Limits } from "./limits.ts";
import { checkTheory, type Theory } from "./theory.ts";
import type { Model } from "./unknowns/model.ts";

export interface GenerateOptions {
  /** The most utterances to list. Default: 100. */
  readonly most?: number;
  readonly limits?: Limits;
}

/** The utterances to which a model gives a meaning, shortest first. */
export function generate<M>(
  theory: Theory<M>,
  model: Model,
  meaning: M,
  { most = 100, limits }: GenerateOptions = {},
): FirstAnswers<readonly string[]> {
  checkTheory(theory);
  if (theory.express === undefined)
    throw new ProgramError(`${theory.name} has no express, so it cannot generate`);
  return firstAnswers(theory.express(meaning), {
    model,
    limits,
    most,
    rank(words) {
      if (Array.isArray(words) && words.every((word) => typeof word === "string")) return words.length;
      throw new ProgramError(`express of ${theory.name} must return an array of words`);
    },
  });
}
