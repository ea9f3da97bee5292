// What the rules of the grammar share. A rule takes the words and a position, and gives a phrase. What it decides on the
// way is assumed, so that tables pack the parses and the cheapest derivation holds the tree.
import { assume } from "../../../engine/operators/assumptions.ts";
import { cost, ensure, oneOf } from "../../../engine/operators/choice.ts";
import { nondet } from "../../../engine/operators/procedure.ts";
import type { Body } from "../../../engine/program.ts";
import { tabled } from "../../../engine/tabling/tabled.ts";
import { unknown } from "../../../engine/unknowns/unknown.ts";
import { categoriesOf, type Category } from "./function-words.ts";
import type { Reading } from "./lexicon.ts";
import type { Item } from "./tokens.ts";

/** A sentence. It is a class, so that tables know it by identity. */
export class Words {
  readonly items: readonly Item[];

  constructor(items: readonly Item[]) {
    this.items = items;
  }

  textAt(at: number): string {
    return this.items.at(at)?.text ?? "";
  }

  isKnown(at: number): boolean {
    const readings = this.items.at(at)?.readings ?? [];
    return readings.some(({ senses }) => senses.length > 0) || categoriesOf(this.textAt(at)).length > 0;
  }

  pausesAt(at: number): boolean {
    return this.items.at(at)?.afterPause ?? false;
  }

  mayStartNoun(at: number): boolean {
    return this.mayBe(at, "noun", "determiner", "pronoun", "number", "adjective", "adverb", "verb");
  }

  /** Whether the word here has a reading in one of some categories. Looking ahead spares many tables. */
  mayBe(at: number, ...categories: readonly Category[]): boolean {
    return this.items[at]?.readings.some(({ category }) => categories.includes(category)) ?? false;
  }
}

/** The position of a phrase's head, and the position after its last word. */
export interface Phrase {
  readonly head: number;
  readonly end: number;
}

/** One word, as the index of a reading in some category. */
const reading = tabled(function* (words: Words, at: number, category: Category): Body<number> {
  const { readings } = words.items[at];
  const index = readings.indexOf(yield* oneOf(readings.filter((each) => each.category === category)));
  yield* cost(readings[index].cost);
  yield* assume(unknown("reading", at), index);
  return index;
}, "word");

export const word = nondet(function* (words: Words, at: number, category: Category): Body<Reading> {
  yield* ensure(words.mayBe(at, category), "another kind of word was expected");
  return words.items[at].readings[yield* reading(words, at, category)];
});

/** The "and" here, if there is one, as a dependent. Gives the position after it. */
export const conjunction = nondet(function* (words: Words, head: number, at: number): Body<number> {
  if (!words.mayBe(at, "conjunction")) return at;
  yield* word(words, at, "conjunction");
  yield* link(words, "cc", head, at);
  return at + 1;
});

/** Other things being equal, a word depends on the nearest head. A link seldom crosses a full stop. */
export const link = nondet(function* (
  words: Words,
  label: string,
  head: number,
  dependent: number,
  price: number = 0,
): Body<void> {
  const between = words.items.slice(Math.min(head, dependent) + 1, Math.max(head, dependent) + 1);
  const stops = between.filter(({ afterStop }) => afterStop).length;
  yield* cost(price + between.length / 1000 + stops * 4);
  yield* assume(unknown("link", dependent), `${label} ${head}`);
});
