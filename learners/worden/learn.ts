import type { Limits } from "../../engine/limits.ts";
import { classOf, Lexicon } from "../../grammars/worden/lexicon.ts";
import type { Script } from "../../grammars/worden/script.ts";
import { Heard } from "../../grammars/worden/sounds.ts";
import { changed, spellingOf, type Word } from "../../grammars/worden/word.ts";
import type { Progress } from "../learner.ts";
import { onceAlone, standsAlone, unfinishedSenses } from "./alone.ts";
import { PrimaryLearner } from "./primary.ts";
import { type Inferred, inferredFrom } from "./secondary.ts";
import { viewOf } from "./view.ts";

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
  const view = viewOf(
    corpus.flatMap(({ meanings }) => meanings),
    prior,
  );
  const lines = corpus.map(({ words, meanings }) => ({
    heard: new Heard(words, unbroken),
    meanings: meanings.map(view.swapped),
  }));
  const seen = prior.map(view.observable);
  const learner = new PrimaryLearner(lines, { prior: seen, unbroken, limits, onProgress });
  learner.run();
  const { vocabulary, lessons, passes } = learner;
  const swapped = (word: Word): Word => changed(word, view.swapped);
  const learned = vocabulary.learned().map(swapped);
  const heard = [
    ...prior.map((word, index) => ({ ...word, uses: word.uses + vocabulary.usesOf(seen[index]) })),
    ...learned,
  ];
  const combined = new Set(
    lessons.flatMap(({ words = [] }) => (words.length > 1 ? words.map(spellingOf) : [])),
  );
  const alone = [...learned.filter(standsAlone), ...onceAlone(given)].filter(
    (word) => !combined.has(spellingOf(word)),
  );
  const unfinished = unfinishedSenses(alone, heard);
  // A lexeme that the prior has in full, as a written lexicon does, gets no new forms.
  const open = [...learned, ...given.filter(({ uses }) => uses === 0)].map((word) =>
    classOf(swapped(word).meaning),
  );
  const forms = inferredFrom([...heard, ...unfinished].map(swapped), new Set(open));
  const inferred = [
    ...unfinished.map((word) => ({ word, isUnlearned: false })),
    ...forms.map((form) => ({ ...form, word: swapped(form.word) })),
  ];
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
