// Appendix D's experiment: a word is taken out of a lexicon, and learned back from a few noisy examples.
import { type StreamLine, streamOf, taken } from "../../corpus/worden/stream.ts";
import { same } from "../../grammars/worden/algebra.ts";
import { Lexicon } from "../../grammars/worden/lexicon.ts";
import { understand } from "../../grammars/worden/understand.ts";
import { firstSoundOf, type Word } from "../../grammars/worden/word.ts";
import { printCore } from "../../grammars/worden/word-notation.ts";
import { learnWords } from "../../learners/worden/learn.ts";

export interface Trial {
  readonly learned: readonly Word[];
  /** Whether one sense was learned, with just the links and the meaning of the true one. */
  readonly isSame: boolean;
  /** Whether it then gives the right meaning, among others if they are ambiguous, to each of some new sentences. */
  readonly isOfUse: boolean;
}

const [examples, newSentences] = [6, 5];

/** Every sense that begins with the same sound is taken out too. */
export function learnBack(lexicon: Lexicon, sense: Word, seed: number): Trial {
  const sound = firstSoundOf(sense);
  const prior = lexicon.words.filter((word) => firstSoundOf(word) !== sound);
  const stream = streamOf(lexicon, { seed, using: [sense] });
  const linesWithItOnce = (count: number): StreamLine[] =>
    taken(stream, count, ({ words }) => words.indexOf(sound) === words.lastIndexOf(sound));
  const { learned } = learnWords(linesWithItOnce(examples), { prior });
  const mended = new Lexicon([...prior, ...learned]);
  return {
    learned,
    isSame: learned.length === 1 && printCore(learned[0]) === printCore(sense),
    isOfUse: linesWithItOnce(newSentences).every(({ words, gold }) =>
      understand(mended, words).readings.some(({ meaning }) => same(meaning, gold)),
    ),
  };
}
