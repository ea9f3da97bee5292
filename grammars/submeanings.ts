import { assume } from "../engine/operators/assumptions.ts";
import { oneOf } from "../engine/operators/choice.ts";
import type { Body } from "../engine/program.ts";
import { tabled } from "../engine/tabling/tabled.ts";
import { defineTheory } from "../engine/theory.ts";
import { submeaning } from "./meanings/linking.ts";
import type { Meaning } from "./meanings/meaning.ts";
import { meaningOf } from "./meanings/words.ts";

const meansPartOf = tabled(function* (word: string, whole: Meaning): Body<void> {
  yield* assume(meaningOf(word), yield* submeaning(whole));
}, "word");

/** Semantics with no syntax: each word means a submeaning of its utterance (Siskind 1992, §3.3). */
export const submeanings = defineTheory<Meaning>({
  name: "submeanings",
  unknownsOf: (word) => [meaningOf(word)],
  *explain({ words, meanings }) {
    const whole = yield* oneOf(meanings);
    for (const word of words) yield* meansPartOf(word, whole);
  },
});
