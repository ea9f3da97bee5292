// Primary learning, from any number of known words down to none (Worden 1996, §3.9).
import type { Limits } from "../../engine/limits.ts";
import { firstSoundOf, type Word } from "../../grammars/worden/word.ts";
import type { Progress } from "../learner.ts";
import { Background } from "./evidence.ts";
import { type Lesson, lessonOf } from "./lesson.ts";
import { articleIn, markersIn } from "./markers.ts";
import { type Heeded, seedsIn, typeOfThings } from "./seeds.ts";
import { keyOf, Vocabulary } from "./vocabulary.ts";

export interface PrimaryOptions {
  readonly prior: readonly Word[];
  readonly unbroken: boolean;
  /** For each utterance. */
  readonly limits: Limits;
  readonly onProgress?: (progress: Progress) => void;
}

/** Bare meanings of verbs are a last resort, and a few are enough to give other words something to hang on. */
const verbsAtOnce = 8;

/** A spelling is thought over again when this share of its examples is new, and at last when any is. */
const freshShare = 0.05;

export class PrimaryLearner {
  readonly vocabulary: Vocabulary;
  readonly lessons: Lesson[] = [];
  passes = 0;
  private readonly lines: readonly Heeded[];
  private readonly options: PrimaryOptions;
  private readonly sentenceTypes: ReadonlySet<string>;
  /** For each utterance: the most unknown sounds that have been allowed for. */
  private readonly allowed: number[];
  /** The first sounds of the senses that have come since the last pass. */
  private arrived = new Set<string>();

  constructor(lines: readonly Heeded[], options: PrimaryOptions) {
    const seen = [
      ...lines.flatMap(({ meanings }) => meanings),
      ...options.prior.map(({ meaning }) => meaning),
    ];
    this.vocabulary = new Vocabulary(options.prior, new Background(seen), typeOfThings(lines));
    this.sentenceTypes = new Set(lines.flatMap(({ meanings }) => meanings.map(({ type }) => type)));
    this.lines = lines;
    this.options = options;
    this.allowed = lines.map(() => 0);
  }

  /** Takes the safest step that still teaches something, until none does. */
  run(): void {
    const steps = [
      () => this.revise(freshShare),
      () => this.sow(),
      () => this.takePairs(),
      () => this.takeIdle(),
    ];
    const settle = (): void => {
      do this.pass(1);
      while (steps.some((step) => step()));
    };
    settle();
    if ([this.vocabulary.forgetLesser(), this.part()].includes(true)) settle();
  }

  /** Takes a shared sound for a word of its own. The words that had it are learned again without it. */
  private part(): boolean {
    const markers = markersIn(this.vocabulary.senses());
    for (const { marker, sharers } of markers)
      if (this.vocabulary.sow(marker)) {
        this.arrived.add(keyOf(marker));
        this.vocabulary.forget(sharers);
      }
    return this.arrived.size > 0;
  }

  /** Allows a new word two sounds, as in "wanted to". */
  private takePairs(): boolean {
    this.pass(2);
    return this.revise(freshShare);
  }

  private takeIdle(): boolean {
    this.vocabulary.admitIdle();
    return this.revise(0);
  }

  private revise(share: number): boolean {
    const { arrived, hasChanged } = this.vocabulary.revise(share);
    for (const word of arrived) this.arrived.add(firstSoundOf(word));
    return hasChanged;
  }

  /** Takes bare meanings from the utterances that nothing has been made of: of things, or else an article or a few simple events. */
  private sow(): boolean {
    const barren = this.lines.filter(
      (_, line) => this.lessons[line].examples.length === 0 && !this.lessons[line].words,
    );
    const seeds = seedsIn(barren);
    const take = (some: readonly { word: Word }[], most: number): boolean => {
      for (const { word } of some)
        if (this.arrived.size < most && this.vocabulary.sow(word)) this.arrived.add(keyOf(word));
      return this.arrived.size > 0;
    };
    const { thing } = this.vocabulary;
    const things = seeds.filter(({ word, valency }) => word.meaning.type === thing && valency === 0);
    const events = seeds.filter(
      ({ word: { meaning }, valency }) =>
        meaning.type !== thing && valency <= 1 && this.sentenceTypes.has(meaning.type),
    );
    const naming = new Set(seeds.map(({ word }) => keyOf(word)));
    return take(things, Infinity) || take(this.articlesIn(barren, naming), 1) || take(events, verbsAtOnce);
  }

  /** One is looked for only while no known word takes a phrase. */
  private articlesIn(lines: readonly Heeded[], naming: ReadonlySet<string>): { word: Word }[] {
    const { words, isUnbroken } = this.vocabulary.lexicon(this.options.unbroken);
    if (isUnbroken || words.some(({ meaning }) => meaning.hasMarks)) return [];
    const nouns = words.filter(({ meaning }) => meaning.type === this.vocabulary.thing);
    const word = articleIn(lines, nouns, naming);
    return word ? [{ word }] : [];
  }

  /** Goes over the utterances that may now teach something else. */
  private pass(unknown: number): void {
    const {
      vocabulary,
      options: { unbroken, limits, onProgress },
    } = this;
    const lexicon = vocabulary.lexicon(unbroken);
    const standing = new Set(lexicon.words);
    const familiarity = vocabulary.familiarity(lexicon.words, keyOf);
    const familiarityOf = (sound: string): number => familiarity.get(sound) ?? 0;
    const stage = `pass ${++this.passes}`;
    for (const [line, heeded] of this.lines.entries()) {
      if (!this.isStale(line, unknown, standing)) continue;
      onProgress?.({ stage, done: line, total: this.lines.length });
      this.allowed[line] = Math.max(unknown, this.allowed[line]);
      const lesson = lessonOf(heeded, { lexicon, unknown: this.allowed[line], limits, familiarityOf });
      vocabulary.file(line, this.lessons[line], lesson);
      this.lessons[line] = lesson;
    }
    this.arrived = new Set();
  }

  private isStale(line: number, unknown: number, standing: ReadonlySet<Word>): boolean {
    if (this.allowed[line] === 0) return true;
    const [{ heard }, { words, examples, isSkipped }] = [this.lines[line], this.lessons[line]];
    if (isSkipped) return false;
    if (
      words
        ? words.some((word) => !standing.has(word))
        : examples.length === 0 && this.allowed[line] < unknown
    )
      return true;
    // A word for each sound is as fine as an analysis can be.
    if (words?.length === heard.length) return false;
    return heard.units.some((_, at) => heard.stretchesAt(at).some((sound) => this.arrived.has(sound)));
  }
}
