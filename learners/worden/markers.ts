// Little words that name nothing, such as "the" and "to". Each always comes with another unknown word, so it is found
// by the company that it keeps.
import { addTo } from "../../engine/multimap.ts";
import { classOf } from "../../grammars/worden/lexicon.ts";
import { nodesOf, Script } from "../../grammars/worden/script.ts";
import { isUp, nodeMarked, targetOf } from "../../grammars/worden/trumps.ts";
import { isVariable } from "../../grammars/worden/values.ts";
import { hostOf, isArgument, isSound, spellingOf, type Word } from "../../grammars/worden/word.ts";
import { type Heeded, usualSlots } from "./seeds.ts";
import { frameOf } from "./shapes.ts";

/** A sound that is heard next to a phrase. */
interface Meeting {
  readonly sound: string;
  readonly isBefore: boolean;
  readonly phrase: Script;
  /** The phrase's node in the meaning. */
  readonly node: Script;
}

/** What the nodes have with a sound, and their phrases do not say. */
const addedIn = (meetings: readonly Meeting[]): Map<string, string> =>
  usualSlots(meetings.map(({ phrase, node }) => node.keeping((name) => !phrase.slots.has(name))));

/** The sound as a word. If it adds nothing it leaves a mark, or no other word could ask for it, and it would never be said. */
function markerOf(meetings: readonly Meeting[]): Word {
  const [{ sound, isBefore, phrase }] = meetings;
  const demanded = usualSlots(meetings.map(({ phrase }) => phrase.keeping(isUp)));
  const added = addedIn(meetings);
  added.delete("role");
  if (added.size + demanded.size === 0) added.set("^marker", sound.replace(/[.?]/g, "_"));
  const copied = [...phrase.slots].filter(([name, value]) => isUp(name) && isVariable(value));
  const pattern = new Script(phrase.type, { slots: new Map([...demanded, ...copied]), marks: ["!a"] });
  return {
    parts: isBefore ? [sound, pattern] : [pattern, sound],
    meaning: new Script(phrase.type, { slots: new Map([...added, ...copied]), marks: ["=a"] }),
    uses: 1,
  };
}

const [leastMeetings, leastSharers] = [6, 3];

function meetingsIn({ heard: { units }, meanings }: Heeded, nouns: ReadonlyMap<unknown, Script>): Meeting[] {
  const nodes = meanings.flatMap(nodesOf);
  return units.flatMap((unit, at) => {
    const noun = nouns.get(unit);
    const named = noun ? nodes.filter((node) => classOf(node) === classOf(noun)) : [];
    if (noun === undefined || named.length !== 1) return [];
    return [at - 1, at + 1]
      .filter((place) => place in units)
      .map((place) => ({ phrase: noun, node: named[0], sound: units[place], isBefore: place < at }));
  });
}

/** The commonest neighbour of the known nouns, as a word that takes one. It is none of the sounds that name something. */
export function articleIn(
  lines: readonly Heeded[],
  known: readonly Word[],
  naming: ReadonlySet<string>,
): Word | undefined {
  const nouns = new Map(known.map(({ parts: [sound], meaning }) => [sound, meaning]));
  const bySound = new Map<string, Meeting[]>();
  for (const meeting of lines.flatMap((line) => meetingsIn(line, nouns)))
    if (!nouns.has(meeting.sound) && !naming.has(meeting.sound))
      addTo(bySound, `${meeting.isBefore} ${meeting.sound}`, meeting);
  const [commonest = []] = [...bySound.values()].sort((a, b) => b.length - a.length);
  // A sound that tells only the role of its noun may be an auxiliary.
  const tellsRole = String([...addedIn(commonest).keys()]) === "role";
  return commonest.length < leastMeetings || tellsRole ? undefined : markerOf(commonest);
}

/** Where a word of several sounds has one next to a phrase that it embeds. */
function meetingsWithin(word: Word): Meeting[] {
  const { parts, meaning } = word;
  return (parts.filter(isSound).length < 2 ? [] : [...parts.keys()]).flatMap((at) =>
    [at - 1, at + 1].flatMap((place) => {
      const [sound, phrase] = [parts[place], parts[at]];
      if (sound === undefined || !isSound(sound) || !isArgument(phrase) || phrase === hostOf(word)) return [];
      return { sound, isBefore: place < at, phrase, node: nodeMarked(meaning, targetOf(phrase.marks[0]))! };
    }),
  );
}

/** A sound that several words share, as "wanted to" and "tried to" do, as a word of its own. Commonest first. */
export function markersIn(words: readonly Word[]): { marker: Word; sharers: Word[] }[] {
  const alike = new Map<string, (Meeting & { word: Word })[]>();
  for (const word of words)
    for (const meeting of meetingsWithin(word)) {
      const { sound, isBefore, phrase } = meeting;
      addTo(alike, `${isBefore} ${sound} ${frameOf({ parts: [phrase] })}`, { ...meeting, word });
    }
  return [...alike.values()]
    .filter((meetings) => new Set(meetings.map(({ word }) => spellingOf(word))).size >= leastSharers)
    .sort((a, b) => b.length - a.length)
    .map((meetings) => ({ marker: markerOf(meetings), sharers: meetings.map(({ word }) => word) }));
}
