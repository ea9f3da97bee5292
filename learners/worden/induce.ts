// From the examples of one spelling to its senses (Worden 1996, §3.3 and §3.8).
import { addTo } from "../../engine/multimap.ts";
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
import { type Feature, pruned } from "./shapes.ts";

/** The bits that a link predicts, at the least. */
const linkBits = 4;

/** More examples than this change nothing. */
const mostIntersected = 20;

/** A sense, and the examples that it was drawn from. */
export interface Induced {
  readonly word: Word;
  readonly examples: readonly Example[];
}

const sharedBy = (group: readonly Sample[]): Feature[] =>
  tallied(group).flatMap(({ feature, samples }) => (samples.length === group.length ? feature : []));

/** To ignore a word fits whenever a true sense does, and in misjudged scenes too. So its utterances count for less. */
const idleWeight = 0.7;

/**
 * Rival groups are tried in this order: the one with more utterances; the one with fewer arguments; the one that leaves
 * the word less to say; and the one that attaches lower, to unfinished phrases.
 */
function ranksOf(group: readonly Sample[]): number[] {
  const patterns = argumentsOf(group[0].example);
  const features = sharedBy(group).filter(({ value }) => value !== "?").length;
  const unfinished = patterns.filter(({ slots }) => [...slots.keys()].some((name) => name[0] === "^"));
  const weight = features === 0 && patterns.length < 2 ? idleWeight : 1;
  return [-linesIn(group) * weight, patterns.length, features, -unfinished.length];
}

/** The senses that some examples bear out. `isNovel` says that their spelling has no other. */
export function sensesIn(samples: readonly Sample[], knowledge: Knowledge, isNovel: boolean): Induced[] {
  const [byShape, byFrame] = [new Map<string, Sample[]>(), new Map<string, Sample[]>()];
  for (const sample of samples) {
    addTo(byShape, sample.shape, sample);
    addTo(byFrame, sample.frame, sample);
  }
  const groups = [...byShape.values()]
    .flatMap((alike) => groupsIn(claiming(alike), knowledge))
    .map((group) => ({ group, ranks: ranksOf(group) }))
    .sort((a, b) => a.ranks.reduce((order, rank, index) => order || rank - b.ranks[index], 0));
  const taken = new Set<number>();
  const isFree = ({ line }: Sample): boolean => !taken.has(line);
  return groups.flatMap(({ group: all }) => {
    const group = all.filter(isFree);
    if (group.length === 0) return [];
    const [hits, { frame, example }] = [linesIn(group), group[0]];
    const rivals = byFrame.get(frame)!;
    const shared = sharedBy(group);
    const bits = shared.reduce(
      (sum, feature) => sum + bitsOf(feature, knowledge),
      argumentsOf(example).length * linkBits,
    );
    if (
      hits < leastShare * linesIn(rivals) ||
      !isBelieved(hits, linesIn(rivals.filter(isFree)), bits, isNovel && taken.size === 0)
    )
      return [];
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
