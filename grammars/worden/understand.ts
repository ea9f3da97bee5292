// From sounds to meanings (Worden 1996, §2.4 and Appendix D).
import TinyQueue from "tinyqueue";
import { Budget, type Limits } from "../../engine/limits.ts";
import type { SearchOptions } from "../../engine/search.ts";
import { forward } from "./apply.ts";
import { type Listening, type Use, usesOf, type Way, waysIn } from "./chart.ts";
import type { Lexicon } from "./lexicon.ts";
import { canonical, spelled } from "./notation.ts";
import { Readings, type Structure } from "./readings.ts";
import { wholesOf } from "./recognize.ts";
import { type Resolved, resolutions } from "./reference.ts";
import { gap, main } from "./reserved.ts";
import type { Script } from "./script.ts";
import { Heard } from "./sounds.ts";
import { isFirm, withoutUp } from "./trumps.ts";
import { isVariable } from "./values.ts";
import { argumentsOf, isSound, type Word } from "./word.ts";

export interface Reading {
  readonly meaning: Script;
  readonly text: string;
  /** In bits. Only the differences between the readings of one utterance mean anything. */
  readonly cost: number;
  readonly structure: Structure;
}

export interface Understanding {
  /** Likeliest first. */
  readonly readings: readonly Reading[];
  /** With "more" there are others. With "near", no modifier was tried on a distant phrase, so there may be. */
  readonly end: "exhausted" | "more" | "near";
  /** The words that the lexicon does not have. */
  readonly lacking: readonly string[];
}

export interface UnderstandOptions extends Pick<SearchOptions, "strategy" | "seed"> {
  /** The most readings. Default: 1,000. */
  readonly most?: number;
  readonly limits?: Limits;
}

/** At first a modifier is tried only on phrases of up to so many words. That keeps the chart linear in size. */
const memory = 16;

/** What all the readings of a phrase have at their root. It is all that the chart keeps, so ambiguity costs nothing. */
function outlineOf(script: Script): Script {
  const head = script.head.keeping((name, value) => !isVariable(value) || name === gap);
  return head.slots.has(gap) ? head.setting(gap, "?gap") : head;
}

/** The word with its links cut off below the root of its meaning. */
function flattened(word: Word): Word {
  return {
    ...word,
    parts: word.parts.map((part) => (isSound(part) ? part : part.head)),
    meaning: word.meaning.head,
  };
}

/** Applies words to outlines, once for each combination. */
function outliner(): (use: Use, phrases: readonly Script[]) => Script | undefined {
  const known = new Map<Word, { phrases: readonly Script[]; result: Script | undefined }[]>();
  return ({ sense }, phrases) => {
    const earlier = known.get(sense) ?? [];
    const found = earlier.find((other) =>
      other.phrases.every((phrase, index) => phrase.equals(phrases[index])),
    );
    if (found) return found.result;
    const script = forward(flattened(sense), phrases, 0);
    const result = script && outlineOf(script);
    known.set(sense, [{ phrases, result }, ...earlier.slice(0, 30)]);
    return result;
  };
}

/** A whole utterance has no gap and no `^` slot but `^main`. */
export const isWhole = ({ slots }: Script): boolean =>
  [...slots.keys()].every((name) => !isFirm(name) || name === main);

const modifies = ({ sense, lead }: Use, type: string): boolean =>
  lead.length === 1 &&
  lead[0].type === type &&
  sense.meaning.type === type &&
  argumentsOf(sense)[0] === lead[0];

/** The meanings of an utterance under a lexicon. Throws `LimitError` at a limit. */
export function understand(
  lexicon: Lexicon,
  words: readonly string[],
  options: UnderstandOptions = {},
): Understanding {
  return understandUntil(() => false, lexicon, words, options);
}

/** The same, but it looks no further than a reading that is `sought`. */
export function understandUntil(
  isSought: (reading: Reading) => boolean,
  lexicon: Lexicon,
  words: readonly string[],
  options: UnderstandOptions,
): Understanding {
  const heard = new Heard(words, lexicon.isUnbroken);
  const lacking = lexicon.lacking(words);
  if (lacking.length > 0 || heard.length === 0) return { readings: [], end: "exhausted", lacking };
  const senses = lexicon.sensesIn(heard);
  const hasFiller = senses.flat().some((sense) => argumentsOf(sense).some(({ slots }) => slots.has(gap)));
  const [uses, outline] = [usesOf(senses, heard, hasFiller), outliner()];
  const { most = 1000, ...searching } = options;
  const understood = (listening: Listening): Omit<Understanding, "lacking"> => {
    const readings: Reading[] = [];
    for (const reading of readingsOf(
      waysIn(listening, searching),
      heard.length,
      new Budget(options.limits),
    )) {
      if (readings.length === most) return { readings, end: "more" };
      readings.push(reading);
      if (isSought(reading)) return { readings, end: "more" };
    }
    return { readings, end: "exhausted" };
  };
  let isCut = false;
  const nearby: Listening["scriptOf"] = (use, phrases, start, end) => {
    const isPassedOver =
      (end - start) * heard.stride > memory &&
      uses[end]?.some((next) => modifies(next, use.sense.meaning.type));
    isCut ||= isPassedOver;
    return isPassedOver ? undefined : outline(use, phrases);
  };
  const { readings, end } = understood({ heard, uses, scriptOf: nearby });
  if (!isCut || end === "more") return { readings, end, lacking };
  if (readings.length > 0) return { readings, end: "near", lacking };
  const everywhere = { heard, uses, scriptOf: outline };
  const isGrammatical = wholesOf(everywhere, new Budget(options.limits)).some(isWhole);
  return { ...(isGrammatical ? understood(everywhere) : { readings, end }), lacking };
}

/** Merges the resolutions of the pronouns in each structure into one order of cost, and drops repeats. */
function* readingsOf(ways: readonly Way[], length: number, budget: Budget): Generator<Reading> {
  const whole = ways.filter(({ arc }) => arc.start === 0 && arc.end === length && isWhole(arc.script));
  const structures = new Readings(ways, budget).of(whole);
  type Waiting = Resolved & { structure: Structure; others: Iterator<Resolved> };
  const queue = new TinyQueue<Waiting>([], (a, b) => a.cost - b.cost);
  const offer = (structure: Structure, others: Iterator<Resolved>): void => {
    const { done, value } = others.next();
    if (!done) queue.push({ script: value.script, cost: structure.cost + value.cost, structure, others });
  };
  const texts = new Set<string>();
  for (let next = structures.next(); !next.done || queue.length > 0;) {
    budget.step(length);
    if (!next.done && !(queue.length > 0 && queue.peek()!.cost <= next.value.cost)) {
      offer(next.value, resolutions(withoutUp(next.value.script), budget.limits));
      next = structures.next();
      continue;
    }
    const { script, cost, structure, others } = queue.pop()!;
    const meaning = canonical(script);
    const text = spelled(meaning);
    if (!texts.has(text)) yield { meaning, text, cost, structure };
    texts.add(text);
    offer(structure, others);
  }
}
