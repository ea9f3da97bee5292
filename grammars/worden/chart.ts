// The chart of an utterance: every phrase that its words make, as answers in the engine's tables (Appendix D).
import { between, ensure, oneOf } from "../../engine/operators/choice.ts";
import type { Body } from "../../engine/program.ts";
import { search, type SearchOptions } from "../../engine/search.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { accepts, gap, mayBeMissing, missing } from "./apply.ts";
import type { Lexicon, Sense } from "./lexicon.ts";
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

/** The senses that are heard at each position. An argument may be missing only if `mayLack` says so. */
export function usesIn(heard: Heard, lexicon: Lexicon, mayLack?: boolean): Use[][] {
  const senses = heard.units.map((_, at) =>
    heard.stretchesAt(at).flatMap((sound) => lexicon.sensesOf(sound)),
  );
  const hasFiller = senses.flat().some((sense) => argumentsOf(sense).some(({ slots }) => slots.has(gap)));
  return senses.map((here, position) =>
    here.flatMap((sense) => {
      const patterns = argumentsOf(sense);
      const gaps =
        (mayLack ?? hasFiller) ? [...patterns.keys()].filter((i) => mayBeMissing(patterns[i], sense)) : [];
      return [-1, ...gaps].map((lacks) => {
        const parts = sense.parts.filter((part) => part !== patterns[lacks]);
        const first = parts.findIndex(isSound);
        return {
          sense,
          position,
          lacks,
          lead: parts.slice(0, first).filter(isArgument),
          tail: parts.slice(first),
        };
      });
    }),
  );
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

  wayOf(use: Use, heard: readonly Arc[], start: number, end: number): Way | undefined {
    const { sense, lacks, position } = use;
    const phrases =
      lacks < 0
        ? heard
        : heard.toSpliced(
            lacks,
            0,
            new Arc(position, position, missing(argumentsOf(sense)[lacks], position)),
          );
    const script = this.listening.scriptOf(
      use,
      phrases.map(({ script }) => script),
      start,
      end,
    );
    return script && new Way(use, phrases, new Arc(start, end, script));
  }
}

/** A word, with the phrases before it and after it that its left branch asks for. */
const application = tabled(function* (chart: Chart, start: number): Body<Way> {
  let phrases: readonly Arc[] = [];
  let end = start;
  for (let before = yield* between(0, chart.longestLead); before > 0; before--) {
    const next = yield* phrase(chart, end);
    phrases = [...phrases, next];
    end = next.end;
  }
  const use = yield* oneOf(chart.following(phrases, end));
  for (const part of use.tail) {
    if (isSound(part)) {
      end = chart.listening.heard.after(part, end);
      yield* ensure(end >= 0, "another sound is heard");
    } else {
      const next = yield* phrase(chart, end);
      yield* ensure(accepts(part, next.script), "the phrase is not of the kind that the word takes");
      phrases = [...phrases, next];
      end = next.end;
    }
  }
  const way = chart.wayOf(use, phrases, start, end);
  yield* ensure(way !== undefined, "the word does not unify with its arguments");
  return way!;
}, "application");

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
