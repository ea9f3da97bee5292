// Rules that parse a span of words generate when they are given a blank in its place.
import type { AnsweredCall } from "../engine/forest/fold.ts";
import { readOff } from "../engine/forest/read-off.ts";
import type { Reading } from "../engine/forest/shortlist.ts";
import { either, oneOf } from "../engine/operators/choice.ts";
import { nondet } from "../engine/operators/procedure.ts";
import type { Body, Program } from "../engine/program.ts";
import { tabled } from "../engine/tabling/tabled.ts";
import { type Halves, hasLength, type Lengths, type Side, someWords, Span } from "./span.ts";

/** The words that may fill a blank. A theory may keep more with them, for its hints. */
export interface Stock {
  readonly words: readonly string[];
}

/** The length of a blank for two words or more. */
const several = Infinity;

/**
 * A span whose words are still to be chosen from a lexicon: none, one or several. Its `start` says only whether it
 * is the left or the right half of a cut. With so few blanks the forest of all utterances is finite.
 */
export class Blank extends Span {
  readonly lexicon: Stock;
  private readonly kin: Map<string, Blank>;

  private constructor(lexicon: Stock, length: number, start: number, kin: Map<string, Blank>) {
    super([], start, new Map(), length);
    this.lexicon = lexicon;
    this.kin = kin;
  }

  /** The blanks that an utterance may fill. */
  static utterances(lexicon: Stock): Blank[] {
    const first = new Blank(lexicon, 0, 0, new Map());
    return [first.sibling(1, 0), first.sibling(several, 0)];
  }

  override cuts(side: Side, near: Lengths, far: Lengths): readonly Halves[] {
    const lengths = [0, 1, several];
    const start = side === "initial" ? 0 : 1;
    return lengths
      .flatMap((a) => lengths.filter((b) => (a + b > 1 ? several : a + b) === this.length).map((b) => [a, b]))
      .map(([a, b]): Halves => [this.sibling(a, start), this.sibling(b, 1 - start)])
      .filter(([a, b]) => hasLength(a, near) && hasLength(b, far));
  }

  override halves(side: Side): readonly Halves[] {
    return this.cuts(side, someWords, someWords);
  }

  override toString(): string {
    return this.length === several ? "_ _ …" : "_".repeat(this.length);
  }

  private sibling(length: number, start: number): Blank {
    const key = `${length} ${start}`;
    if (!this.kin.has(key)) this.kin.set(key, new Blank(this.lexicon, length, start, this.kin));
    return this.kin.get(key)!;
  }
}

/** Puts a word in a blank for one. It is tabled so that a derivation shows it. */
const fill = tabled(function* (_: Blank, word: string): Body<string> {
  return word;
}, "fill");

const chosenWord = nondet(function* (blank: Blank): Body<string> {
  return yield* fill(blank, yield* oneOf(blank.lexicon.words));
}, "a word");

/** The word of a span that has one, or each word that may fill a blank for one. */
export const wordIn = (words: Span): Program<string> =>
  words instanceof Blank ? chosenWord(words) : oneOf(words.words);

/** Words with a mark between them, and the `start` of the blank that they fill. */
interface Run {
  readonly text: string;
  readonly length: number;
  readonly start: number;
}

const mark = "\0";

/** A call's blank is one of its arguments, or the `span` of one. */
function blankOf({ args }: AnsweredCall): Blank | undefined {
  return args.flatMap((arg) => [arg, (arg as { span?: Span })?.span]).find((arg) => arg instanceof Blank);
}

const runs: Reading<Run> = {
  nothing: { text: "", length: 0, start: 0 },
  join(a, b) {
    if (a.length === 0 || b.length === 0) return [a.length === 0 ? b : a];
    const [left, right] = a.start < b.start ? [a, b] : [b, a];
    return [{ text: left.text + mark + right.text, length: a.length + b.length, start: 0 }];
  },
  call(parts, call) {
    const start = blankOf(call)?.start;
    if (start === undefined) return parts;
    if (call.name === "fill") return [{ text: call.value as string, length: 1, start }];
    return parts.map(({ text, length }) => ({ text, length, start }));
  },
  key: ({ text }) => text,
  size: ({ length }) => length,
};

const wordsOf = ({ text }: Run): string[] => text.split(mark);

const listed = nondet(function* (
  rules: Program<unknown>,
  check: (run: Run) => Program<unknown>,
): Body<string[]> {
  return wordsOf(yield* readOff(rules, runs, check));
}, "express");

/** The utterances that some rules accept, shortest first. Each tabled call may cut its blank in two once. */
export function utterancesOf(lexicon: Stock, rules: (words: Span) => Program<unknown>): Program<string[]> {
  return listed(either(...Blank.utterances(lexicon).map(rules)), (run) => rules(Span.of(wordsOf(run))));
}
