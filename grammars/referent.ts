// For experiments in word learning. The meanings of an observation are the things in view.
import { assume } from "../engine/operators/assumptions.ts";
import { all } from "../engine/operators/all.ts";
import { cost, oneOf } from "../engine/operators/choice.ts";
import type { Body } from "../engine/program.ts";
import { tabled } from "../engine/tabling/tabled.ts";
import { defineTheory } from "../engine/theory.ts";
import { type Meaning, none } from "./meanings/meaning.ts";
import { meaningOf } from "./meanings/words.ts";

/** The share of the words in speech that are expected to name something in view. */
const naming = 0.1;

const names = tabled(function* (word: string, things: readonly Meaning[]): Body<void> {
  const thing = yield* oneOf([none, ...things]);
  yield* cost(-Math.log(thing === none ? 1 - naming : naming / things.length));
  yield* assume(meaningOf(word), thing);
}, "names");

/** Each word names one thing in view, or nothing. */
export const referent = defineTheory<Meaning>({
  name: "referent",
  unknownsOf: (word) => [meaningOf(word)],
  explain: ({ words, meanings }) => all(words.map((word) => names(word, meanings))),
});
