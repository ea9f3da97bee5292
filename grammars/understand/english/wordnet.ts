// What the lexicon needs of WordNet, which is passed to it as a function.
import type { OpenCategory } from "./function-words.ts";

export interface Sense {
  readonly category: OpenCategory;
  /** How often it occurs in WordNet's tagged texts. */
  readonly count: number;
  /** Reads the rest, which few senses need. */
  synset(): Synset;
}

export interface Synset {
  /** Its hypernyms from the top down, and then itself, each by its first word. A namesake has a number, as `move.2` has. */
  classes(): readonly string[];
  /** Whether it is one person or place, and not a kind. */
  readonly isInstance: boolean;
  /** The numbers of a verb's sentence frames. */
  readonly frames: readonly number[];
}

export type Form = "base" | "plural" | "third" | "past" | "participle" | "gerund" | "compared";

export interface Inflection {
  readonly lemma: string;
  readonly category: OpenCategory;
  readonly form: Form;
}

export interface WordNetEntry {
  /** Those of each category are in WordNet's order. */
  readonly senses: readonly Sense[];
  /** What it is an irregular form of. */
  readonly irregular: readonly Inflection[];
}

/** Looks up a word in lower case. */
export type WordNet = (word: string) => WordNetEntry;
