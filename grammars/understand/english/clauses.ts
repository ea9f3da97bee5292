// Statements, questions and commands.
import { cost, either, ensure, oneOf } from "../../../engine/operators/choice.ts";
import { nondet } from "../../../engine/operators/procedure.ts";
import type { Body } from "../../../engine/program.ts";
import { tabled } from "../../../engine/tabling/tabled.ts";
import { isNegation, isRelative } from "./function-words.ts";
import { nounPhrase, prepositionalPhrase } from "./nouns.ts";
import { adjunct, afterVerb, agreeingWith, auxiliary, verb, verbPhrase } from "./verbs.ts";
import { conjunction, link, type Phrase, word, type Words } from "./words.ts";

type Mood = "statement" | "question" | "command";

/** The rest of the words, as one sentence or several. A phrase will do, as in the paper's "in house". */
export const text = tabled(function* (words: Words, at: number): Body<void> {
  const { end } = yield* either(sentence(words, at), phraseAlone(words, at));
  if (end === words.items.length) return;
  yield* ensure(words.items[end].afterStop, "the sentence has not ended");
  yield* text(words, end);
}, "text");

const phraseAlone = nondet(function* (words: Words, at: number): Body<Phrase> {
  const isNoun = yield* oneOf([false, true]);
  yield* ensure(words.isKnown(at), "an unknown word starts no phrase");
  yield* cost(isNoun ? 4.5 : 1);
  return yield* isNoun ? nounPhrase(words, at) : prepositionalPhrase(words, at);
});

const sentence = nondet(function* (words: Words, at: number): Body<Phrase> {
  return yield* joined(words, at, yield* oneOf(["statement", "question", "command"] as const));
});

export const clause = nondet(function* (words: Words, at: number): Body<Phrase> {
  return yield* joined(words, at, "statement");
});

/** One clause, and perhaps "and" or a comma and more. */
const joined = tabled(function* (words: Words, at: number, mood: Mood): Body<Phrase> {
  const first = yield* fronted(words, at, mood);
  if (yield* oneOf([true, false])) return first;
  const next = yield* conjunction(words, first.head, first.end);
  yield* ensure(next > first.end || words.pausesAt(next), "the clauses are not joined");
  const second = yield* joined(
    words,
    next,
    yield* oneOf(mood === "statement" ? [mood] : ([mood, "statement"] as const)),
  );
  yield* link(words, "conj", first.head, second.head, next > first.end ? 0.7 : 2);
  return { head: first.head, end: second.end };
}, "clause");

/** A clause, with what comes before its subject and the subordinate clauses after it. */
const fronted = tabled(function* (words: Words, at: number, mood: Mood): Body<Phrase> {
  yield* ensure(at < words.items.length, "a clause was expected");
  if (yield* oneOf([true, false])) {
    const { head, end } = yield* core(words, at, mood);
    return { head, end: yield* subordinates(words, head, end) };
  }
  const { head: dependent, end: next, label } = yield* either(subordinate(words, at), adjunct(words, at));
  const phrase = yield* fronted(words, next, mood);
  yield* link(words, label, phrase.head, dependent, words.items[next].afterPause ? 0.3 : 1);
  return phrase;
}, "clause with its adjuncts");

const subordinates = tabled(function* (words: Words, head: number, at: number): Body<number> {
  if (yield* oneOf([true, false])) return at;
  const phrase = yield* subordinate(words, at);
  yield* link(words, phrase.label, head, phrase.head);
  return yield* subordinates(words, head, phrase.end);
}, "subordinate clauses");

const subordinate = nondet(function* (words: Words, at: number): Body<Phrase & { label: string }> {
  yield* word(words, at, "subordinator");
  const phrase = yield* clause(words, at + 1);
  yield* link(words, "mark", phrase.head, at);
  return { ...phrase, label: "advcl" };
});

const core = nondet(function* (words: Words, at: number, mood: Mood): Body<Phrase> {
  if (mood === "question") return yield* question(words, at);
  if (mood === "command") {
    yield* ensure(words.isKnown(at) || words.mayBe(at + 1, "determiner"), "nothing shows a verb");
    yield* cost(1.5);
    return yield* verbPhrase(words, at, "base");
  }
  const subject = yield* nounPhrase(words, at);
  const phrase = yield* verbPhrase(words, subject.end, agreeingWith(subject.isPlural));
  yield* link(words, "nsubj", phrase.head, subject.head);
  return phrase;
});

/** "did the dog run", "why did it run", "what did the ball touch". */
const question = nondet(function* (words: Words, at: number): Body<Phrase> {
  if (yield* oneOf([true, false])) return yield* inverted(words, at);
  if (words.mayBe(at, "interrogative")) {
    yield* word(words, at, "interrogative");
    const asked = yield* inverted(words, at + 1);
    yield* link(words, "advmod", asked.head, at);
    return asked;
  }
  yield* ensure(["what", "which", "who", "whom", "whose"].includes(words.textAt(at)), "no question");
  const object = yield* nounPhrase(words, at);
  const phrase = yield* inverted(words, object.end);
  yield* link(words, "dobj", phrase.head, object.head, 1);
  return phrase;
});

const inverted = tabled(function* (words: Words, at: number): Body<Phrase> {
  yield* ensure(words.mayBe(at, "verb", "modal"), "an auxiliary was expected");
  const isNegated = isNegation(words.textAt(at + 1));
  const subject = yield* nounPhrase(words, at + (isNegated ? 2 : 1));
  const phrase = yield* either(
    afterAuxiliary(words, at, subject.end, subject.isPlural),
    afterBe(words, at, subject.end, subject.isPlural),
  );
  yield* link(words, "nsubj", phrase.head, subject.head);
  if (isNegated) yield* link(words, "neg", phrase.head, at + 1);
  return phrase;
}, "question");

const afterAuxiliary = nondet(function* (
  words: Words,
  first: number,
  at: number,
  isPlural: boolean,
): Body<Phrase> {
  const [label, wanted] = yield* auxiliary(words, first, agreeingWith(isPlural));
  const phrase = yield* verbPhrase(words, at, wanted);
  yield* link(words, label, phrase.head, first);
  return phrase;
});

const afterBe = nondet(function* (words: Words, head: number, at: number, isPlural: boolean): Body<Phrase> {
  const reading = yield* verb(words, head, agreeingWith(isPlural));
  yield* ensure(reading.lemma === "be", '"be" was expected');
  yield* cost(0.3);
  return { head, end: yield* afterVerb(words, head, words.items[head].readings.indexOf(reading), at) };
});

/** "that ran", "that the cat chased". */
export const relativeClause = nondet(function* (words: Words, at: number, isPlural: boolean): Body<Phrase> {
  yield* ensure(isRelative(words.textAt(at)), "a relative pronoun was expected");
  yield* word(words, at, "pronoun");
  const isSubject = yield* oneOf([true, false]);
  const phrase = yield* isSubject
    ? verbPhrase(words, at + 1, agreeingWith(isPlural))
    : core(words, at + 1, "statement");
  yield* link(words, isSubject ? "nsubj" : "dobj", phrase.head, at, isSubject ? 0.3 : 1);
  return phrase;
});
