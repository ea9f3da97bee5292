import { OrderedMap } from "immutable";
import { ProgramError } from "./errors.ts";
import type { Limits } from "./limits.ts";
import { oneOf } from "./operators/choice.ts";
import { nondet } from "./operators/procedure.ts";
import type { Body, Program } from "./program.ts";
import { type FirstAnswers, firstAnswers } from "./first-answers.ts";
import {
  checkTheory,
  explanationOf,
  type Observation,
  type Theory,
  unknownsIn,
  type Vocabulary,
} from "./theory.ts";
import type { Model } from "./unknowns/model.ts";
import type { Unknown } from "./unknowns/unknown.ts";

export interface ParseOptions<M> {
  /** Choose among these, with `explain`. Without them the theory needs `interpret`. */
  readonly candidates?: readonly M[];
  /** The most meanings to list. Default: 100. */
  readonly most?: number;
  readonly limits?: Limits;
}

export interface Parse<M> extends FirstAnswers<M> {
  /** The words that the model lacks. With any, there are no meanings: none is made up. */
  readonly lacking: readonly string[];
}

/** The part of a model that bears on some words. */
export function partFor(theory: Vocabulary, model: Model, words: readonly string[]): Model {
  const unknowns = unknownsIn(theory, words);
  return OrderedMap(
    unknowns.filter((unknown) => model.has(unknown)).map((unknown) => [unknown, model.get(unknown)]),
  );
}

/** The words of which a model says nothing, or leaves unset something that has no domain to choose from. */
export function lackingWords(theory: Vocabulary, model: Model, words: readonly string[]): string[] {
  checkTheory(theory);
  if (!Array.isArray(words)) throw new ProgramError("words are an array of strings, as wordsOf gives them");
  const isUnset = (unknown: Unknown): boolean => !model.has(unknown);
  return [...new Set(words)].filter((word) => {
    const unknowns = theory.unknownsOf(word);
    const unset = unknowns.filter(isUnset);
    return unset.length > 0 && (unset.length === unknowns.length || unset.some(({ domain }) => !domain));
  });
}

const chosen = nondet(function* <M>(theory: Theory<M>, { words, meanings }: Observation<M>): Body<M> {
  const meaning = yield* oneOf(meanings);
  yield* explanationOf(theory, { words, meanings: [meaning] });
  return meaning;
}, "a candidate");

/** The program that gives the meanings of some words: those among the candidates, if there are any. */
export function interpretationOf<M>(theory: Theory<M>, observation: Observation<M>): Program<M> {
  if (observation.meanings.length > 0) return chosen(theory, observation);
  if (theory.interpret === undefined)
    throw new ProgramError(`${theory.name} has no interpret, so it needs candidates`);
  return theory.interpret(observation.words);
}

/** The meanings that a model gives an utterance, cheapest first. */
export function parse<M>(
  theory: Theory<M>,
  model: Model,
  words: readonly string[],
  { candidates = [], most = 100, limits }: ParseOptions<M> = {},
): Parse<M> {
  const lacking = lackingWords(theory, model, words);
  if (lacking.length > 0) return { found: [], end: "exhausted", lacking };
  const program = interpretationOf(theory, { words, meanings: candidates });
  return { ...firstAnswers(program, { model: partFor(theory, model, words), limits, most }), lacking };
}
