// The steps of a grammar that links meanings, in a form that runs three ways. With words and a meaning they
// explain, with a sketch for the meaning they parse, and with a blank for the words they generate.
import { readOff } from "../../engine/forest/read-off.ts";
import type { Reading } from "../../engine/forest/shortlist.ts";
import { assume } from "../../engine/operators/assumptions.ts";
import { ensure, fail, oneOf } from "../../engine/operators/choice.ts";
import { followed } from "../../engine/operators/followed.ts";
import { givenValue, givenWords } from "../../engine/operators/given.ts";
import { map } from "../../engine/operators/lists.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body, Program } from "../../engine/program.ts";
import { show } from "../../engine/show.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import type { Theory } from "../../engine/theory.ts";
import { Blank, utterancesOf } from "../blank.ts";
import { Span } from "../span.ts";
import { type Lexicon, lexiconWithin } from "./lexicon.ts";
import { fracture, fractureOrNone } from "./linking.ts";
import { asMeaning, Meaning, none, variable } from "./meaning.ts";
import { isGround, rewrite } from "./parts.ts";
import { type Division, type Sense, Sketch } from "./sketch.ts";
import { couldMean, meaningOf, readWordMeaning } from "./words.ts";

/** Whether both the words and the meaning are given. */
export const isWhole = (words: Span, meaning: Sense): meaning is Meaning =>
  !(words instanceof Blank || meaning instanceof Sketch);

/** As `fracture`. */
export const divide = (meaning: Sense): Program<Division> =>
  meaning instanceof Sketch ? oneOf([meaning.fracture]) : fracture(meaning);

/** As `fractureOrNone`. */
export const divideOrNone = (meaning: Sense): Program<Division> =>
  meaning instanceof Sketch
    ? oneOf([{ part: none, rest: meaning }, meaning.fracture])
    : fractureOrNone(meaning);

/** As `couldMean`. */
export function mayMean(words: Span, meaning: Sense): Program<void> {
  if (meaning instanceof Sketch)
    return ensure(meaning.suits(words), "linking: each variable gets one complement");
  if (!(words instanceof Blank)) return couldMean(words, meaning);
  const lexicon = words.lexicon as Lexicon;
  return ensure(words.length === 0 || lexicon.hasHeadFor(meaning), "linking: some word heads the meaning");
}

/** What the model says that a word means. An unknown that `meaningOf` did not make may have it as text. */
export const givenMeaning = nondet(function* (word: string): Body<Meaning | undefined> {
  const value = yield* givenValue<unknown>(meaningOf(word));
  return value === undefined || value instanceof Meaning ? value : readWordMeaning(show(value));
}, "the lexicon");

/** A word's meaning, which fits a sketch. It is tabled so that a derivation shows it. */
const entry = tabled(function* (word: string, sketch: Sketch): Body<Meaning> {
  const meaning = (yield* givenMeaning(word)) ?? sketch.standIn(word);
  yield* ensure(
    meaning !== none && meaning.kind !== "variable",
    "linking: a head or a complement has content",
  );
  yield* ensure(meaning.variables === sketch.variables, "linking: each variable gets one complement");
  yield* assume(meaningOf(word), meaning);
  return meaning;
}, "entry");

const fitsSketch = nondet(function* (word: string, sketch: Sketch): Body<void> {
  yield* entry(word, sketch);
}, "a word");

/** As `assume(meaningOf(word), meaning)`. */
export const means = (word: string, meaning: Sense): Program<void> =>
  meaning instanceof Sketch ? fitsSketch(word, meaning) : assume(meaningOf(word), meaning);

/** The linking rule. Of two sisters with content the head is the one with variables, so the rules need not say. */
const links: Reading<Meaning> = {
  nothing: none,
  join(a, b) {
    if (a === none || b === none) return [a === none ? b : a];
    const [head, complement] = isGround(a) ? [b, a] : [a, b];
    // Any variable may be filled. The first meaning leaves ?0 to the last, which is where a subject comes.
    const places = Array.from({ length: head.variables }, (_, turn) => variable((turn + 1) % head.variables));
    return places.map((place) => rewrite(head, place, () => complement));
  },
  call: (meanings, { name, value }) => (name === "entry" ? [value as Meaning] : meanings),
  key: (meaning) => meaning,
  size: () => 0,
};

/** The words of the model that could take part in saying something. */
const lexiconFor = nondet(function* (whole: Meaning): Body<Lexicon> {
  const words = yield* givenWords();
  return lexiconWithin(whole, words, yield* map(words, givenMeaning));
}, "the lexicon");

/** `interpret` and `express` for rules that are written with these steps, and give a phrase two parts at most. */
export function reversible(
  rules: (words: Span, meaning: Sense) => Program<unknown>,
): Required<Pick<Theory<Meaning>, "interpret" | "express">> {
  return {
    interpret: (words) =>
      followed(map(words, givenMeaning), (entries) =>
        readOff(rules(Span.of(words), Sketch.of(entries)), links),
      ),
    express: (meaning) =>
      asMeaning(meaning) === none || !isGround(meaning)
        ? fail("an utterance has a meaning with no variables")
        : followed(lexiconFor(meaning), (lexicon) => utterancesOf(lexicon, (words) => rules(words, meaning))),
  };
}
