// From the examples of one spelling to its senses (Worden 1996, §3.3 and §3.8).
import { addTo } from "../../engine/multimap.ts";
import { isFirm } from "../../grammars/worden/trumps.ts";
import { argumentsOf, type Word } from "../../grammars/worden/word.ts";
import { isBelieved } from "./evidence.ts";
import type { Example } from "./example.ts";
import {
  bitsOf,
  claiming,
  groupsIn,
  type Knowledge,
  leastShare,
  linesIn,
  type Sample,
  tallied,
} from "./groups.ts";
import { intersectionOf } from "./intersection.ts";
import { unrestricted } from "./restrictions.ts";
import { type Feature, featuresOf, pruned } from "./shapes.ts";

/** The bits that a link predicts, at the least. */
const linkBits = 4;

/** More examples than this change nothing. */
const mostIntersected = 20;

/** A sense, and the examples that it was drawn from. */
export interface Induced {
  readonly word: Word;
  readonly examples: readonly Example[];
}

/** Of a class, only the narrowest that all have. */
function sharedBy(group: readonly Sample[]): Feature[] {
  const shared = tallied(group).flatMap(({ feature, samples }) =>
    samples.length === group.length ? feature : [],
  );
  return shared.filter(({ key }) => !shared.some((other) => other.key.startsWith(`${key}.`)));
}

/**
 * A sense that does nothing, or that always leaves some of the meaning unsaid, fits whenever the true one does, and in
 * misjudged scenes too. So its utterances count for less.
 */
const idleWeight = 0.7;

function alwaysLoses(group: readonly Sample[]): boolean {
  const keysOf = ({ example: { lost = [] } }: Sample): string[] =>
    lost.flatMap((rest) => featuresOf(rest)).map(({ key }) => key);
  return keysOf(group[0]).some((key) => group.every((sample) => keysOf(sample).includes(key)));
}

/**
 * Rival groups are tried in this order: the one with more utterances; the one with fewer arguments; the one that leaves
 * the word less to say; and the one that attaches lower, to unfinished phrases.
 */
function ranksOf(group: readonly Sample[]): number[] {
  const patterns = argumentsOf(group[0].example);
  const features = sharedBy(group).filter(({ value }) => value !== "?").length;
  const unfinished = patterns.filter(({ slots }) => [...slots.keys()].some(isFirm));
  const isIdle = (features === 0 && patterns.length < 2) || alwaysLoses(group);
  const weight = isIdle ? idleWeight : 1;
  return [-linesIn(group) * weight, patterns.length, features, -unfinished.length];
}

/** An utterance is one occasion, however many examples of a shape it gives. The most typical is kept. */
function onePerLine(samples: readonly Sample[]): Sample[] {
  const leads = new Map(
    tallied(samples).map((tally) => [tally.feature.key, 2 * tally.samples.length - samples.length]),
  );
  // Rare features only break ties, or the true example would lose to a wrong one for having more clutter.
  const scoreOf = ({ features }: Sample): number =>
    [...features.keys()]
      .map((key) => leads.get(key)!)
      .reduce((sum, lead) => sum + (lead > 0 ? lead : lead / 1000), 0);
  const kept = new Map<number, Sample>();
  for (const sample of samples) {
    const rival = kept.get(sample.line);
    if (rival === undefined || scoreOf(sample) > scoreOf(rival)) kept.set(sample.line, sample);
  }
  return [...kept.values()];
}

/** The senses that some examples bear out. `isNovel` says that their spelling has no other. */
export function sensesIn(samples: readonly Sample[], knowledge: Knowledge, isNovel: boolean): Induced[] {
  const [byShape, byFrame] = [new Map<string, Sample[]>(), new Map<string, Sample[]>()];
  for (const sample of samples) {
    addTo(byShape, sample.shape, sample);
    addTo(byFrame, sample.frame, sample);
  }
  const groups = [...byShape.values()]
    .flatMap((alike) => groupsIn(claiming(onePerLine(alike)), knowledge))
    .map((group) => ({ group, ranks: ranksOf(group) }))
    .sort((a, b) => a.ranks.reduce((order, rank, index) => order || rank - b.ranks[index], 0));
  const [taken, said]: [Set<number>, Feature[]] = [new Set(), []];
  const isFree = ({ line }: Sample): boolean => !taken.has(line);
  return groups.flatMap(({ group: all }) => {
    const group = all.filter(isFree);
    if (group.length === 0) return [];
    const [hits, { frame, example }] = [linesIn(group), group[0]];
    const rivals = byFrame.get(frame)!;
    const occasions = linesIn(rivals);
    const shared = sharedBy(group);
    const bits = shared.reduce(
      (sum, feature) => sum + bitsOf(feature, hits, occasions, knowledge),
      argumentsOf(example).length * linkBits,
    );
    if (
      hits < leastShare * occasions ||
      !isBelieved(hits, linesIn(rivals.filter(isFree)), bits, isNovel && taken.size === 0)
    )
      return [];
    // Misjudged scenes keep the wider classes of a true sense.
    if (
      shared.some(({ name, value }) =>
        said.some((other) => other.name === name && other.value.startsWith(`${value}.`)),
      )
    )
      return [];
    said.push(...shared);
    const keys = new Set(shared.map(({ key }) => key));
    const examples = group.map(({ example }) => example);
    const word = intersectionOf(
      examples
        .slice(0, mostIntersected)
        .map((example) => unrestricted({ ...example, meaning: pruned(example.meaning, keys), uses: 1 })),
    );
    const isCommonest = taken.size === 0;
    // A sense that has to wait still keeps its examples from worse ones.
    for (const { line } of group) taken.add(line);
    return word && knowledge.admits(word, isCommonest) ? { word, examples } : [];
  });
}
