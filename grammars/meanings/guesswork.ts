// A theory that has only `explain` can still check a guess. The guesses come from a grammar with no syntax.
import { oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { explanationOf, type Theory } from "../../engine/theory.ts";
import { wordIn } from "../blank.ts";
import { sides, type Span, split } from "../span.ts";
import type { Meaning } from "./meaning.ts";
import { divideOrNone, mayMean, means, reversible } from "./reversible.ts";
import type { Sense } from "./sketch.ts";
import { meaningOf } from "./words.ts";

/** Any two neighbours make a phrase, and either may be its head. */
const linked = tabled(function* (words: Span, meaning: Sense): Body<void> {
  if (words.length === 1) return yield* means(yield* wordIn(words), meaning);
  const [inner, outer] = yield* split(words, yield* oneOf(sides));
  const { part, rest } = yield* divideOrNone(meaning);
  yield* mayMean(outer, part);
  yield* mayMean(inner, rest);
  yield* linked(outer, part);
  yield* linked(inner, rest);
}, "linking");

const guesses = reversible(linked);

/**
 * A theory with `interpret` and `express`, where it lacks them and each word has an unknown `meaning(word)`. They
 * give only what `explain` accepts, and all of that if phrases are unbroken and get their meanings by linking.
 */
export function withGuesswork(theory: Theory<Meaning>): Theory<Meaning> {
  if (!theory.unknownsOf("word").some((unknown) => unknown.equals(meaningOf("word")))) return theory;
  const interpret = nondet(function* (words: readonly string[]): Body<Meaning> {
    const meaning = yield* guesses.interpret(words);
    yield* explanationOf(theory, { words, meanings: [meaning] });
    return meaning;
  }, "interpret");
  const express = nondet(function* (meaning: Meaning): Body<readonly string[]> {
    const words = yield* guesses.express(meaning);
    yield* explanationOf(theory, { words, meanings: [meaning] });
    return words;
  }, "express");
  return { ...theory, interpret: theory.interpret ?? interpret, express: theory.express ?? express };
}
