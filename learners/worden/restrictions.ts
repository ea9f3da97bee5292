// What a word demands of its arguments. A few examples agree in much by chance, so each demand has to earn its place.
import { addTo } from "../../engine/multimap.ts";
import { intersect } from "../../grammars/worden/algebra.ts";
import { gapAt } from "../../grammars/worden/reserved.ts";
import type { Script } from "../../grammars/worden/script.ts";
import { isFirm, isUp } from "../../grammars/worden/trumps.ts";
import { isVariable, lineage } from "../../grammars/worden/values.ts";
import { argumentsOf, isSound, type Word } from "../../grammars/worden/word.ts";
import { type Background, sortOf } from "./evidence.ts";
import type { Example } from "./example.ts";
import { shapeOf } from "./shapes.ts";

/** The prior cost, in bits, of each step of a class that no word of the kind demands. */
const stepCost = 12;

/** A demand needs odds of so many bits: one too many loses sentences, and one too few only lets odd ones pass. */
const caution = 6;

/** Words of one shape whose meanings differ only in their class, such as the transitive verbs in the past. */
export const cellOf = (word: Word): string =>
  `${shapeOf(word)} ${[...word.meaning.slots].flatMap(([name, value]) => (name === "is" || isUp(name) || isVariable(value) ? [] : `${name}:${value}`)).sort()}`;

function withPatterns(word: Word, change: (pattern: Script, place: number) => Script): Word {
  let place = 0;
  return { ...word, parts: word.parts.map((part) => (isSound(part) ? part : change(part, place++))) };
}

export const unrestricted = (word: Word): Word => withPatterns(word, (pattern) => pattern.keeping(isFirm));

export class Restrictions {
  private readonly background: Background;
  private readonly byCell = new Map<string, Word[]>();

  /** What the `known` words demand is the prior for new words like them. */
  constructor(known: readonly Word[], background: Background) {
    this.background = background;
    for (const word of known) addTo(this.byCell, cellOf(word), word);
  }

  /** A word with the likeliest of the demands that all its examples meet. */
  believed(word: Word, examples: readonly Example[]): Word {
    const [peers, heard] = [this.byCell.get(cellOf(word)) ?? [], examples].map((some) =>
      some.map(argumentsOf),
    );
    return withPatterns(word, (pattern, place) => {
      const demanded = peers.map((patterns) => patterns[place]);
      // A gap shows nothing.
      const phrases = heard.map((patterns) => patterns[place]).filter(({ slots }) => slots.size > 0);
      const common = phrases.reduce((found, next) => intersect(found, next)!, phrases[0] ?? pattern);
      const slots = new Map(pattern.slots);
      for (const [name, value] of common.slots) {
        const likeliest =
          isFirm(name) || isVariable(value)
            ? undefined
            : this.likeliest(common, name, phrases.length, demanded);
        if (likeliest !== undefined) slots.set(name, likeliest);
      }
      return pattern.with({ slots });
    });
  }

  /** A class at or above the one that so many phrases have in `common`, or none. */
  private likeliest(
    common: Script,
    name: string,
    phrases: number,
    demanded: readonly Script[],
  ): string | undefined {
    const count = (wanted?: string): number =>
      demanded.filter(({ slots }) => slots.get(name) === wanted).length;
    const scored = lineage(common.slots.get(name)!).map((value, depth) => {
      const bits =
        name === gapAt
          ? 1
          : this.background.bitsOfChoice(name === "is" ? common.type : sortOf(common), name, value);
      return { value, score: phrases * bits + Math.log2(count(value) + 2 ** (-stepCost * (depth + 1))) };
    });
    const [best] = scored.sort((a, b) => b.score - a.score);
    return best.score > Math.log2(count(undefined) + 0.5) + caution ? best.value : undefined;
  }
}
