// Random sentences of any lexicon, with the frequencies that its counts give.
import { InputError } from "../../engine/errors.ts";
import type { Random } from "../../engine/random.ts";
import { unifiedIn } from "../../grammars/worden/algebra.ts";
import { gap, mayBeMissing, meetUp, suits } from "../../grammars/worden/apply.ts";
import { type Lexicon, sharedClass } from "../../grammars/worden/lexicon.ts";
import { spelled } from "../../grammars/worden/notation.ts";
import { Script, substituted } from "../../grammars/worden/script.ts";
import { isUp } from "../../grammars/worden/trumps.ts";
import { type Reading, understand } from "../../grammars/worden/understand.ts";
import { isVariable, isWithin, unbound } from "../../grammars/worden/values.ts";
import { argumentsOf, hostOf, isSound, ordersOf, type Word } from "../../grammars/worden/word.ts";

export interface Sentence extends Reading {
  readonly sounds: readonly string[];
}

const [longest, mostTries, questionShare] = [14, 200_000, 0.1];

/** A word that can head a phrase, and what it then asks of its arguments. */
interface Choice {
  readonly word: Word;
  readonly patterns: readonly Script[];
  /** The weights of this choice and all before it. */
  readonly upTo: number;
}

/** What a word asks of its arguments if it is to fit a pattern. Its host must have what it does not give itself. */
function patternsOf(word: Word, wanted: Script): Script[] | undefined {
  const bindings = suits(word, wanted) && meetUp(word.meaning, wanted, unbound);
  if (!bindings) return undefined;
  const open = wanted.head.keeping((name, value) => {
    const own = word.meaning.slots.get(name);
    return (
      !isUp(name) && !isVariable(value) && own !== sharedClass && !(own !== undefined && isWithin(own, value))
    );
  });
  const host = hostOf(word);
  if ([...open.slots.keys()].some((name) => host === undefined || word.meaning.slots.has(name)))
    return undefined;
  const patterns = argumentsOf(word).map((pattern) => {
    const inner = substituted(pattern.head, bindings).with({ marks: [] });
    return pattern === host ? unifiedIn(inner, open, unbound)?.script : inner;
  });
  return patterns.every((pattern) => pattern !== undefined) ? patterns : undefined;
}

export class Speaker {
  private readonly lexicon: Lexicon;
  private readonly random: Random;
  private readonly words: readonly Word[];
  private readonly byPattern = new Map<Script, readonly Choice[]>();
  private readonly byText = new Map<string, readonly Choice[]>();
  private readonly statement: Script;
  private readonly question: Script;

  /** A sentence is an event, if the lexicon has any. `favoured` words are made far more common. */
  constructor(lexicon: Lexicon, random: Random, favoured: readonly Word[] = []) {
    this.lexicon = lexicon;
    this.random = random;
    const boost = lexicon.words.reduce((sum, { uses }) => sum + uses, 0) / 50 / favoured.length;
    this.words = lexicon.words.flatMap((word) =>
      ordersOf(favoured.includes(word) ? { ...word, uses: word.uses + boost } : word),
    );
    const types = lexicon.words.map(({ meaning }) => meaning.type);
    this.statement = new Script(types.includes("event") ? "event" : types[0]);
    this.question = this.statement.setting("^main", "yes");
  }

  /** A sentence that passes, with the meaning that a hearer takes first. */
  sentence(
    passes: (sentence: Sentence) => boolean = () => true,
    has: (sounds: readonly string[]) => boolean = () => true,
  ): Sentence {
    for (let tries = 0; tries < mostTries; tries++) {
      const sounds: string[] = [];
      const isSaid = this.say(
        this.random.fraction() < questionShare ? this.question : this.statement,
        false,
        sounds,
        0,
      );
      const [reading] = isSaid && has(sounds) ? understand(this.lexicon, sounds, { most: 1 }).readings : [];
      if (reading && passes({ ...reading, sounds })) return { ...reading, sounds };
    }
    throw new InputError(`the lexicon makes no such sentence of up to ${longest} words, or too few`);
  }

  private choicesFor(wanted: Script): readonly Choice[] {
    let choices = this.byPattern.get(wanted) ?? this.byText.get(spelled(wanted));
    if (choices === undefined) {
      let upTo = 0;
      choices = this.words.flatMap((word) => {
        const patterns = word.uses > 0 ? patternsOf(word, wanted) : undefined;
        return patterns ? { word, patterns, upTo: (upTo += word.uses) } : [];
      });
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
  private say(wanted: Script, lacks: boolean, sounds: string[], depth: number): boolean {
    const choices = this.choicesFor(wanted);
    if (choices.length === 0 || depth > longest) return false;
    const { word, patterns } = this.choose(choices);
    const hole = lacks || wanted.slots.has(gap) ? this.random.below(patterns.length || 1) : -1;
    if (hole >= patterns.length) return false;
    let index = -1;
    return word.parts.every((part) => {
      if (isSound(part)) return sounds.push(part) <= longest;
      const pattern = patterns[++index];
      return (
        (index === hole && mayBeMissing(pattern, word)) ||
        this.say(pattern, index === hole, sounds, depth + 1)
      );
    });
  }
}
