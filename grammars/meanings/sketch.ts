import { interned } from "../../engine/structure.ts";
import type { Span } from "../span.ts";
import { constant, type Meaning, none, term, variable } from "./meaning.ts";

/** What a phrase is to mean. */
export type Sense = Meaning | Sketch;

/** A sense divided between a complement, which gets `part`, and a head, which gets `rest`. */
export interface Division {
  readonly part: Sense;
  readonly rest: Sense;
}

/**
 * A meaning that is still to be found, other than ⊥. All that is known of it is how many variables it has, which is
 * all that linking asks. So rules that fracture a meaning parse when they are given a sketch in its place.
 */
export class Sketch {
  readonly variables: number;
  /** For each place in the utterance, over the words before it: variables, words with content, and words with no entry. */
  private readonly sums: readonly (readonly number[])[];
  private readonly ground: Sketch;
  private halves: Division | undefined = undefined;

  private constructor(variables: number, sums: Sketch["sums"], ground?: Sketch) {
    this.variables = variables;
    this.sums = sums;
    this.ground = ground ?? this;
  }

  /** The meaning of an utterance, given what the model says that each of its words means. */
  static of(entries: readonly (Meaning | undefined)[]): Sketch {
    const sums = [[0, 0, 0]];
    for (const entry of entries) {
      const [variables, contentful, unset] = sums.at(-1)!;
      if (entry === undefined) sums.push([variables, contentful, unset + 1]);
      else sums.push([variables + entry.variables, contentful + Number(entry !== none), unset]);
    }
    return new Sketch(0, sums);
  }

  get [interned](): true {
    return true;
  }

  /** The one way to fracture it: a complement has no variables, and leaves its head one more. */
  get fracture(): Division {
    return (this.halves ??= {
      part: this.ground,
      rest: new Sketch(this.variables + 1, this.sums, this.ground),
    });
  }

  /** Each word with content but the head fills one variable. A word with no entry may fill one, or bring any number. */
  suits({ start, length }: Span): boolean {
    const [before, after] = [this.sums[start], this.sums[start + length]];
    const [contentful, unset] = [after[1] - before[1], after[2] - before[2]];
    const left = after[0] - before[0] - (contentful - 1);
    return unset > 0 ? this.variables >= left - unset : contentful > 0 && this.variables === left;
  }

  /** What a word with no entry means here: `<word>`, applied to the variables. */
  standIn(word: string): Meaning {
    const places = Array.from({ length: this.variables }, (_, index) => variable(index));
    return places.length === 0 ? constant(`<${word}>`) : term(`<${word}>`, ...places);
  }

  toString(): string {
    return this.variables === 0 ? "a whole meaning" : `a meaning with ${this.variables} open`;
  }
}
