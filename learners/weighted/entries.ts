import type { Vocabulary } from "../../engine/theory.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";
import { Counts } from "./counts.ts";
import { sensesOf } from "./lexicon.ts";
import type { Weights } from "./weighted.ts";

/** A word that accounts for less of a value's uses only keeps company with the words that have it. */
const leastShare = 0.1;

/** The senses that belong in a lexicon: those of which the word is a chief exponent, and those that were given. */
export function entriesOf(theory: Vocabulary, weights: Weights, model: Model): [Unknown, unknown][] {
  const counts = new Counts(theory, weights.counts);
  counts.rank();
  return [...model].flatMap(([unknown, given]) => {
    const senses = sensesOf(counts.rowOf(unknown));
    const chief = senses.filter(({ count, pool }) => count >= leastShare * pool.count);
    const values = senses.length === 0 ? [given] : chief.map(({ value }) => value);
    return values.map((value): [Unknown, unknown] => [unknown, value]);
  });
}
