import type { Limits } from "../../engine/limits.ts";
import { Lexicon } from "../../grammars/worden/lexicon.ts";
import type { Script } from "../../grammars/worden/script.ts";
import { Heard } from "../../grammars/worden/sounds.ts";
import type { Word } from "../../grammars/worden/word.ts";
import type { Progress } from "../learner.ts";
import { PrimaryLearner } from "./primary.ts";
import { type Inferred, inferredFrom } from "./secondary.ts";

export interface LearnWordsOptions {
  /** Words that are known. They are kept, but for forms that were only inferred. */
  readonly prior?: readonly Word[];
  /** With true, utterances are heard as streams of letters, and the learner has to find the words in them. */
  readonly unbroken?: boolean;
  /** For each utterance. Default: 1,000,000 steps. */
  readonly limits?: Limits;
  readonly onProgress?: (progress: Progress) => void;
}

export interface LearnedWords {
  /** The prior, the new words, and the inferred forms that stand. */
  readonly lexicon: Lexicon;
  readonly learned: readonly Word[];
  readonly inferred: readonly Inferred[];
  /** By index: the utterances that no words account for, and those at which a limit was reached. */
  readonly unexplained: readonly number[];
  readonly skipped: readonly number[];
  readonly passes: number;
}

/** Learns word m-scripts from utterances, each with some things that it may mean (Worden 1996, §3). */
export function learnWords(
  corpus: readonly { readonly words: readonly string[]; readonly meanings: readonly Script[] }[],
  { prior: given = [], unbroken = false, limits = { steps: 1_000_000 }, onProgress }: LearnWordsOptions = {},
): LearnedWords {
  const prior = given.filter(({ uses }) => uses > 0);
  const lines = corpus.map(({ words, meanings }) => ({ heard: new Heard(words, unbroken), meanings }));
  const learner = new PrimaryLearner(lines, { prior, unbroken, limits, onProgress });
  learner.run();
  const { vocabulary, lessons, passes } = learner;
  const learned = vocabulary.learned();
  const heard = [
    ...prior.map((word) => ({ ...word, uses: word.uses + vocabulary.usesOf(word) })),
    ...learned,
  ];
  // A lexeme that the prior has in full, as a written lexicon does, gets no new forms.
  const open = [...learned, ...given.filter(({ uses }) => uses === 0)];
  const inferred = inferredFrom(heard, new Set(open.map(({ meaning }) => meaning.slots.get("is"))));
  const standing = inferred.flatMap(({ word, isUnlearned }) => (isUnlearned ? [] : word));
  const linesThat = (passes: (lesson: (typeof lessons)[number]) => boolean): number[] =>
    [...lessons.keys()].filter((line) => passes(lessons[line]));
  return {
    lexicon: new Lexicon([...heard, ...standing], { unbroken }),
    learned,
    inferred,
    unexplained: linesThat(({ words, isSkipped }) => words === undefined && !isSkipped),
    skipped: linesThat(({ isSkipped = false }) => isSkipped),
    passes,
  };
}
