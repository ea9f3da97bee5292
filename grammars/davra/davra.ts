// Davra: X-bar theory with two word-order parameters, and the linking rule in reverse (Siskind 1992, §4.2).
import { assume, valueOf } from "../../engine/operators/assumptions.ts";
import { either, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body, Program } from "../../engine/program.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { defineTheory } from "../../engine/theory.ts";
import { unknown, type Unknown } from "../../engine/unknowns/unknown.ts";
import { fracture, fractureOrNone } from "../meanings/linking.ts";
import type { Meaning } from "../meanings/meaning.ts";
import { couldMean, meaningOf, readWordMeaning } from "../meanings/words.ts";
import { sides, Span, split } from "../span.ts";

const bases = ["N", "V", "P"] as const;
const specifierOf = { N: "NSPEC", V: "VSPEC", P: "PSPEC" } as const;
const categories = [...bases, ...Object.values(specifierOf)];
type Base = (typeof bases)[number];
type Category = (typeof categories)[number];

const head = unknown("head", undefined, sides);
const spec = unknown("spec", undefined, sides);
const categoryOf = (word: string): Unknown<Category> => unknown("category", word, categories);

/** X̄ → X | X̄ YP, in the order that the head parameter gives. */
const xBar = tabled(function* (x: Base, words: Span, meaning: Meaning): Body<void> {
  if (words.length === 1) {
    yield* assume(categoryOf(words.words[0]), x);
    return yield* assume(meaningOf(words.words[0]), meaning);
  }
  const { part, rest } = yield* fracture(meaning);
  const [inner, outer] = yield* split(words, yield* valueOf(head));
  yield* couldMean(outer, part);
  yield* couldMean(inner, rest);
  yield* xBar(x, inner, rest);
  yield* complement(outer, part);
}, "X̄");

/** XP → X̄ | XSPEC X̄. */
const xP = (x: Base, words: Span, meaning: Meaning): Program<void> =>
  words.length === 1
    ? xBar(x, words, meaning)
    : either(xBar(x, words, meaning), specified(x, words, meaning));

/** XSPEC X̄, in the order that the spec parameter gives. Only a specifier may mean ⊥. */
const specified = tabled(function* (x: Base, words: Span, meaning: Meaning): Body<void> {
  const [specifier, inner] = words.cut(yield* valueOf(spec), 1);
  yield* assume(categoryOf(specifier.words[0]), specifierOf[x]);
  const { part, rest } = yield* fractureOrNone(meaning);
  yield* assume(meaningOf(specifier.words[0]), part);
  yield* couldMean(inner, rest);
  yield* xBar(x, inner, rest);
}, "XP");

/** IP → NP VP, in the order that the spec parameter gives: ISPEC is NP, and Ī is VP. */
const iP = tabled(function* (words: Span, meaning: Meaning): Body<void> {
  const { part, rest } = yield* fracture(meaning);
  const [subject, predicate] = yield* split(words, yield* valueOf(spec));
  yield* couldMean(subject, part);
  yield* couldMean(predicate, rest);
  yield* xP("N", subject, part);
  yield* xP("V", predicate, rest);
}, "IP");

/** YP: a complement is a phrase of any category. An IP has two words at least. */
const complement = tabled(function* (words: Span, meaning: Meaning): Body<void> {
  const y = yield* oneOf(words.length === 1 ? bases : [...bases, "I" as const]);
  yield* y === "I" ? iP(words, meaning) : xP(y, words, meaning);
}, "YP");

/** An utterance is an IP that means one of the candidates. */
const utterance = nondet(function* (words: Span, meanings: readonly Meaning[]): Body<void> {
  const meaning = yield* oneOf(meanings);
  yield* couldMean(words, meaning);
  yield* iP(words, meaning);
}, "utterance");

/** Learns word order, and a category and a meaning for each word. */
export const davra = defineTheory<Meaning>({
  name: "davra",
  parameters: [head, spec],
  unknownsOf: (word) => [categoryOf(word), meaningOf(word)],
  explain: ({ words, meanings }) => utterance(Span.of(words), meanings),
  readValue: readWordMeaning,
});
