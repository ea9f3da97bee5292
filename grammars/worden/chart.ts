// The chart of an utterance: every phrase that its words make, as answers in the engine's tables (Appendix D).
import { between, ensure, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { search, type SearchOptions } from "../../engine/search.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { accepts, mayBeMissing, missing } from "./apply.ts";
import type { Sense } from "./lexicon.ts";
import type { Script } from "./script.ts";
import type { Heard } from "./sounds.ts";
import { argumentsOf, isArgument, isSound, type Part } from "./word.ts";

/** A stretch of the utterance and what is known of its meaning. A gap has no length. */
export class Arc {
  readonly start: number;
  readonly end: number;
  readonly script: Script;

  constructor(start: number, end: number, script: Script) {
    this.start = start;
    this.end = end;
    this.script = script;
  }

  equals(other: unknown): boolean {
    return (
      other instanceof Arc &&
      other.start === this.start &&
      other.end === this.end &&
      other.script.equals(this.script)
    );
  }

  hashCode(): number {
    return (this.script.hash + 8191 * this.start + 31 * this.end) >> 1;
  }
}

/** A sense whose first sound is heard at `position`, perhaps with one argument missing. */
export interface Use {
  readonly sense: Sense;
  readonly position: number;
  /** About how many words a position counts for. */
  readonly stride: number;
  /** The patterns that are heard before that sound, and the parts from it on. */
  readonly lead: readonly Script[];
  readonly tail: readonly Part[];
  /** The index of the missing argument, or -1. */
  readonly lacks: number;
}

/** One application of a word. */
export class Way {
  readonly use: Use;
  readonly phrases: readonly Arc[];
  readonly arc: Arc;

  constructor(use: Use, phrases: readonly Arc[], arc: Arc) {
    this.use = use;
    this.phrases = phrases;
    this.arc = arc;
  }
}

/** What to look for in an utterance. */
export interface Listening {
  readonly heard: Heard;
  /** By position. */
  readonly uses: readonly (readonly Use[])[];
  /** What the chart keeps of a phrase, or undefined to keep none. */
  scriptOf(use: Use, phrases: readonly Script[], start: number, end: number): Script | undefined;
}

/** The uses of the senses at each position. With `hasGaps`, each also has a use for each argument that may be missing. */
export function usesOf(senses: readonly (readonly Sense[])[], heard: Heard, hasGaps: boolean): Use[][] {
  return senses.map((here, position) =>
    here.flatMap((sense) => {
      const patterns = argumentsOf(sense);
      const gaps = hasGaps ? [...patterns.keys()].filter((i) => mayBeMissing(patterns[i], sense)) : [];
      return [-1, ...gaps].map((lacks) => {
        const parts = sense.parts.filter((part) => part !== patterns[lacks]);
        const first = parts.findIndex(isSound);
        return {
          sense,
          position,
          stride: heard.stride,
          lacks,
          lead: parts.slice(0, first).filter(isArgument),
          tail: parts.slice(first),
        };
      });
    }),
  );
}

/** The arguments of a use: those that were heard, and a gap for one that it lacks. */
export function withMissing<T>({ sense, lacks, position }: Use, heard: readonly T[]): readonly (T | Arc)[] {
  if (lacks < 0) return heard;
  const absent = new Arc(position, position, missing(argumentsOf(sense)[lacks], position));
  return [...heard.slice(0, lacks), absent, ...heard.slice(lacks)];
}

class Chart {
  readonly listening: Listening;
  /** The most phrases that any word has before its sound. */
  readonly longestLead: number;

  constructor(listening: Listening) {
    this.listening = listening;
    this.longestLead = listening.uses.flat().reduce((most, { lead }) => Math.max(most, lead.length), 0);
  }

  /** The words at a position that can follow these phrases. */
  following(phrases: readonly Arc[], position: number): Use[] {
    return (this.listening.uses[position] ?? []).filter(
      ({ lead }) =>
        lead.length === phrases.length && lead.every((pattern, i) => accepts(pattern, phrases[i].script)),
    );
  }

  /** None if the word does not unify with its arguments. */
  waysOf(use: Use, heard: readonly Arc[], start: number, end: number): Way[] {
    const phrases = withMissing(use, heard);
    const script = this.listening.scriptOf(
      use,
      phrases.map(({ script }) => script),
      start,
      end,
    );
    return script ? [new Way(use, phrases, new Arc(start, end, script))] : [];
  }
}

/** A word, with the phrases before it and after it that its left branch asks for. */
const application = tabled(function* (chart: Chart, start: number): Body<Way> {
  return yield* leading(chart, start, start, []);
}, "application");

/** Takes phrases until a word is heard that can follow them. */
const leading = nondet(function* (
  chart: Chart,
  start: number,
  end: number,
  phrases: readonly Arc[],
): Body<Way> {
  if (phrases.length < chart.longestLead && (yield* oneOf([false, true]))) {
    const next = yield* phrase(chart, end);
    return yield* leading(chart, start, next.end, [...phrases, next]);
  }
  return yield* trailing(chart, yield* oneOf(chart.following(phrases, end)), 0, start, end, phrases);
}, "leading");

/** Takes the word's sound and its later parts, from the `index`th on. */
const trailing = nondet(function* (
  chart: Chart,
  use: Use,
  index: number,
  start: number,
  end: number,
  phrases: readonly Arc[],
): Body<Way> {
  const part = use.tail[index];
  if (part === undefined) return yield* oneOf(chart.waysOf(use, phrases, start, end));
  if (isSound(part)) {
    const after = chart.listening.heard.after(part, end);
    yield* ensure(after >= 0, "another sound is heard");
    return yield* trailing(chart, use, index + 1, start, after, phrases);
  }
  const next = yield* phrase(chart, end);
  yield* ensure(accepts(part, next.script), "the phrase is not of the kind that the word takes");
  return yield* trailing(chart, use, index + 1, start, next.end, [...phrases, next]);
}, "trailing");

/** However many ways lead to an arc, it is one answer. */
const phrase = tabled(function* (chart: Chart, start: number): Body<Arc> {
  return (yield* application(chart, start)).arc;
}, "phrase");

const everyWay = tabled(function* (chart: Chart): Body<Way> {
  const { length } = chart.listening.heard;
  return yield* application(chart, length - (yield* between(1, length)));
}, "chart");

/** Every application of a word in an utterance. */
export function waysIn(listening: Listening, options?: SearchOptions): Way[] {
  return [...search(everyWay(new Chart(listening)), options)];
}
