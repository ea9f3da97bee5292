import { oneOf } from "../engine/operators/choice.ts";
import type { Program } from "../engine/program.ts";
import { inspect, interned } from "../engine/structure.ts";

/** Which end of a phrase something stands at. */
export type Side = "initial" | "final";

export const sides: readonly Side[] = ["initial", "final"];

/** Two spans that make up a third: the one at a given side, and the other. */
export type Halves = readonly [Span, Span];

/** The fewest and the most words that something covers. */
export interface Lengths {
  readonly shortest: number;
  readonly longest: number;
}

export const oneWord: Lengths = { shortest: 1, longest: 1 };
export const someWords: Lengths = { shortest: 1, longest: Infinity };
export const anyWords: Lengths = { shortest: 0, longest: Infinity };

/** A stretch of an utterance. The spans of one utterance are interned, so a table compares them at once. */
export class Span {
  readonly words: readonly string[];
  readonly length: number;
  /** Where it starts in the utterance, from 0. */
  readonly start: number;
  private readonly family: Map<number, Span>;
  private readonly halved: Partial<Record<Side, readonly Halves[]>> = {
    initial: undefined,
    final: undefined,
  };

  protected constructor(
    words: readonly string[],
    start: number,
    family: Map<number, Span>,
    length: number = words.length,
  ) {
    this.words = words;
    this.length = length;
    this.start = start;
    this.family = family;
  }

  get [interned](): true {
    return true;
  }

  /** The whole of an utterance. */
  static of(words: readonly string[]): Span {
    return new Span(words, 0, new Map());
  }

  /** The words from `from` up to but not including `to`, counted within this span. */
  slice(from: number, to: number = this.length): Span {
    if (to - from === this.length) return this;
    const [start, end] = [this.start + from, this.start + to];
    const key = (end * (end + 1)) / 2 + start;
    let span = this.family.get(key);
    if (span === undefined)
      this.family.set(key, (span = new Span(this.words.slice(from, to), start, this.family)));
    return span;
  }

  /** The first or the last `length` words, and the others. */
  cut(side: Side, length: number): Halves {
    const rest = this.length - length;
    return side === "initial"
      ? [this.slice(0, length), this.slice(length)]
      : [this.slice(rest), this.slice(0, rest)];
  }

  /** Every cut whose halves have such lengths. The half at `side` comes first. */
  cuts(side: Side, near: Lengths, far: Lengths): readonly Halves[] {
    const cuts: Halves[] = [];
    const most = Math.min(near.longest, this.length - far.shortest);
    for (let length = Math.max(near.shortest, this.length - far.longest); length <= most; length++)
      cuts.push(this.cut(side, length));
    return cuts;
  }

  /** Every cut that leaves a word on both sides. */
  halves(side: Side): readonly Halves[] {
    return (this.halved[side] ??= this.words.slice(1).map((_, index) => this.cut(side, index + 1)));
  }

  toString(): string {
    return this.words.join(" ");
  }

  [inspect](): string {
    return `Span "${this}"`;
  }
}

/** Whether a span has a length in a range. An endless length stands for any from 2 up. */
export function hasLength({ length }: Span, { shortest, longest }: Lengths): boolean {
  return length >= shortest && (length === Infinity ? 2 : length) <= longest;
}

/** Chooses a way to cut a span in two. The half at `side` comes first, and neither is empty. */
export function split(span: Span, side: Side): Program<Halves> {
  return oneOf(span.halves(side));
}

/** As `split`, with halves of the given lengths, which may be 0. */
export function splitWithin(span: Span, side: Side, near: Lengths, far: Lengths): Program<Halves> {
  return oneOf(span.cuts(side, near, far));
}
