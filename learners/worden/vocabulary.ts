// The words that a learner believes in, and the examples that they rest on.
import { classOf, Lexicon } from "../../grammars/worden/lexicon.ts";
import { nodesOf, Script } from "../../grammars/worden/script.ts";
import { unmarked } from "../../grammars/worden/trumps.ts";
import { argumentsOf, firstSoundOf, hostOf, isSound, type Word } from "../../grammars/worden/word.ts";
import { printWord } from "../../grammars/worden/word-notation.ts";
import type { Background } from "./evidence.ts";
import type { Example } from "./example.ts";
import { type Knowledge, Sample } from "./groups.ts";
import { type Induced, sensesIn } from "./induce.ts";
import type { Lesson } from "./lesson.ts";
import { Restrictions } from "./restrictions.ts";
import { shapeOf } from "./shapes.ts";

export const keyOf = ({ parts }: Example): string => parts.filter(isSound).join(" ");

/** All that is kept for one spelling. */
class Entry {
  /** By the utterance that gave them. */
  readonly samples = new Map<number, Sample[]>();
  /** How many of those have come or gone since its senses were made. */
  news = 0;
  /**
   * Its senses by their text. While learning goes on, a sense takes any phrase of the right kind, since the first
   * words to be known are no fair sample.
   */
  senses = new Map<string, Induced>();
  /** Bare meanings, taken on association alone. */
  seeds: readonly Word[] = [];
  /** How often each sense has been given up. */
  readonly dropped = new Map<string, number>();
}

const supersedes = (word: Word, seed: Word): boolean =>
  argumentsOf(word).length === argumentsOf(seed).length &&
  word.meaning.slots.get("is") === seed.meaning.slots.get("is");

/** Whether a word only hands on a phrase as it is, as "that" does a clause. */
function isIdle(word: Word): boolean {
  const [host = new Script(word.meaning.type)] = argumentsOf(word);
  return argumentsOf(word).length <= 1 && unmarked(word.meaning).equals(unmarked(host));
}

const classesIn = (meaning: Script): string[] => nodesOf(meaning).flatMap((node) => classOf(node) ?? []);

/** Whether a sense names a class of which most of its examples show only subclasses. */
function isVague({ word, examples }: Induced): boolean {
  const showing = (kind: string): Example[] =>
    examples.filter(({ meaning }) => classesIn(meaning).includes(kind));
  return classesIn(word.meaning).some((kind) => showing(kind).length < examples.length / 2);
}

/** A vague sense needs this share of the uses of its sound. */
const vagueShare = 0.1;

/** A sense stays while so many utterances need it, even if they are too entangled to serve as its examples. */
const leastUses = 3;

/** A sense that has come back so often stays, so that two words cannot go on undoing one another. */
const mostReturns = 2;

export class Vocabulary {
  /** The type of the nodes that nouns name. */
  readonly thing: string | undefined;
  private readonly prior: ReadonlySet<Word>;
  private readonly priorKeys: ReadonlySet<string>;
  private readonly entries = new Map<string, Entry>();
  private readonly uses = new Map<Word, number>();
  private readonly spoken = new Set<string>();
  private readonly knowledge: Knowledge;
  private readonly restrictions: Restrictions;
  private admitsIdle = false;

  constructor(prior: readonly Word[], background: Background, thing: string | undefined) {
    this.thing = thing;
    const isSpoken = (type: string, name: string): boolean => this.spoken.has(`${type} ${name}`);
    const admits = (word: Word, isCommonest: boolean): boolean =>
      !isIdle(word) || (this.admitsIdle && isCommonest && argumentsOf(word).length > 0);
    this.prior = new Set(prior);
    this.priorKeys = new Set(prior.map(keyOf));
    this.knowledge = { background, isSpoken, admits };
    this.restrictions = new Restrictions(prior, background);
    for (const word of prior) this.noteSpoken(word);
  }

  usesOf(word: Word): number {
    return this.uses.get(word) ?? 0;
  }

  /** How often some words have been of use, added up under their keys. */
  familiarity(words: readonly Word[], keyOf: (word: Word) => string): Map<string, number> {
    const counts = new Map<string, number>();
    for (const word of words)
      counts.set(keyOf(word), (counts.get(keyOf(word)) ?? 0) + this.usesOf(word) + word.uses - 1);
    return counts;
  }

  /** Those that rest on examples. */
  senses(): Word[] {
    return [...this.entries.values()].flatMap(wordsOf);
  }

  lexicon(unbroken: boolean): Lexicon {
    const learned = [...this.entries.values()].flatMap((entry) => [
      ...wordsOf(entry),
      ...standingSeeds(entry),
    ]);
    return new Lexicon([...this.prior, ...learned], { unbroken });
  }

  /** The new words. A bare meaning stays if it has been of use, or if it is a thing that has no other name, nor its sound a sense. */
  learned(): Word[] {
    const words = [...this.prior, ...this.senses()];
    const [sounds, kinds] = [
      words.flatMap(({ parts }) => parts.filter(isSound)),
      words.map(({ meaning }) => meaning.slots.get("is")),
    ].map((keys) => new Set(keys));
    const isKept = (seed: Word): boolean =>
      this.usesOf(seed) >= leastUses ||
      (seed.meaning.type === this.thing &&
        !sounds.has(keyOf(seed)) &&
        !kinds.has(seed.meaning.slots.get("is")));
    const familiarity = this.familiarity(words, firstSoundOf);
    // Scenes that are misjudged keep only the wider classes of what was said.
    const isMisjudged = (sense: Induced): boolean =>
      this.usesOf(sense.word) < vagueShare * familiarity.get(firstSoundOf(sense.word))! && isVague(sense);
    return [...this.entries.values()].flatMap((entry) => {
      const senses = [...entry.senses.values()]
        .filter((sense) => !isMisjudged(sense))
        .map(({ word, examples }) => ({
          ...this.restrictions.believed(word, examples),
          uses: this.usesOf(word),
        }));
      const seeds = standingSeeds(entry)
        .filter(isKept)
        .map((seed) => ({ ...seed, uses: Math.max(1, this.usesOf(seed)) }));
      return [...senses.filter(({ uses }) => uses >= leastUses), ...seeds];
    });
  }

  /** From now on a word's commonest sense may do nothing. Until all else is known, that would be too easy a way to explain any. */
  admitIdle(): void {
    if (!this.admitsIdle) for (const entry of this.entries.values()) entry.news++;
    this.admitsIdle = true;
  }

  /**
   * Forgets the lesser senses that hang on another phrase. Some only did the work of neighbours that were not yet known.
   * The others are learned again. False if there are none.
   */
  forgetLesser(): boolean {
    const lesser = [...this.entries.values()].map(wordsOf).flatMap((words) => {
      const most = Math.max(...words.map((word) => this.usesOf(word)));
      return words.filter((word) => hostOf(word) && this.usesOf(word) < most / 2);
    });
    this.forget(lesser);
    return lesser.length > 0;
  }

  forget(words: readonly Word[]): void {
    for (const word of words) this.entryFor(keyOf(word)).senses.delete(printWord(word));
  }

  /** Takes a bare meaning, unless it has one like it. */
  sow(seed: Word): boolean {
    const entry = this.entryFor(keyOf(seed));
    const rivals = [
      ...entry.seeds,
      ...wordsOf(entry),
      ...[...this.prior].filter((word) => word.parts[0] === seed.parts[0]),
    ];
    if (rivals.some((word) => supersedes(word, seed))) return false;
    entry.seeds = [...entry.seeds, seed];
    this.noteSpoken(seed);
    return true;
  }

  /** Puts what an utterance now teaches in the place of what it taught before. */
  file(line: number, old: Lesson | undefined, lesson: Lesson): void {
    for (const word of old?.words ?? []) this.uses.set(word, this.usesOf(word) - 1);
    for (const word of lesson.words ?? []) this.uses.set(word, this.usesOf(word) + 1);
    const given = new Set(lesson.words?.filter((word) => this.prior.has(word)).map(keyOf));
    const examples = lesson.examples.filter((example) => !given.has(keyOf(example)));
    for (const key of new Set([...(old?.examples ?? []), ...examples].map(keyOf))) {
      const entry = this.entryFor(key);
      const samples = examples
        .filter((example) => keyOf(example) === key)
        .map((example) => new Sample(example, line));
      const summary = (some: readonly Sample[] = []): string =>
        some.map(({ shape, features }) => `${shape} ${features.size}`).join();
      if (summary(entry.samples.get(line)) !== summary(samples) || (old?.words && !lesson.words))
        entry.news++;
      if (samples.length > 0) entry.samples.set(line, samples);
      else entry.samples.delete(line);
    }
  }

  /** Makes anew the senses of each spelling whose examples have changed by some `share`. Gives the senses that are new. */
  revise(share: number): { arrived: Word[]; hasChanged: boolean } {
    const arrived: Word[] = [];
    let hasChanged = false;
    for (const [key, entry] of this.entries) {
      if (entry.news <= share * entry.samples.size) continue;
      const old = entry.senses;
      entry.senses = this.sensesOf(key, entry);
      entry.news = 0;
      for (const [text, { word }] of entry.senses) if (!old.has(text)) arrived.push(word);
      for (const text of old.keys())
        if (!entry.senses.has(text)) entry.dropped.set(text, (entry.dropped.get(text) ?? 0) + 1);
      hasChanged ||= old.size !== entry.senses.size;
    }
    for (const word of arrived) this.noteSpoken(word);
    return { arrived, hasChanged: hasChanged || arrived.length > 0 };
  }

  private sensesOf(key: string, { samples, senses: old, dropped }: Entry): Entry["senses"] {
    const senses: Entry["senses"] = new Map();
    const inOrder = [...samples].sort(([a], [b]) => a - b).flatMap(([, some]) => some);
    for (const { word, examples } of sensesIn(inOrder, this.knowledge, !this.priorKeys.has(key))) {
      const text = printWord(word);
      if (!senses.has(text)) senses.set(text, { word: old.get(text)?.word ?? word, examples });
    }
    const kindOf = (word: Word): string => `${shapeOf(word)} ${word.meaning.slots.get("is")}`;
    const kinds = new Set(Array.from(senses.values(), ({ word }) => kindOf(word)));
    for (const [text, sense] of old) {
      const isNeeded = this.usesOf(sense.word) >= leastUses && !kinds.has(kindOf(sense.word));
      if (!senses.has(text) && (isNeeded || (dropped.get(text) ?? 0) >= mostReturns)) senses.set(text, sense);
    }
    return senses;
  }

  private entryFor(key: string): Entry {
    if (!this.entries.has(key)) this.entries.set(key, new Entry());
    return this.entries.get(key)!;
  }

  private noteSpoken({ meaning }: Word): void {
    for (const name of meaning.slots.keys()) this.spoken.add(`${meaning.type} ${name}`);
  }
}

const wordsOf = ({ senses }: Entry): Word[] => Array.from(senses.values(), ({ word }) => word);

const standingSeeds = (entry: Entry): Word[] =>
  entry.seeds.filter((seed) => !wordsOf(entry).some((word) => supersedes(word, seed)));
