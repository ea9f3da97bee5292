// A theory that has only `explain` can still check a guess. The guesses come from a grammar with no syntax.
import { either, ensure, oneOf } from "../../engine/operators/choice.ts";
import { followed } from "../../engine/operators/followed.ts";
import { map, permutations, subsets } from "../../engine/operators/lists.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body, Program } from "../../engine/program.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { explanationOf, type Theory } from "../../engine/theory.ts";
import { wordIn } from "../blank.ts";
import { sides, type Span, split } from "../span.ts";
import { link } from "./linking.ts";
import { type Meaning, none } from "./meaning.ts";
import { divideOrNone, givenMeaning, mayMean, means, reversible } from "./reversible.ts";
import type { Sense } from "./sketch.ts";
import { meaningOf } from "./words.ts";

/** Up to this many words, a phrase may be broken. The ways to break them grow as a factorial. */
export const mostScrambled = 6;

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

const unbroken = reversible(linked);

/** What some meanings make if any of them may link, wherever their words stand. */
const joined = tabled(function* (parts: readonly Meaning[]): Body<Meaning> {
  if (parts.length === 1) return parts[0];
  const inHead = yield* subsets(parts.map((_, index) => index));
  yield* ensure(inHead.length > 0 && inHead.length < parts.length);
  const complement = yield* joined(parts.filter((_, index) => !inHead.includes(index)));
  yield* ensure(complement.variables === 0);
  return yield* link(yield* joined(parts.filter((_, index) => inHead.includes(index))), complement);
}, "linking");

const scrambled = nondet(function* (words: readonly string[]): Body<Meaning> {
  const parts = (yield* map(words, givenMeaning)).filter((part) => part !== none);
  yield* ensure(parts.length > 2 && parts.length <= mostScrambled && !parts.includes(undefined));
  const meaning = yield* joined(parts as Meaning[]);
  yield* ensure(meaning.variables === 0);
  return meaning;
}, "linking");

/**
 * A theory with `interpret` and `express`, where it lacks them and each word has an unknown `meaning(word)`. They
 * give only what `explain` accepts, and all of that if phrases get their meanings by linking and are short or unbroken.
 */
export function withGuesswork(theory: Theory<Meaning>): Theory<Meaning> {
  if (!theory.unknownsOf("word").some((unknown) => unknown.equals(meaningOf("word")))) return theory;
  const orderOf = tabled(function* (words: readonly string[], meaning: Meaning): Body<readonly string[]> {
    const order = words.length > mostScrambled ? words : yield* permutations(words);
    yield* explanationOf(theory, { words: order, meanings: [meaning] });
    return order;
  }, "a guess");
  const interpret = nondet(function* (words: readonly string[]): Body<Meaning> {
    const meaning = yield* either(unbroken.interpret(words), scrambled(words));
    yield* explanationOf(theory, { words, meanings: [meaning] });
    return meaning;
  }, "interpret");
  const express = (meaning: Meaning): Program<readonly string[]> =>
    followed(unbroken.express(meaning), (words) =>
      orderOf(words.length > mostScrambled ? words : words.toSorted(), meaning),
    );
  return { ...theory, interpret: theory.interpret ?? interpret, express: theory.express ?? express };
}
