// From the examples of one spelling to its senses (Worden 1996, §3.3 and §3.8).
import { addTo } from "../../engine/multimap.ts";
import { includes, isEmpty } from "../../grammars/worden/algebra.ts";
import { mIntersect } from "../../grammars/worden/m-algebra.ts";
import { rewritten, Script } from "../../grammars/worden/script.ts";
import { isTrump } from "../../grammars/worden/trumps.ts";
import { isVariable } from "../../grammars/worden/values.ts";
import {
  argumentsOf,
  changed,
  hostOf,
  mScriptOf,
  tidiedWord,
  type Word,
  wordOf,
} from "../../grammars/worden/word.ts";
import { type Background, isBelieved, support } from "./evidence.ts";
import { type Example, type Feature, featuresOf, frameOf, shapeOf } from "./example.ts";
import { unrestricted } from "./restrictions.ts";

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
  admits(word: Word): boolean;
}

/** A word has what so many of its examples have, so that a few misjudged ones cannot take it away. */
const majority = 0.75;

/** A sense must have this share of the occasions on which its frame is heard. Misjudged scenes make rarer ones. */
const leastShare = 0.1;

/** The bits that a link predicts, at the least. */
const linkBits = 4;

/** More examples than this change nothing. */
const mostIntersected = 20;

type Tally = { readonly feature: Feature; readonly samples: Sample[] };

function tallied(samples: readonly Sample[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const sample of samples)
    for (const feature of sample.features.values())
      if (!tallies.get(feature.key)?.samples.push(sample))
        tallies.set(feature.key, { feature, samples: [sample] });
  return [...tallies.values()];
}

const linesIn = (samples: readonly Sample[]): number => new Set(samples.map(({ line }) => line)).size;

/** The examples that agree with the majority. A slot that most have, with no value in the majority, divides homonyms. */
function agreeing(group: readonly Sample[], { isSpoken }: Knowledge): readonly Sample[] {
  const tallies = tallied(group).sort((a, b) => b.samples.length - a.samples.length);
  const [enough, slots] = [majority * group.length, new Map<string, number>()];
  for (const { feature, samples } of tallies)
    if (feature.isAtRoot) slots.set(feature.name, (slots.get(feature.name) ?? 0) + samples.length);
  const kept = tallies.filter(({ feature: { type, name, isAtRoot }, samples }) => {
    const divides =
      isAtRoot && slots.get(name)! >= group.length / 2 && (name === "is" || isSpoken(type, name));
    if (isAtRoot) slots.set(name, 0);
    return divides || samples.length >= enough;
  });
  return group.filter(({ features }) => kept.every(({ feature }) => features.has(feature.key)));
}

const bitsOf = ({ type, name, value }: Feature, { background }: Knowledge): number =>
  value === "?" ? 1 : background.bitsOf(type, name, value);

/** The examples that share the feature which is hardest to put down to chance. Undefined if chance would do for all. */
function strongest(samples: readonly Sample[], knowledge: Knowledge): Sample[] | undefined {
  const needsClass = !isTrump(samples[0].example.meaning);
  const scored = tallied(samples)
    .filter(({ feature, samples: hits }) =>
      needsClass
        ? feature.isAtRoot && feature.name === "is"
        : feature.value !== "?" &&
          hits.length >= samples.length / 4 &&
          isBelieved(hits.length, samples.length, bitsOf(feature, knowledge), true),
    )
    .map(({ feature, samples: hits }) => ({
      hits,
      score: support(hits.length, samples.length, bitsOf(feature, knowledge)),
    }));
  return scored.sort((a, b) => b.score - a.score)[0]?.hits;
}

/** What is nearly always meant, and which the host often does not say, is the word's own even where the host does. */
function claiming(samples: readonly Sample[]): readonly Sample[] {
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
function groupsIn(samples: readonly Sample[], knowledge: Knowledge): (readonly Sample[])[] {
  const groups: (readonly Sample[])[] = [];
  for (let rest = samples; rest.length > Math.max(3, leastShare * samples.length);) {
    const candidates = strongest(rest, knowledge) ?? (groups.length === 0 ? rest : []);
    const group = agreeing(candidates, knowledge);
    if (group.length < 3) break;
    groups.push(group);
    const taken = new Set(group);
    rest = rest.filter((sample) => !taken.has(sample));
  }
  return groups;
}

/** So that nodes are paired by their places in the word, and not by how alike two arguments happen to be. */
function placed(example: Example): Script {
  return rewritten(mScriptOf(example), (node) => {
    const place =
      node.marks[0]?.slice(1) ?? node.slots.get("role")?.replace(/^\?.*/, "?") ?? node.slots.get("is");
    return place === undefined ? node : new Script(`${node.type} ${place}`, node);
  });
}

/** The broad m-intersection of some examples. */
export function intersectionOf(examples: readonly Example[]): Word | undefined {
  const common = examples
    .map(placed)
    .reduce((found, next) => (includes(next, found) ? found : mIntersect(found, next, { broad: true })!));
  const word = wordOf(
    rewritten(common, (node) => new Script(node.type.split(" ")[0], node)),
    1,
  );
  return word && withoutAccidents(word);
}

/** Variables in other slots come of two values that happened to vary together, and a bare role of two bits of clutter. */
function withoutAccidents(word: Word): Word {
  const isMeant = (name: string, value: string): boolean =>
    !isVariable(value) || name[0] === "^" || name === "id" || name === "role";
  const isBare = (node: Script): boolean =>
    !node.hasMarks && isEmpty(node.keeping((name) => name !== "role"));
  const tidy = tidiedWord(changed(word, (script) => rewritten(script, (node) => node.keeping(isMeant))));
  return changed(tidy, (script) =>
    rewritten(script, (node) => node.mapping((child) => (isBare(child) ? undefined : child))),
  );
}

/** A sense, and the examples that it was drawn from. */
export interface Induced {
  readonly word: Word;
  readonly examples: readonly Example[];
}

const sharedBy = (group: readonly Sample[]): Feature[] =>
  tallied(group).flatMap(({ feature, samples }) => (samples.length === group.length ? feature : []));

/**
 * Rival groups are tried in this order: the one with more utterances; one that does something; the one with fewer
 * arguments; the one that leaves the word less to say; and the one that attaches lower, to unfinished phrases.
 */
function ranksOf(group: readonly Sample[]): number[] {
  const patterns = argumentsOf(group[0].example);
  const features = sharedBy(group).filter(({ value }) => value !== "?").length;
  const unfinished = patterns.filter(({ slots }) => [...slots.keys()].some((name) => name[0] === "^"));
  return [
    -linesIn(group),
    Number(features === 0 && patterns.length < 2),
    patterns.length,
    features,
    -unfinished.length,
  ];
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
    const bits = sharedBy(group).reduce(
      (sum, feature) => sum + bitsOf(feature, knowledge),
      argumentsOf(example).length * linkBits,
    );
    if (
      hits < leastShare * linesIn(rivals) ||
      !isBelieved(hits, linesIn(rivals.filter(isFree)), bits, isNovel && taken.size === 0)
    )
      return [];
    const examples = group.map(({ example }) => example);
    const word = intersectionOf(
      examples.slice(0, mostIntersected).map((example) => unrestricted({ ...example, uses: 1 })),
    );
    // A sense that has to wait still keeps its examples from worse ones.
    for (const { line } of group) taken.add(line);
    return word && knowledge.admits(word) ? { word, examples } : [];
  });
}
