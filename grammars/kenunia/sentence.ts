// One rule for a sentence, run three ways: with its words and its θ-map, with its words alone, and with its θ-map alone.
import { ProgramError } from "../../engine/errors.ts";
import { between, cost, ensure, oneOf } from "../../engine/operators/choice.ts";
import { followed } from "../../engine/operators/followed.ts";
import { givenValue, givenWords } from "../../engine/operators/given.ts";
import { map } from "../../engine/operators/lists.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body, Program } from "../../engine/program.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";
import { utterancesOf } from "../blank.ts";
import { constant, type Meaning, none, term } from "../meanings/meaning.ts";
import { Span } from "../span.ts";
import { type Grid, noRoles } from "./grid.ts";
import { allBound } from "./move-alpha.ts";
import type { Phrase } from "./phrase.ts";
import type { Utterance } from "./stretch.ts";
import { mappingsIn, TalliedMap, type ThetaMap } from "./theta-map.ts";
import { interpreted, meansSomething } from "./theta.ts";
import { gridOf, referentOf, unknownsOf, zero } from "./unknowns.ts";
import { maximal } from "./x-bar.ts";

type UtteranceOf = (span: Span, map: ThetaMap) => Utterance;

/** An utterance is a CP, with so many empty terminals. */
const sentence = nondet(function* (utterance: Utterance, empties: number): Body<Phrase> {
  const root = yield* maximal("C", utterance.stretch(utterance.span, empties), noRoles);
  yield* allBound(root);
  yield* meansSomething(root);
  return root;
}, "an utterance");

/** Each empty terminal costs 1. */
const cheapest = nondet(function* (utterance: Utterance): Body<Phrase> {
  // The zero has its referent and grid in every model, whether or not an analysis uses it.
  yield* interpreted(zero, "C0", noRoles, utterance.map);
  const empties = yield* between(0, utterance.mostEmpties);
  yield* cost(empties);
  return yield* sentence(utterance, empties);
}, "an utterance");

const required = nondet(function* (unknown: Unknown): Body<void> {
  if ((yield* givenValue(unknown)) === undefined)
    throw new ProgramError(`the prior lacks ${unknown}, which semantics=given needs`);
}, "the prior");

export const explained = nondet(function* (candidates: readonly Utterance[], isGiven: boolean): Body<void> {
  const utterance = yield* oneOf(candidates);
  if (isGiven)
    for (const word of utterance.lexicon) {
      yield* required(referentOf(word));
      yield* required(gridOf(word));
    }
  yield* cheapest(utterance);
}, "a candidate");

/** What the model says of a word. */
interface Entry {
  readonly word: string;
  readonly referent: Meaning | undefined;
  readonly grid: Grid | undefined;
  readonly isWhole: boolean;
}

const entryOf = nondet(function* (word: string): Body<Entry> {
  const values = yield* map(unknownsOf(word), givenValue);
  const [referent, grid] = [yield* givenValue(referentOf(word)), yield* givenValue(gridOf(word))];
  return { word, referent, grid, isWhole: !values.includes(undefined) };
}, "the lexicon");

/** Every mapping that some words could make. What the model lacks has a stand-in, such as `<word>`. */
function widestMap(entries: readonly Entry[]): TalliedMap {
  const roles = new Set(entries.flatMap(({ grid }) => grid?.roles.flat() ?? ["<role>", "<other-role>"]));
  const referents = new Set(entries.map(({ word, referent }) => referent ?? constant(`<${word}>`)));
  referents.delete(none);
  return new TalliedMap(
    [...roles].flatMap((role) => Array.from(referents, (referent) => term(role, referent))),
  );
}

/** An utterance means the mappings that an analysis of it makes, as `MAP(...)`. */
export function understood(words: readonly string[], utteranceOf: UtteranceOf): Program<Meaning> {
  return followed(map([...words, zero], entryOf), (entries) => {
    const widest = widestMap(entries);
    return followed(cheapest(utteranceOf(Span.of(words), widest)), ({ mappings }) =>
      oneOf([widest.meaningOf(mappings)]),
    );
  });
}

const makesAll = nondet(function* (utterance: Utterance, { all }: TalliedMap): Body<void> {
  const { mappings } = yield* sentence(utterance, yield* between(0, utterance.mostEmpties));
  yield* ensure(mappings === all, "each mapping of the θ-map is made");
}, "its words");

/** The utterances that make just the mappings of `MAP(...)`, or just one mapping, with the words that have whole entries. */
export function said(meaning: Meaning, utteranceOf: UtteranceOf): Program<string[]> {
  const [mappings] = mappingsIn([meaning]);
  const wanted = new TalliedMap(mappings);
  const roles = new Set(mappings.map(({ name }) => name));
  const isOfUse = ({ word, grid, isWhole }: Entry): boolean =>
    word !== zero && isWhole && grid!.roles.flat().every((role) => roles.has(role));
  return followed(
    followed(givenWords(), (words) => map(words, entryOf)),
    (entries) =>
      utterancesOf({ words: entries.filter(isOfUse).map(({ word }) => word) }, (words) =>
        makesAll(utteranceOf(words, wanted), wanted),
      ),
  );
}
