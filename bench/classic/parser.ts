// Every parse, top-down, of "the man saw a dog" followed by `size` prepositional phrases.
import { type Body, either, ensure, nondet, oneOf } from "ambling";

interface Phrase {
  head: string;
  dependents: Phrase[];
}
/** What was read, and the position after it. */
type Parsed<T> = [T, number];

const lexicon: Record<string, string> = {
  the: "determiner",
  a: "determiner",
  man: "noun",
  dog: "noun",
  park: "noun",
  saw: "verb",
  in: "preposition",
};

const word = nondet(function* (category: string, words: string[], at: number): Body<Parsed<string>> {
  yield* ensure(at < words.length && lexicon[words[at]] === category);
  return [words[at], at + 1];
});

const nounPhrase = nondet(function* (words: string[], at: number): Body<Parsed<Phrase>> {
  const [, afterDeterminer] = yield* word("determiner", words, at);
  const [head, afterNoun] = yield* word("noun", words, afterDeterminer);
  const [dependents, end] = yield* modifiers(words, afterNoun);
  return [{ head, dependents }, end];
});

const modifiers = nondet(function* (words: string[], at: number): Body<Parsed<Phrase[]>> {
  const none: Parsed<Phrase[]> = [[], at];
  return yield* either(oneOf([none]), someModifiers(words, at));
});

const someModifiers = nondet(function* (words: string[], at: number): Body<Parsed<Phrase[]>> {
  const [head, afterPreposition] = yield* word("preposition", words, at);
  const [object, afterObject] = yield* nounPhrase(words, afterPreposition);
  const [others, end] = yield* modifiers(words, afterObject);
  return [[{ head, dependents: [object] }, ...others], end];
});

export const solve = nondet(function* (size: number): Body<Phrase> {
  const words = `the man saw a dog${" in the park".repeat(size)}`.split(" ");
  const [subject, afterSubject] = yield* nounPhrase(words, 0);
  const [head, afterVerb] = yield* word("verb", words, afterSubject);
  const [object, afterObject] = yield* nounPhrase(words, afterVerb);
  const [others, end] = yield* modifiers(words, afterObject);
  yield* ensure(end === words.length);
  return { head, dependents: [subject, object, ...others] };
});

/** How many phrases modify the object, and how many the verb. */
export const numbers = ({ dependents: [, object, ...others] }: Phrase): number[] => [
  object.dependents.length,
  others.length,
];
