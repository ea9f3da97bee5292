// First words: a sound and a bare meaning that keep turning up together (Worden 1996, §3.7).
import { addTo } from "../../engine/multimap.ts";
import { subject } from "../../grammars/worden/reserved.ts";
import { nodesOf, Script } from "../../grammars/worden/script.ts";
import type { Heard } from "../../grammars/worden/sounds.ts";
import { isFirm } from "../../grammars/worden/trumps.ts";
import { isVariable } from "../../grammars/worden/values.ts";
import type { Word } from "../../grammars/worden/word.ts";
import { isBelieved, support } from "./evidence.ts";

export interface Heeded {
  readonly heard: Heard;
  readonly meanings: readonly Script[];
}

/** A sound must be heard with its meaning this often. Homonyms that are rarer are left for later. */
const leastRate = 0.35;

/** A bare meaning has what so many of its nodes have. */
const majority = 0.85;

/** So many utterances with a meaning are compared, to see which sounds they share. */
const compared = 40;

const soundsIn = ({ heard }: Heeded): Set<string> =>
  new Set(heard.units.flatMap((_, at) => heard.stretchesAt(at)));

/** The nodes of an utterance's meanings, by their type and class. */
function kindsIn({ meanings }: Heeded): Map<string, Script> {
  const nodes = meanings.flatMap(nodesOf).filter(({ slots }) => slots.has("is"));
  return new Map(nodes.map((node) => [`${node.type} ${node.slots.get("is")}`, node]));
}

function counted(keys: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

interface Association {
  readonly sound: string;
  readonly kind: string;
  readonly nodes: readonly Script[];
  /** For each node, its utterance. */
  readonly heardIn: readonly Heard[];
  readonly strength: number;
}

function associationsIn(lines: readonly Heeded[]): Association[] {
  const kinds = lines.map(kindsIn);
  const linesOfKind = new Map<string, number[]>();
  for (const [index, found] of kinds.entries())
    for (const kind of found.keys()) addTo(linesOfKind, kind, index);
  const candidates = new Map<string, string[]>();
  for (const [kind, indexes] of linesOfKind) {
    const sample = indexes.slice(0, compared);
    for (const [sound, count] of counted(sample.flatMap((index) => [...soundsIn(lines[index])])))
      if (count >= Math.max(3, sample.length / 8)) addTo(candidates, sound, kind);
  }
  const linesOfSound = new Map<string, Set<number>>(
    Array.from(candidates.keys(), (sound) => [sound, new Set()]),
  );
  for (const [index, line] of lines.entries())
    for (const sound of soundsIn(line)) linesOfSound.get(sound)?.add(index);
  return [...candidates].flatMap(([sound, ofSound]) =>
    ofSound.flatMap((kind) => {
      const [heard, seen] = [linesOfSound.get(sound)!, linesOfKind.get(kind)!];
      if (seen.length < leastRate * heard.size) return [];
      const both = seen.filter((index) => heard.has(index));
      const nodes = both.map((index) => kinds[index].get(kind)!);
      const bits = Math.log2((lines.length - heard.size + 16) / (seen.length - nodes.length + 1));
      const isStrong = nodes.length >= leastRate * heard.size && isBelieved(nodes.length, heard.size, bits);
      return isStrong
        ? {
            sound,
            kind,
            nodes,
            heardIn: both.map((index) => lines[index].heard),
            strength: support(nodes.length, heard.size, Math.log2(lines.length / seen.length)),
          }
        : [];
    }),
  );
}

/** The keys that most of some nodes have, commonest first. */
function usual(
  nodes: readonly Script[],
  keysOf: (node: Script) => string[],
  share: number = majority,
): string[] {
  const counts = [...counted(nodes.flatMap((node) => [...new Set(keysOf(node))]))];
  return counts
    .filter(([, count]) => count >= share * nodes.length)
    .sort((a, b) => b[1] - a[1])
    .map(([key]) => key);
}

const constantsOf = ({ slots }: Script): [string, string][] =>
  [...slots].filter(([, value]) => !isVariable(value));

export function usualSlots(nodes: readonly Script[]): Map<string, string> {
  const slots = usual(nodes, (node) => constantsOf(node).map((slot) => JSON.stringify(slot)));
  return new Map(slots.map((slot) => JSON.parse(slot)));
}

/**
 * What most of some nodes have, but for their role, which is for another word to give. Up slots say what else they
 * always have, and a word must supply: a slot whose value varies, as a determiner does, or a participant.
 */
function bareMeaning(nodes: readonly Script[]): Script {
  const slots = usualSlots(nodes);
  const names = usual(nodes, (node) => constantsOf(node).map(([name]) => name));
  const isPartial = names.some((name) => name !== "role" && !slots.has(name));
  slots.delete("role");
  const valency = valencyOf(nodes);
  const simplest = nodes.filter(({ children }) => children.length === valency);
  const [role] = usual(
    simplest,
    ({ children }) => children.flatMap((child) => child.slots.get("role") ?? []),
    0,
  );
  if (role !== undefined) slots.set(subject, role);
  else if (isPartial) slots.set("^form", "partial");
  return new Script(nodes[0].type, { slots });
}

/** How many children some nodes have of necessity: adjuncts and clutter come and go. */
function valencyOf(nodes: readonly Script[]): number {
  return nodes.map(({ children }) => children.length).sort((a, b) => a - b)[nodes.length >> 3];
}

export interface Seed {
  readonly word: Word;
  readonly valency: number;
}

const leastForms = 5;

/** Of two stretches of letters, the longer is the word unless it is this much weaker. */
const tolerance = 0.93;

/** Each sound with the meaning that it goes with most strongly, strongest first. A meaning takes one sound. */
function strongestIn(lines: readonly Heeded[]): Association[] {
  const [sounds, byKind] = [new Set<string>(), new Map<string, Association[]>()];
  for (const association of associationsIn(lines).sort((a, b) => b.strength - a.strength)) {
    if (!sounds.has(association.sound)) addTo(byKind, association.kind, association);
    sounds.add(association.sound);
  }
  return Array.from(byKind.values(), (rivals) =>
    rivals.reduce((best, rival) =>
      rival.sound.includes(best.sound) && rival.strength >= tolerance * rivals[0].strength ? rival : best,
    ),
  );
}

/**
 * In a stream of letters a stem is heard in all its forms. If what follows it tells the value of a slot that other
 * words fix by themselves, as an s tells the number, there are two words.
 */
function formsOf(
  { sound, nodes, heardIn }: Association,
  lexical: ReadonlySet<string>,
): [string, readonly Script[]][] {
  const sequels = heardIn.map(({ units, isUnbroken }) => (isUnbroken ? units.join("").split(sound)[1] : ""));
  const endings = counted(sequels.flatMap((rest) => [...new Set([rest.slice(0, 2), rest.slice(0, 1)])]));
  for (const [ending] of [...endings].sort((a, b) => b[1] - a[1])) {
    const [followed, plain] = [true, false].map((has) =>
      nodes.filter((_, index) => sequels[index].startsWith(ending) === has),
    );
    for (const [name, value] of plain.length < leastForms ? [] : bareMeaning(plain).slots) {
      // The next word may begin as the ending does.
      const marked = followed.filter(({ slots }) => slots.get(name) !== value);
      if (lexical.has(name) && marked.length >= Math.max(leastForms, followed.length / 2))
        return [
          [sound, plain],
          [sound + ending, marked],
        ];
    }
  }
  return [[sound, nodes]];
}

export function seedsIn(lines: readonly Heeded[]): Seed[] {
  const associations = strongestIn(lines);
  const fixed = counted(associations.flatMap(({ nodes }) => [...bareMeaning(nodes).slots.keys()]));
  const lexical = new Set([...fixed].flatMap(([name, count]) => (count >= 3 && !isFirm(name) ? name : [])));
  return associations
    .flatMap((association) => formsOf(association, lexical))
    .map(([sound, nodes]) => ({
      word: { parts: [sound], meaning: bareMeaning(nodes), uses: 1 },
      valency: valencyOf(nodes),
    }));
}

/** The type of what events are about: among the children of whole meanings, the one with the most slots in all. */
export function typeOfThings(lines: readonly Heeded[]): string | undefined {
  const children = lines.flatMap(({ meanings }) => meanings.flatMap((meaning) => meaning.children));
  const slots = counted(children.flatMap(({ type, slots }) => Array.from(slots, () => type)));
  return [...slots].sort((a, b) => b[1] - a[1])[0]?.[0];
}
