// Choosing examples from a noisy stream, and telling homonyms apart (Worden 1996, §3.3).
import { isTrump } from "../../grammars/worden/trumps.ts";
import { hostOf, type Word } from "../../grammars/worden/word.ts";
import { type Background, isBelieved, support } from "./evidence.ts";
import type { Example } from "./example.ts";
import { type Feature, featuresOf, frameOf, shapeOf } from "./shapes.ts";

/** An example, and the utterance that it is from. One utterance may give several, of which one at most is right. */
export class Sample {
  readonly example: Example;
  readonly line: number;
  readonly frame: string;
  readonly shape: string;
  readonly features: ReadonlyMap<string, Feature>;

  constructor(example: Example, line: number) {
    this.example = example;
    this.line = line;
    this.frame = frameOf(example);
    this.shape = shapeOf(example);
    this.features = new Map(featuresOf(example.meaning).map((feature) => [feature.key, feature]));
  }
}

export interface Knowledge {
  readonly background: Background;
  /** Whether known words give a value to this slot. If none does, it is not something that the language speaks of. */
  isSpoken(type: string, name: string): boolean;
  admits(word: Word, isCommonest: boolean): boolean;
}

/** A word has what so many of its examples have, so that a few misjudged ones cannot take it away. */
const majority = 0.75;

/** A sense must have this share of the occasions on which its frame is heard. Misjudged scenes make rarer ones. */
export const leastShare = 0.1;

type Tally = { readonly feature: Feature; readonly samples: Sample[] };

export function tallied(samples: readonly Sample[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const sample of samples)
    for (const feature of sample.features.values())
      if (!tallies.get(feature.key)?.samples.push(sample))
        tallies.set(feature.key, { feature, samples: [sample] });
  return [...tallies.values()];
}

export const linesIn = (samples: readonly Sample[]): number => new Set(samples.map(({ line }) => line)).size;

/** The examples that agree with the majority. A slot that most have, with no value in the majority, divides homonyms. */
function agreeing(group: readonly Sample[], { isSpoken }: Knowledge): readonly Sample[] {
  const tallies = tallied(group).sort((a, b) => b.samples.length - a.samples.length);
  const [enough, slots] = [majority * group.length, new Map<string, number>()];
  for (const { feature, samples } of tallies)
    if (feature.isAtRoot) slots.set(feature.name, (slots.get(feature.name) ?? 0) + samples.length);
  const kept = tallies.filter(({ feature: { type, name, isAtRoot }, samples }) => {
    const divides = isAtRoot && slots.get(name)! >= group.length / 2 && name !== "is" && isSpoken(type, name);
    if (isAtRoot) slots.set(name, 0);
    return divides || samples.length >= enough;
  });
  return group.filter(({ features }) => kept.every(({ feature }) => features.has(feature.key)));
}

export const bitsOf = (
  { type, name, value }: Feature,
  hits: number,
  occasions: number,
  { background }: Knowledge,
): number => (value === "?" ? 1 : background.bitsOf(type, name, value, hits, occasions));

/**
 * The examples that share the feature which is hardest to put down to chance. Undefined if chance would do for all.
 * What an `earlier` sense has too does not count: misjudged scenes keep its wider classes.
 */
function strongest(
  samples: readonly Sample[],
  earlier: readonly Sample[],
  knowledge: Knowledge,
): Sample[] | undefined {
  const needsClass = !isTrump(samples[0].example.meaning);
  const tallies = tallied(samples);
  // A class that is mostly one of its subclasses is that subclass, with homonyms or mistakes beside it.
  const isMostlyNarrower = (key: string, hits: number): boolean =>
    tallies.some((other) => other.samples.length > hits / 2 && other.feature.key.startsWith(`${key}.`));
  const scored = tallies.flatMap(({ feature, samples: hits }) => {
    const [bits, { name, value, isAtRoot, key }] = [
      bitsOf(feature, hits.length, samples.length, knowledge),
      feature,
    ];
    const counts = needsClass
      ? isAtRoot && name === "is" && !isMostlyNarrower(key, hits.length)
      : value !== "?" &&
        hits.length >= samples.length / 4 &&
        isBelieved(hits.length, samples.length, bits, true);
    const isOld =
      earlier.some(({ features }) => features.has(key)) && !hits.every((hit) => isNarrowest(hit, key));
    return counts && !isOld ? { hits, score: support(hits.length, samples.length, bits) } : [];
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.hits;
}

const isNarrowest = ({ features }: Sample, key: string): boolean =>
  ![...features.keys()].some((other) => other.startsWith(`${key}.`));

/** What is nearly always meant, and which the host often does not say, is the word's own even where the host does. */
export function claiming(samples: readonly Sample[]): readonly Sample[] {
  const isSaidByHost = ({ example }: Sample, { name, value }: Feature): boolean =>
    hostOf(example)?.slots.get(name) === value;
  return tallied(samples).reduce((claimed, { feature, samples: own }) => {
    if (!feature.isAtRoot || own.length < Math.max(2, samples.length / 10) || own.length === samples.length)
      return claimed;
    const others = new Set(claimed.filter((sample) => isSaidByHost(sample, feature)));
    if (own.length + others.size < 0.95 * samples.length) return claimed;
    return claimed.map((sample) => {
      const { example, line } = sample;
      return others.has(sample)
        ? new Sample({ ...example, meaning: example.meaning.setting(feature.name, feature.value) }, line)
        : sample;
    });
  }, samples);
}

/** Groups of examples of one shape, each of one sense. A word with no meaning of its own has only one. */
export function groupsIn(samples: readonly Sample[], knowledge: Knowledge): (readonly Sample[])[] {
  const groups: (readonly Sample[])[] = [];
  for (let rest = samples; rest.length > Math.max(3, leastShare * samples.length);) {
    const candidates =
      strongest(
        rest,
        groups.map(([first]) => first),
        knowledge,
      ) ?? (groups.length === 0 ? rest : []);
    const group = agreeing(candidates, knowledge);
    if (group.length < 3) break;
    groups.push(group);
    const taken = new Set(group);
    rest = rest.filter((sample) => !taken.has(sample));
  }
  return groups;
}
