import { OrderedMap } from "immutable";
import { InputError } from "../engine/errors.ts";
import { lazyShuffle, type Random, seeded, shuffled } from "../engine/random.ts";
import type { Observation } from "../engine/theory.ts";
import type { Model } from "../engine/unknowns/model.ts";
import { davra } from "../grammars/davra/davra.ts";
import { constant, type Meaning, none, term, variable } from "../grammars/meanings/meaning.ts";
import type { Side } from "../grammars/span.ts";
import { wordMaker } from "./word-maker.ts";

export interface LanguageOptions {
  /** The number of words in the language, from 8. Default: 50. */
  readonly vocabulary?: number;
  /** Default: 200. */
  readonly utterances?: number;
  /** Meanings for each utterance, of which one is true. Default: 3. */
  readonly candidates?: number;
  /** Word order. Default: "initial" for both, as in English. */
  readonly head?: Side;
  readonly spec?: Side;
  /** The chance that a line's true meaning is not among its candidates. Default: 0. */
  readonly noise?: number;
  /** The share of the nouns and verbs that sound like another noun or verb. Default: 0. */
  readonly homonymy?: number;
  /** Default: 0. */
  readonly seed?: number;
}

export interface SyntheticObservation extends Observation<Meaning> {
  readonly gold: Meaning;
}

export interface Language {
  /** The true model, for Davra, with one sense of each word. A short corpus may not use all of its words. */
  readonly model: Model;
  /** Each word with each of its meanings. */
  readonly lexicon: readonly { readonly word: string; readonly meaning: Meaning }[];
  /** The same observations at each iteration, made as they are read. */
  readonly corpus: Iterable<SyntheticObservation>;
}

/** What a verb takes besides its subject. */
type Complement = "NP" | "PP" | "IP";

const frames: readonly (readonly Complement[])[] = [
  [],
  ["NP"],
  ["PP"],
  ["NP"],
  [],
  ["NP", "PP"],
  ["NP"],
  ["PP", "PP"],
  ["NP", "NP"],
  ["IP"],
];

interface Entry {
  word: string;
  readonly category: string;
  readonly meaning: Meaning;
  readonly frame: readonly Complement[];
}

type Lexicon = Record<"nouns" | "verbs" | "adpositions" | "determiners", readonly Entry[]>;

interface Phrase {
  readonly words: readonly string[];
  readonly meaning: Meaning;
}

const ranges = {
  vocabulary: [8, 1e6],
  utterances: [1, 1e6],
  candidates: [1, 1000],
  clutter: [0, 100],
} as const;

export function checkRanges(sizes: Partial<Record<keyof typeof ranges, number>>): void {
  for (const [name, value] of Object.entries(sizes)) {
    const [least, most] = ranges[name as keyof typeof ranges];
    if (!Number.isInteger(value) || value < least || value > most)
      throw new InputError(`${name} must be a whole number from ${least} to ${most.toLocaleString("en")}`);
  }
}

/** Makes an artificial language that Davra's theory describes, and a corpus of it. */
export function synthesize(options: LanguageOptions = {}): Language {
  const {
    vocabulary = 50,
    utterances = 200,
    candidates = 3,
    head = "initial",
    spec = "initial",
    noise = 0,
    homonymy = 0,
    seed = 0,
  } = options;
  checkRanges({ vocabulary, utterances, candidates });
  for (const [name, value] of Object.entries({ noise, homonymy }))
    if (!(value >= 0 && value <= 1)) throw new InputError(`${name} must be a number from 0 to 1`);
  const lexicon = lexiconOf(vocabulary, homonymy, seeded(seed));
  const entries = Object.values(lexicon).flat();
  const values = [head, spec, ...entries.flatMap(({ category, meaning }) => [category, meaning])];
  const unknowns = [...davra.parameters, ...entries.flatMap(({ word }) => davra.unknownsOf(word))];
  return {
    model: OrderedMap(unknowns.map((unknown, index) => [unknown, values[index]])),
    lexicon: entries.map(({ word, meaning }) => ({ word, meaning })),
    corpus: {
      *[Symbol.iterator]() {
        const speaker = new Speaker(lexicon, head, spec, seeded(seed + 1));
        for (let made = 0; made < utterances; made++) yield speaker.observation(candidates, noise);
      },
    },
  };
}

function lexiconOf(vocabulary: number, homonymy: number, random: Random): Lexicon {
  const newWord = wordMaker(vocabulary, random);
  const entries = (count: number, category: string, meaningOf: (index: number) => Meaning): Entry[] =>
    Array.from({ length: count }, (_, index) => ({
      word: newWord(),
      category,
      meaning: meaningOf(index),
      frame: frames[index % frames.length],
    }));
  const verbMeaning = (index: number): Meaning =>
    term(
      `EVENT${index + 1}`,
      variable(0),
      ...frames[index % frames.length].map((_, place) => variable(place + 1)),
    );
  const determiners = Math.ceil(Math.sqrt(vocabulary) / 6);
  const adpositions = Math.ceil(Math.sqrt(vocabulary) / 2);
  const verbs = Math.ceil(vocabulary * 0.3);
  const lexicon = {
    nouns: entries(vocabulary - determiners - adpositions - verbs, "N", (index) =>
      constant(`thing${index + 1}`),
    ),
    verbs: entries(verbs, "V", verbMeaning),
    adpositions: entries(adpositions, "P", (index) => term(`PLACE${index + 1}`, variable(0))),
    determiners: entries(determiners, "NSPEC", () => none),
  };
  const open = [...lexicon.nouns, ...lexicon.verbs];
  const pick = lazyShuffle(open.length, random);
  for (let pair = 0; pair < Math.floor((homonymy * open.length) / 2); pair++) {
    const { word } = open[pick(2 * pair)];
    open[pick(2 * pair + 1)].word = word;
  }
  return lexicon;
}

/** Says random sentences. Within each class of words, frequency follows Zipf's law. */
class Speaker {
  private readonly lexicon: Lexicon;
  private readonly head: Side;
  private readonly spec: Side;
  private readonly random: Random;

  constructor(lexicon: Lexicon, head: Side, spec: Side, random: Random) {
    this.lexicon = lexicon;
    this.head = head;
    this.spec = spec;
    this.random = random;
  }

  /** The wrong candidates are other events among the things that the utterance names, and two bystanders. */
  observation(candidates: number, noise: number): SyntheticObservation {
    const scene: Entry[] = [];
    const anyNoun = (): Entry => scene[scene.push(this.pick(this.lexicon.nouns)) - 1];
    const { words, meaning: gold } = this.sentence(anyNoun);
    anyNoun();
    anyNoun();
    const found = new Set([gold]);
    const missing = noise > 0 && this.random.fraction() < noise ? 1 : 0;
    for (let tries = 0; found.size < candidates + missing; tries++) {
      if (tries > 200 * candidates)
        throw new InputError(`the vocabulary is too small for ${candidates} different candidates`);
      found.add(
        this.sentence(tries > 10 * candidates ? anyNoun : () => scene[this.random.below(scene.length)])
          .meaning,
      );
    }
    return { words, meanings: shuffled([...found].slice(missing), this.random), gold };
  }

  private pick(entries: readonly Entry[]): Entry {
    return entries[Math.floor((entries.length + 1) ** this.random.fraction()) - 1];
  }

  private sentence(noun: () => Entry, embedded = false): Phrase {
    let verb = this.pick(this.lexicon.verbs);
    while (embedded && verb.frame.includes("IP")) verb = this.pick(this.lexicon.verbs);
    const subject = this.nounPhrase(noun());
    const complements = verb.frame.map((kind) =>
      kind === "NP"
        ? this.nounPhrase(noun())
        : kind === "PP"
          ? this.adpositionPhrase(noun())
          : this.sentence(noun, true),
    );
    const predicate = complements.reduce<readonly string[]>(
      (inner, { words }) => ordered(this.head, inner, words),
      [verb.word],
    );
    return {
      words: ordered(this.spec, subject.words, predicate),
      meaning: term(verb.meaning.name, subject.meaning, ...complements.map(({ meaning }) => meaning)),
    };
  }

  private nounPhrase({ word, meaning }: Entry): Phrase {
    const determiner = this.random.below(3) === 0 ? [this.pick(this.lexicon.determiners).word] : [];
    return { words: ordered(this.spec, determiner, [word]), meaning };
  }

  private adpositionPhrase(noun: Entry): Phrase {
    const [{ word, meaning }, object] = [this.pick(this.lexicon.adpositions), this.nounPhrase(noun)];
    return { words: ordered(this.head, [word], object.words), meaning: term(meaning.name, object.meaning) };
  }
}

function ordered(side: Side, placed: readonly string[], others: readonly string[]): string[] {
  return side === "initial" ? [...placed, ...others] : [...others, ...placed];
}
