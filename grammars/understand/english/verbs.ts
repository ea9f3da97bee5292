// Verb phrases.
import { cost, either, ensure, fail, oneOf } from "../../../engine/operators/choice.ts";
import { nondet } from "../../../engine/operators/procedure.ts";
import type { Body } from "../../../engine/program.ts";
import { tabled } from "../../../engine/tabling/tabled.ts";
import { clause } from "./clauses.ts";
import { type Complement, costOf, expectsInfinitive } from "./frames.ts";
import { isBe, isNegation } from "./function-words.ts";
import type { Reading } from "./lexicon.ts";
import { adjectivePhrase, nounPhrase, prepositionalPhrase } from "./nouns.ts";
import type { Form } from "./wordnet.ts";
import { conjunction, link, type Phrase, word, type Words } from "./words.ts";

/** The form that a verb's place calls for. The first two are finite, and say what the subject is. */
export type Wanted = "third" | "plural" | "base" | "participle" | "gerund";

export const agreeingWith = (isPlural: boolean): Wanted => (isPlural ? "plural" : "third");

/** A known verb that does not agree with its subject is understood, at a price. */
function costOfForm({ form, lemma, senses }: Reading, wanted: Wanted): number | undefined {
  const present: Form = form === "base" && lemma !== "be" ? "plural" : form;
  if (wanted !== "third" && wanted !== "plural") return form === wanted ? 0 : undefined;
  if (present === wanted || present === "past") return 0;
  return senses.length > 0 && (present === "third" || present === "plural") ? 2.5 : undefined;
}

export const verb = nondet(function* (words: Words, at: number, wanted: Wanted): Body<Reading> {
  const reading = yield* word(words, at, "verb");
  yield* cost(costOfForm(reading, wanted) ?? (yield* fail("the verb has the wrong form")));
  return reading;
});

/** Gives the label of an auxiliary, and the form that it calls for. */
export const auxiliary = nondet(function* (words: Words, at: number, wanted: Wanted): Body<[string, Wanted]> {
  if (words.mayBe(at, "modal")) {
    yield* ensure(wanted === "third" || wanted === "plural", "a modal is finite");
    yield* word(words, at, "modal");
    return ["aux", "base"];
  }
  const { lemma } = yield* verb(words, at, wanted);
  if (lemma === "do") return ["aux", "base"];
  if (lemma === "have") return ["aux", "participle"];
  yield* ensure(lemma === "be", "an auxiliary was expected");
  return (yield* oneOf([true, false])) ? ["aux", "gerund"] : ["auxpass", "participle"];
});

/** VP → one verb's phrase, and perhaps "and" or a comma and another VP. */
export const verbPhrase = tabled(function* (words: Words, at: number, wanted: Wanted): Body<Phrase> {
  yield* ensure(words.mayBe(at, "verb", "modal", "adverb"), "a verb was expected");
  const first = yield* single(words, at, wanted);
  if (yield* oneOf([true, false])) return first;
  const next = yield* conjunction(words, first.head, first.end);
  yield* ensure(
    next > first.end || words.pausesAt(next) || words.textAt(next) === "then",
    "the verbs are not joined",
  );
  const second = yield* verbPhrase(words, next, wanted);
  yield* link(words, "conj", first.head, second.head, next > first.end ? 0.7 : 1.5);
  return { head: first.head, end: second.end };
}, "verb phrase");

const single = tabled(function* (words: Words, at: number, wanted: Wanted): Body<Phrase> {
  return yield* either(main(words, at, wanted), helped(words, at, wanted), qualified(words, at, wanted));
}, "verb");

const main = nondet(function* (words: Words, at: number, wanted: Wanted): Body<Phrase> {
  const reading = yield* verb(words, at, wanted);
  return { head: at, end: yield* afterVerb(words, at, words.items[at].readings.indexOf(reading), at + 1) };
});

const helped = nondet(function* (words: Words, at: number, wanted: Wanted): Body<Phrase> {
  const [label, next] = yield* auxiliary(words, at, wanted);
  const phrase = yield* verbPhrase(words, at + 1, next);
  yield* link(words, label, phrase.head, at);
  return phrase;
});

const qualified = nondet(function* (words: Words, at: number, wanted: Wanted): Body<Phrase> {
  yield* word(words, at, "adverb");
  const phrase = yield* single(words, at + 1, wanted);
  yield* link(words, "advmod", phrase.head, at, 0.3);
  return phrase;
});

/** Gives the position after all that follows a verb: objects, then adjuncts, then at most one clause. */
export const afterVerb = tabled(function* (
  words: Words,
  head: number,
  index: number,
  at: number,
): Body<number> {
  const reading = words.items[head].readings[index];
  const middle = yield* either(oneOf([at]), early(words, head, at));
  const [objects, next] = yield* objectsOf(words, head, reading, middle);
  const end = yield* adjuncts(words, head, next);
  if (yield* oneOf([false, true])) return yield* clausal(words, head, reading, objects, end);
  yield* cost(costOf(reading, objects) + (objects === "object" && expectsInfinitive(reading) ? 2.5 : 0));
  return end;
}, "what follows a verb");

/** What may come before an object: "picked up", "is not". */
const early = nondet(function* (words: Words, head: number, at: number): Body<number> {
  const isParticle = words.mayBe(at, "particle");
  yield* cost(isNegation(words.textAt(at)) && !isBe(words.textAt(head)) ? 5 : 0);
  yield* word(words, at, isParticle ? "particle" : "adverb");
  yield* link(words, isParticle ? "prt" : "advmod", head, at, words.mayBe(at, "preposition") ? 2.5 : 0.4);
  return at + 1;
});

const objectsOf = nondet(function* (
  words: Words,
  head: number,
  { lemma }: Reading,
  at: number,
): Body<[Complement, number]> {
  const kind = yield* oneOf(["nothing", "object", "twoObjects", "adjective"] as const);
  if (kind === "nothing") return [kind, at];
  const first = yield* kind === "adjective" ? adjectivePhrase(words, at) : nounPhrase(words, at);
  const isPredicate = kind === "adjective" || (kind === "object" && lemma === "be");
  const label = isPredicate ? "attr" : kind === "object" ? "dobj" : "iobj";
  yield* link(words, label, head, first.head, words.pausesAt(at) ? 3 : 0);
  if (kind !== "twoObjects") return [kind, first.end];
  const second = yield* nounPhrase(words, first.end);
  yield* link(words, "dobj", head, second.head, words.items[first.end].afterPause ? 3 : 0.3);
  return [kind, second.end];
});

const adjuncts = tabled(function* (words: Words, head: number, at: number): Body<number> {
  if (yield* oneOf([true, false])) return at;
  yield* ensure(at < words.items.length, "the sentence has ended");
  const next = at > head + 1 ? yield* conjunction(words, head, at) : at;
  const { head: dependent, end, label } = yield* adjunct(words, next);
  yield* link(words, label, head, dependent, next - at);
  return yield* adjuncts(words, head, end);
}, "adjuncts");

/** A prepositional phrase, an adverb, a particle or a time. */
export const adjunct = tabled(function* (words: Words, at: number): Body<Phrase & { label: string }> {
  const label = yield* oneOf(["prep", "advmod", "prt", "tmod"]);
  if (label === "prep") {
    yield* cost(words.textAt(at) === "of" ? 2 : 0);
    return { ...(yield* prepositionalPhrase(words, at)), label };
  }
  if (label === "tmod") {
    yield* ensure(
      ["last", "next", "every", "each", "this", "that", "all", "one"].includes(words.textAt(at)),
      "no time",
    );
    const { head, end } = yield* nounPhrase(words, at);
    yield* ensure(words.items[head].readings.some(isTime), "no time");
    return { head, end, label };
  }
  yield* word(words, at, label === "prt" ? "particle" : "adverb");
  yield* cost(words.mayBe(at, "preposition") ? 1.8 : 0.3);
  return { head: at, end: at + 1, label };
}, "adjunct");

function isTime({ category, senses }: Reading): boolean {
  const classes = category === "noun" ? (senses.at(0)?.synset().classes() ?? []) : [];
  return classes.includes("time-period") || classes.includes("time-unit");
}

const clausal = nondet(function* (
  words: Words,
  head: number,
  reading: Reading,
  objects: Complement,
  at: number,
): Body<number> {
  yield* ensure(at < words.items.length && objects !== "twoObjects", "no clause can follow");
  const complement = yield* embedded(words, at);
  const { kind } = complement;
  yield* ensure(
    objects === "nothing" || kind === "infinitive" || words.textAt(at) === "that",
    "it has an object",
  );
  const both = kind === "infinitive" && objects === "object";
  const label = kind === "infinitive" || kind === "gerund" ? "xcomp" : "ccomp";
  // Any verb may have an infinitive of purpose.
  const price = Math.min(costOf(reading, both ? "objectAndInfinitive" : kind), kind === "infinitive" ? 2 : 9);
  yield* link(words, label, head, complement.head, price);
  return complement.end;
});

type Embedded = Phrase & { readonly kind: Complement };

const embedded = tabled(function* (words: Words, at: number): Body<Embedded> {
  return yield* either(
    infinitive(words, at),
    gerund(words, at),
    thatClause(words, at),
    smallClause(words, at),
  );
}, "embedded clause");

const infinitive = nondet(function* (words: Words, at: number): Body<Embedded> {
  const to = isNegation(words.textAt(at)) ? at + 1 : at;
  yield* ensure(words.textAt(to) === "to", '"to" was expected');
  const phrase = yield* verbPhrase(words, to + 1, "base");
  yield* link(words, "aux", phrase.head, to);
  if (to > at) yield* link(words, "neg", phrase.head, at);
  return { ...phrase, kind: "infinitive" };
});

const gerund = nondet(function* (words: Words, at: number): Body<Embedded> {
  return { ...(yield* verbPhrase(words, at, "gerund")), kind: "gerund" };
});

/** "that the dog ran", "the dog ran". */
const thatClause = nondet(function* (words: Words, at: number): Body<Embedded> {
  const isMarked = words.textAt(at) === "that" && (yield* oneOf([true, false]));
  const phrase = yield* clause(words, isMarked ? at + 1 : at);
  yield* isMarked ? link(words, "mark", phrase.head, at) : cost(0.5);
  return { ...phrase, kind: "clause" };
});

/** "the dog run", "a bird flying". */
const smallClause = nondet(function* (words: Words, at: number): Body<Embedded> {
  const subject = yield* nounPhrase(words, at);
  const phrase = yield* verbPhrase(words, subject.end, yield* oneOf(["base", "gerund"] as const));
  yield* link(words, "nsubj", phrase.head, subject.head, 0.8);
  return { ...phrase, kind: "smallClause" };
});
