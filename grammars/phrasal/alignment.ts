// A first sketch of which word says which symbol: Model 1 of Brown and others (1993).
import { assume } from "../../engine/operators/assumptions.ts";
import { cost, oneOf } from "../../engine/operators/choice.ts";
import type { Body } from "../../engine/program.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { defineTheory } from "../../engine/theory.ts";
import { type Meaning, none } from "../meanings/meaning.ts";
import { meaningOf } from "../meanings/words.ts";
import { symbolOf } from "./items.ts";

function symbolsIn(meaning: Meaning): Meaning[] {
  return [symbolOf(meaning), ...meaning.args.flatMap(symbolsIn)];
}

const aligned = tabled(function* (word: string, meaning: Meaning): Body<void> {
  const causes = [none, ...symbolsIn(meaning)];
  yield* cost(Math.log(causes.length));
  yield* assume(meaningOf(word), yield* oneOf(causes));
}, "aligned");

/** Each word says any one symbol of the meaning, or none, whatever the other words say. */
export const alignment = defineTheory<Meaning>({
  name: "alignment",
  unknownsOf: (word) => [meaningOf(word)],
  *explain({ words, meanings }) {
    const meaning = yield* oneOf(meanings);
    for (const word of words) yield* aligned(word, meaning);
    return meaning;
  },
  weighting: { noise: 1 },
});
