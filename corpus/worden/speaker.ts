// Random sentences of any lexicon, with the frequencies that its counts give.
import { InputError } from "../../engine/errors.ts";
import type { Random } from "../../engine/random.ts";
import { unifiedIn } from "../../grammars/worden/algebra.ts";
import { mayBeMissing, meetUp } from "../../grammars/worden/apply.ts";
import { suits } from "../../grammars/worden/backward.ts";
import { classOf, type Lexicon } from "../../grammars/worden/lexicon.ts";
import { spelled } from "../../grammars/worden/notation.ts";
import type { Structure } from "../../grammars/worden/readings.ts";
import { gap, main, sharedClass } from "../../grammars/worden/reserved.ts";
import { Script, substituted } from "../../grammars/worden/script.ts";
import { isUp } from "../../grammars/worden/trumps.ts";
import { type Reading, understand } from "../../grammars/worden/understand.ts";
import { isVariable, isWithin, unbound } from "../../grammars/worden/values.ts";
import {
  argumentsOf,
  firstSoundOf,
  hostOf,
  isSound,
  ordersOf,
  type Word,
} from "../../grammars/worden/word.ts";

export interface Sentence extends Reading {
  readonly sounds: readonly string[];
}

const [longest, mostTries, mostReadings] = [14, 50_000, 30];

interface Said {
  readonly sounds: string[];
  readonly words: Word[];
}

const wordsIn = ({ use, phrases }: Structure): Word[] => [
  ...(use ? [use.sense.entry] : []),
  ...phrases.flatMap(wordsIn),
];

const classesOf = (words: readonly Word[]): string =>
  words
    .flatMap(({ meaning }) => classOf(meaning) ?? [])
    .sort()
    .join();

/** A word that can head a phrase. */
interface Choice {
  readonly word: Word;
  /** The weights of this choice and all before it. */
  readonly upTo: number;
  /** What it asks of its arguments, once it has been chosen. Null if they cannot give what is wanted. */
  patterns?: readonly Script[] | null;
}

/** Whether a slot of a pattern is left for a word's host to have. */
function isOpen({ meaning }: Word, name: string, value: string): boolean {
  const own = meaning.slots.get(name);
  return (
    !isUp(name) && !isVariable(value) && own !== sharedClass && !(own !== undefined && isWithin(own, value))
  );
}

function mayFit(word: Word, wanted: Script): boolean {
  if (word.uses === 0 || !suits(word, wanted)) return false;
  for (const [name, value] of wanted.slots)
    if (isOpen(word, name, value) && (word.meaning.slots.has(name) || word.meaning.marks.length === 0))
      return false;
  return true;
}

function patternsOf(word: Word, wanted: Script): Script[] | null {
  const bindings = meetUp(word.meaning, wanted, unbound);
  const open = wanted.head.keeping((name, value) => isOpen(word, name, value));
  const patterns = argumentsOf(word).map((pattern) => {
    const inner = bindings && substituted(pattern.head, bindings).with({ marks: [] });
    return inner && pattern === hostOf(word) ? unifiedIn(inner, open, unbound)?.script : inner;
  });
  return patterns.every((pattern) => pattern !== undefined) ? patterns : null;
}

export class Speaker {
  private readonly lexicon: Lexicon;
  private readonly random: Random;
  private readonly words: readonly Word[];
  private readonly byPattern = new Map<Script, readonly Choice[]>();
  private readonly byText = new Map<string, readonly Choice[]>();
  private readonly favoured: readonly Word[];
  private readonly whole: Script;

  /** A sentence is an event, if the lexicon has any. Given some `favoured` senses, it uses one of them. */
  constructor(lexicon: Lexicon, random: Random, favoured: readonly Word[] = []) {
    const boost = lexicon.words.reduce((sum, { uses }) => sum + uses, 0) / 50 / favoured.length;
    const types = lexicon.words.map(({ meaning }) => meaning.type);
    this.lexicon = lexicon;
    this.random = random;
    this.favoured = favoured;
    this.words = lexicon.words.flatMap((word) =>
      ordersOf(favoured.includes(word) ? { ...word, uses: word.uses + boost } : word),
    );
    this.whole = new Script(types.includes("event") ? "event" : types[0]).setting(main, "yes");
  }

  /** A sentence, whose meaning is `other` than the one given. It is the likeliest that has the homonyms which were meant. */
  sentence(other?: string): Sentence {
    const { favoured } = this;
    for (let tries = 0; tries < mostTries; tries++) {
      const said: Said = { sounds: [], words: [] };
      if (!this.say(this.whole, false, said, 0)) continue;
      const { sounds } = said;
      if (favoured.length > 0 && !favoured.some((word) => sounds.includes(firstSoundOf(word)))) continue;
      const isMeant = ({ structure }: Reading): boolean => {
        const words = wordsIn(structure);
        return (
          classesOf(words) === classesOf(said.words) &&
          (favoured.length === 0 || words.some((word) => favoured.includes(word)))
        );
      };
      const {
        readings: [first],
        end,
      } = understand(this.lexicon, sounds, { most: 1 });
      const reading =
        first &&
        (isMeant(first) || end !== "more"
          ? [first]
          : understand(this.lexicon, sounds, { most: mostReadings }).readings
        ).find(isMeant);
      if (reading && reading.text !== other) return { ...reading, sounds };
    }
    throw new InputError(`the lexicon makes no such sentence of up to ${longest} words, or too few`);
  }

  private choicesFor(wanted: Script): readonly Choice[] {
    let choices = this.byPattern.get(wanted) ?? this.byText.get(spelled(wanted));
    if (choices === undefined) {
      let upTo = 0;
      choices = this.words
        .filter((word) => mayFit(word, wanted))
        .map((word) => ({ word, upTo: (upTo += word.uses) }));
      this.byText.set(spelled(wanted), choices);
    }
    this.byPattern.set(wanted, choices);
    return choices;
  }

  private choose(choices: readonly Choice[]): Choice {
    const point = this.random.fraction() * choices.at(-1)!.upTo;
    let [low, high] = [0, choices.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (choices[middle].upTo > point) high = middle;
      else low = middle + 1;
    }
    return choices[low];
  }

  /** Adds the sounds of a phrase, which `lacks` an entity if a word above takes up a gap. False if it cannot. */
  private say(wanted: Script, lacks: boolean, said: Said, depth: number): boolean {
    const choices = this.choicesFor(wanted);
    if (choices.length === 0 || depth > longest) return false;
    const choice = this.choose(choices);
    const { word, patterns = (choice.patterns = patternsOf(word, wanted)) } = choice;
    if (patterns === null) return false;
    const hole = lacks || wanted.slots.has(gap) ? this.random.below(patterns.length || 1) : -1;
    if (hole >= patterns.length) return false;
    let index = -1;
    said.words.push(word);
    return word.parts.every((part) => {
      if (isSound(part)) return said.sounds.push(part) <= longest;
      const pattern = patterns[++index];
      return (
        (index === hole && mayBeMissing(pattern, word)) || this.say(pattern, index === hole, said, depth + 1)
      );
    });
  }
}
