// A fragment of English that covers the sentences of Worden's Appendix D. The paper's figures are lost, so the slots
// are ours. The counts are not from any corpus: they rank senses, and give `synthesize` its mix of sentences.
import type { Word } from "../word.ts";
import { readWord } from "../word-notation.ts";
import { auxiliaries } from "./auxiliaries.ts";
import {
  adverbs,
  conjunctions,
  determiners,
  prepositions,
  pronouns,
  questionWords,
  relatives,
} from "./closed.ts";
import { adjectiveSenses, names, nouns } from "./nouns.ts";
import { verbSenses } from "./verbs.ts";

/** The lines of the lexicon, by part of speech. */
export const englishLines = (): Record<string, string[]> => ({
  noun: nouns(),
  name: names(),
  pronoun: pronouns(),
  determiner: determiners(),
  adjective: adjectiveSenses(),
  verb: verbSenses(),
  auxiliary: auxiliaries(),
  preposition: prepositions(),
  adverb: adverbs(),
  conjunction: conjunctions(),
  "relative pronoun": relatives(),
  "question word": questionWords(),
});

export const englishWords = (): Word[] => Object.values(englishLines()).flat().map(readWord);
