// A theory to start from: an utterance is a noun and a verb, in an order that is to be learned.
// A theory only says what may be chosen. Every learner runs it unchanged. See docs/tutorial.md in the package.
import { assume, defineTheory, ensure, fracture, givenWords, link, meaningOf, oneOf } from "ambling";
import { type Body, type Meaning, type Unknown, unknown, valueOf } from "ambling";

// The unknowns are what a learner must find. `meaningOf(word)` is one too, and may be any meaning.
const order = unknown("order", undefined, ["noun-first", "verb-first"]);
const categoryOf = (word: string): Unknown<string> => unknown("category", word, ["N", "V"]);

/** Fails if the word already has another category or meaning. */
function* entry(word: string, category: "N" | "V", meaning: Meaning): Body<void> {
  yield* assume(categoryOf(word), category);
  yield* assume(meaningOf(word), meaning);
}

/** Puts a noun and a verb in the language's order, and also takes them out of it. */
function* ordered(words: readonly string[]): Body<string[]> {
  // `ambling why` reports this reason.
  yield* ensure(words.length === 2, "an utterance has two words");
  return (yield* valueOf(order)) === "noun-first" ? [words[0], words[1]] : [words[1], words[0]];
}

/** The noun means a part of the whole, such as ann, and the verb means the rest, such as SLEEP(?0). */
function* clause(noun: string, verb: string, meaning: Meaning): Body<void> {
  const { part, rest } = yield* fracture(meaning);
  yield* entry(noun, "N", part);
  yield* entry(verb, "V", rest);
}

export default defineTheory<Meaning>({
  name: "starter",
  parameters: [order],
  unknownsOf: (word) => [categoryOf(word), meaningOf(word)],

  // For `ambling learn`. Each yield* may choose or fail, and the engine tries every way through.
  *explain({ words, meanings }) {
    const [noun, verb] = yield* ordered(words);
    yield* clause(noun, verb, yield* oneOf(meanings));
  },

  // For `ambling parse` and `ambling generate`. Both are optional.
  *interpret(words) {
    const [noun, verb] = yield* ordered(words);
    const meaning = yield* link(yield* valueOf(meaningOf(verb)), yield* valueOf(meaningOf(noun)));
    yield* clause(noun, verb, meaning);
    return meaning;
  },
  *express(meaning) {
    const words = yield* givenWords();
    const [noun, verb] = [yield* oneOf(words), yield* oneOf(words)];
    yield* clause(noun, verb, meaning);
    return yield* ordered([noun, verb]);
  },
});
