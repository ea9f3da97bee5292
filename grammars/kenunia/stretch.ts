import { interned } from "../../engine/structure.ts";
import { Blank } from "../blank.ts";
import { anyWords, type Side, type Span } from "../span.ts";
import type { ThetaMap } from "./theta-map.ts";
import { zero } from "./unknowns.ts";

/** What all the phrases of an analysis share. */
export class Utterance {
  readonly span: Span;
  readonly map: ThetaMap;
  readonly mostEmpties: number;
  readonly caseByChain: boolean;
  /** Each word that it may have once, and the zero. */
  readonly lexicon: readonly string[];
  private readonly stretches = new Map<Span | undefined, Stretch[]>();

  constructor(span: Span, map: ThetaMap, mostEmpties: number, caseByChain: boolean) {
    this.span = span;
    this.map = map;
    this.mostEmpties = mostEmpties;
    this.caseByChain = caseByChain;
    this.lexicon = [...new Set([...(span instanceof Blank ? span.lexicon : span).words, zero])];
  }

  /** The most words that stand outside a part of it. */
  wordsBeside(part: Span): number {
    return this.span instanceof Blank ? Infinity : this.span.length - part.length;
  }

  /** Stretches without words are alike wherever they stand, so they share their tables. */
  stretch(span: Span, empties: number): Stretch {
    const key = span.length === 0 ? undefined : span;
    if (!this.stretches.has(key)) this.stretches.set(key, []);
    return (this.stretches.get(key)![empties] ??= new Stretch(this, span, empties));
  }
}

/** The terminals under a node: some words, and an exact number of zeros and traces among them. Interned. */
export class Stretch {
  readonly utterance: Utterance;
  readonly span: Span;
  readonly empties: number;
  readonly size: number;
  private readonly cuts: Partial<Record<Side, [Stretch, Stretch][]>> = {};

  constructor(utterance: Utterance, span: Span, empties: number) {
    this.utterance = utterance;
    this.span = span;
    this.empties = empties;
    this.size = span.length + empties;
  }

  get [interned](): true {
    return true;
  }

  get isOvert(): boolean {
    return this.span.length > 0;
  }

  /** For a single terminal that is no trace. */
  get word(): string {
    return this.span.words[0] ?? zero;
  }

  /** Whether a word, or the zero, may stand outside it. */
  leaves(word: string): boolean {
    const { utterance, span, empties } = this;
    if (utterance.span instanceof Blank) return true;
    const countIn = ({ words }: Span): number => words.filter((other) => other === word).length;
    return (word === zero && empties < utterance.mostEmpties) || countIn(utterance.span) > countIn(span);
  }

  /** Every cut that leaves a terminal on both sides. The half at `side` comes first. */
  halves(side: Side): readonly (readonly [Stretch, Stretch])[] {
    if (this.cuts[side] !== undefined) return this.cuts[side];
    const { utterance, span, empties } = this;
    const cuts: [Stretch, Stretch][] = (this.cuts[side] = []);
    for (const [near, far] of span.cuts(side, anyWords, anyWords))
      for (let silent = near.length === 0 ? 1 : 0; silent <= empties - (far.length === 0 ? 1 : 0); silent++)
        cuts.push([utterance.stretch(near, silent), utterance.stretch(far, empties - silent)]);
    return cuts;
  }

  toString(): string {
    return [...this.span.words, ...Array(this.empties).fill("e")].join(" ");
  }
}
