// Davra: X-bar theory with two word-order parameters, and the linking rule in reverse (Siskind 1992, §4.2).
// The same rules parse, when the meaning is only a sketch, and generate, when the words are a blank.
import { assume, valueOf } from "../../engine/operators/assumptions.ts";
import { either, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body, Program } from "../../engine/program.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { defineTheory } from "../../engine/theory.ts";
import { unknown, type Unknown } from "../../engine/unknowns/unknown.ts";
import { wordIn } from "../blank.ts";
import type { Meaning } from "../meanings/meaning.ts";
import { divide, divideOrNone, mayMean, means, reversible } from "../meanings/reversible.ts";
import type { Sense } from "../meanings/sketch.ts";
import { meaningOf } from "../meanings/words.ts";
import { oneWord, sides, someWords, Span, split, splitWithin } from "../span.ts";
import { treeOf } from "./tree.ts";

const bases = ["N", "V", "P"] as const;
const specifierOf = { N: "NSPEC", V: "VSPEC", P: "PSPEC" } as const;
const categories = [...bases, ...Object.values(specifierOf)];
type Base = (typeof bases)[number];
type Category = (typeof categories)[number];

const head = unknown("head", undefined, sides);
const spec = unknown("spec", undefined, sides);
const categoryOf = (word: string): Unknown<Category> => unknown("category", word, categories);

/** X̄ → X | X̄ YP, in the order that the head parameter gives. */
const xBar = tabled(function* (x: Base, words: Span, meaning: Sense): Body<void> {
  if (words.length === 1) {
    const word = yield* wordIn(words);
    yield* assume(categoryOf(word), x);
    return yield* means(word, meaning);
  }
  const { part, rest } = yield* divide(meaning);
  const [inner, outer] = yield* split(words, yield* valueOf(head));
  yield* mayMean(outer, part);
  yield* mayMean(inner, rest);
  yield* xBar(x, inner, rest);
  yield* complement(outer, part);
}, "X̄");

/** XP → X̄ | XSPEC X̄. */
const xP = (x: Base, words: Span, meaning: Sense): Program<void> =>
  words.length === 1
    ? xBar(x, words, meaning)
    : either(xBar(x, words, meaning), specified(x, words, meaning));

/** XSPEC X̄, in the order that the spec parameter gives. Only a specifier may mean ⊥. */
const specified = tabled(function* (x: Base, words: Span, meaning: Sense): Body<void> {
  const [specifier, inner] = yield* splitWithin(words, yield* valueOf(spec), oneWord, someWords);
  const word = yield* wordIn(specifier);
  yield* assume(categoryOf(word), specifierOf[x]);
  const { part, rest } = yield* divideOrNone(meaning);
  yield* means(word, part);
  yield* mayMean(inner, rest);
  yield* xBar(x, inner, rest);
}, "XP");

/** IP → NP VP, in the order that the spec parameter gives: ISPEC is NP, and Ī is VP. */
const iP = tabled(function* (words: Span, meaning: Sense): Body<void> {
  const { part, rest } = yield* divide(meaning);
  const [subject, predicate] = yield* split(words, yield* valueOf(spec));
  yield* mayMean(subject, part);
  yield* mayMean(predicate, rest);
  yield* xP("N", subject, part);
  yield* xP("V", predicate, rest);
}, "IP");

/** YP: a complement is a phrase of any category. An IP has two words at least. */
const complement = tabled(function* (words: Span, meaning: Sense): Body<void> {
  const y = yield* oneOf(words.length === 1 ? bases : [...bases, "I" as const]);
  yield* y === "I" ? iP(words, meaning) : xP(y, words, meaning);
}, "YP");

/** An utterance is an IP that means one of the candidates. */
const utterance = nondet(function* (words: Span, meanings: readonly Sense[]): Body<void> {
  const meaning = yield* oneOf(meanings);
  yield* mayMean(words, meaning);
  yield* iP(words, meaning);
}, "utterance");

/** Learns word order, and a category and a meaning for each word. */
export const davra = defineTheory<Meaning>({
  name: "davra",
  parameters: [head, spec],
  unknownsOf: (word) => [categoryOf(word), meaningOf(word)],
  explain: ({ words, meanings }) => utterance(Span.of(words), meanings),
  ...reversible((words, meaning) => utterance(words, [meaning])),
  treeOf,
});
