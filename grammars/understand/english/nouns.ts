// Noun phrases, and the adjectives and prepositions around them.
import { cost, either, ensure, oneOf } from "../../../engine/operators/choice.ts";
import { nondet } from "../../../engine/operators/procedure.ts";
import type { Body } from "../../../engine/program.ts";
import { tabled } from "../../../engine/tabling/tabled.ts";
import { relativeClause } from "./clauses.ts";
import { isPluralPronoun, isSingularDeterminer, secondPrepositions } from "./function-words.ts";
import { verbPhrase } from "./verbs.ts";
import { conjunction, link, type Phrase, word, type Words } from "./words.ts";

export interface NounPhrase extends Phrase {
  readonly isPlural: boolean;
}

/** NP → base, what follows its noun, and perhaps more conjuncts. */
export const nounPhrase = tabled(function* (words: Words, at: number): Body<NounPhrase> {
  yield* ensure(words.mayStartNoun(at), "a noun phrase was expected");
  const { head, end: next, isPlural } = yield* base(words, at);
  const end = yield* afterNoun(words, head, next, isPlural);
  if (yield* oneOf([true, false])) return { head, end, isPlural };
  return { head, end: yield* conjuncts(words, head, end), isPlural: true };
}, "noun phrase");

/** "and B", or ", B and C". */
const conjuncts = tabled(function* (words: Words, head: number, at: number): Body<number> {
  if ((yield* conjunction(words, head, at)) > at) {
    const last = yield* nounPhrase(words, at + 1);
    yield* link(words, "conj", head, last.head, 0.5);
    return last.end;
  }
  yield* ensure(words.pausesAt(at), "a comma was expected");
  const next = yield* base(words, at);
  yield* link(words, "conj", head, next.head, 0.5);
  return yield* conjuncts(words, head, next.end);
}, "conjuncts");

const base = tabled(function* (words: Words, at: number): Body<NounPhrase> {
  yield* ensure(words.mayStartNoun(at), "a noun phrase was expected");
  return yield* either(pronoun(words, at), determined(words, at), bare(words, at), possessed(words, at));
}, "noun with its determiner");

const pronoun = nondet(function* (words: Words, at: number): Body<NounPhrase> {
  const isNumber = words.mayBe(at, "number");
  const { lemma } = yield* word(words, at, isNumber ? "number" : "pronoun");
  yield* cost(isNumber || words.mayBe(at, "determiner") ? 1.5 : 0);
  return { head: at, end: at + 1, isPlural: isNumber || isPluralPronoun(lemma) };
});

const determined = nondet(function* (words: Words, at: number): Body<NounPhrase> {
  const { lemma } = yield* word(words, at, "determiner");
  const isFirstOfTwo = ["all", "both", "such"].includes(lemma) && words.mayBe(at + 1, "determiner");
  const phrase = yield* isFirstOfTwo ? determined(words, at + 1) : nominal(words, at + 1);
  const disagrees = phrase.isPlural && isSingularDeterminer(lemma);
  yield* link(words, isFirstOfTwo ? "predet" : "det", phrase.head, at, disagrees ? 3 : 0);
  return phrase;
});

/** The paper's examples leave out determiners: "boy ran to tree". */
const bare = nondet(function* (words: Words, at: number): Body<NounPhrase> {
  const phrase = yield* nominal(words, at);
  const isUsual = phrase.isPlural || words.items[phrase.head].isCapitalised;
  // In "ran home" there is no object.
  const mayBeAdverb = words.mayBe(phrase.head, "adverb") && !words.mayBe(at - 1, "preposition");
  yield* cost(isUsual ? 0 : mayBeAdverb ? 2.5 : 0.7);
  return phrase;
});

const possessed = nondet(function* (words: Words, at: number): Body<NounPhrase> {
  const owner = yield* base(words, at);
  yield* word(words, owner.end, "possessive");
  const phrase = yield* nominal(words, owner.end + 1);
  yield* link(words, "possessive", owner.head, owner.end);
  yield* link(words, "poss", phrase.head, owner.head);
  return phrase;
});

/** A noun, and the words between it and its determiner. */
const nominal = tabled(function* (words: Words, at: number): Body<NounPhrase> {
  if (yield* oneOf([true, false])) {
    const { form } = yield* word(words, at, "noun");
    return { head: at, end: at + 1, isPlural: form === "plural" };
  }
  yield* ensure(at + 1 < words.items.length, "a noun was expected");
  const { head, end, label } = yield* either(
    attribute(words, at),
    participle(words, at),
    compounding(words, at),
  );
  const phrase = yield* nominal(words, end);
  yield* link(words, label, phrase.head, head, words.pausesAt(end) && label !== "amod" ? 3 : 0);
  return phrase;
}, "noun");

type Modifier = Phrase & { readonly label: string };

const attribute = nondet(function* (words: Words, at: number): Body<Modifier> {
  if (!words.mayBe(at, "number")) return { ...(yield* adjectivePhrase(words, at)), label: "amod" };
  yield* word(words, at, "number");
  return { head: at, end: at + 1, label: "num" };
});

const participle = nondet(function* (words: Words, at: number): Body<Modifier> {
  const { form } = yield* word(words, at, "verb");
  yield* ensure(form === "gerund" || form === "participle", "a participle was expected");
  yield* cost(2.5);
  return { head: at, end: at + 1, label: "amod" };
});

const compounding = nondet(function* (words: Words, at: number): Body<Modifier> {
  const { form } = yield* word(words, at, "noun");
  const isName = words.items[at].isCapitalised && words.items[at + 1].isCapitalised;
  yield* ensure(isName || words.isKnown(at) || words.isKnown(at + 1), "unknown words make no compound");
  yield* cost(isName ? 0.3 : form === "plural" ? 5 : 2);
  return { head: at, end: at + 1, label: "nn" };
});

/** "big", "very big", "big and red". */
export const adjectivePhrase = tabled(function* (words: Words, at: number): Body<Phrase> {
  if (yield* oneOf([false, true])) {
    yield* word(words, at, "adverb");
    const phrase = yield* adjectivePhrase(words, at + 1);
    yield* link(words, "advmod", phrase.head, at, 0.3);
    return phrase;
  }
  yield* word(words, at, "adjective");
  if (yield* oneOf([true, false])) return { head: at, end: at + 1 };
  yield* word(words, at + 1, "conjunction");
  const second = yield* adjectivePhrase(words, at + 2);
  yield* link(words, "cc", at, at + 1);
  yield* link(words, "conj", at, second.head, 0.5);
  return { head: at, end: second.end };
}, "adjective phrase");

/** Gives the position after a noun's phrases and clauses. Any but an "of" phrase would rather be a verb's. */
const afterNoun = tabled(function* (words: Words, head: number, at: number, isPlural: boolean): Body<number> {
  const choice = yield* oneOf(["nothing", "prep", "rcmod", "partmod", "appos"]);
  if (choice === "nothing") return at;
  yield* ensure(at < words.items.length, "the sentence has ended");
  if (choice === "prep") {
    const phrase = yield* prepositionalPhrase(words, at);
    yield* link(words, choice, head, phrase.head, words.textAt(at) === "of" ? 0 : 1.5);
    return yield* afterNoun(words, head, phrase.end, isPlural);
  }
  const last = yield* choice === "rcmod"
    ? relativeClause(words, at, isPlural)
    : choice === "appos"
      ? apposition(words, at)
      : participial(words, at);
  yield* link(words, choice, head, last.head);
  return last.end;
}, "what follows a noun");

/** "The bird, a robin, flew". */
const apposition = nondet(function* (words: Words, at: number): Body<Phrase> {
  yield* ensure(words.pausesAt(at), "a comma was expected");
  const phrase = yield* nounPhrase(words, at);
  yield* ensure(phrase.end === words.items.length || words.pausesAt(phrase.end), "a comma was expected");
  yield* cost(2);
  return phrase;
});

const participial = nondet(function* (words: Words, at: number): Body<Phrase> {
  const form = yield* oneOf(["gerund", "participle"] as const);
  yield* cost(form === "gerund" ? 2.5 : 4);
  return yield* verbPhrase(words, at, form);
});

/** "to the tree", "out of the box", "from under the table". */
export const prepositionalPhrase = tabled(function* (words: Words, at: number): Body<Phrase> {
  const isPair = secondPrepositions.get(words.textAt(at)) === words.textAt(at + 1);
  if (!isPair) yield* word(words, at, "preposition");
  const isDouble = isPair || (words.textAt(at) === "from" && (yield* oneOf([false, true])));
  const object = yield* isDouble ? prepositionalPhrase(words, at + 1) : nounPhrase(words, at + 1);
  yield* link(words, isDouble ? "pcomp" : "pobj", at, object.head);
  return { head: at, end: object.end };
}, "prepositional phrase");
