// The linking rule and its inverse (Siskind 1992, §3.1).
import { between, either, ensure, oneOf } from "../../engine/operators/choice.ts";
import { subsets } from "../../engine/operators/lists.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { type Meaning, none, variable } from "./meaning.ts";
import { groundParts, isGround, placesOf, rewrite } from "./parts.ts";

/** What a phrase may mean: its head's meaning with its complement's in place of one variable. ⊥ fills none. */
export const link = nondet(function* (head: Meaning, complement: Meaning): Body<Meaning> {
  if (complement === none) return head;
  yield* ensure(isGround(complement), "a complement has no variables");
  yield* ensure(head.kind !== "variable", "a head is not a bare variable");
  const place = variable(yield* between(0, head.variables - 1));
  return rewrite(head, place, () => complement);
}, "link");

/** A meaning divided between a complement, which gets `part`, and a head, which gets `rest`. */
export class Fracture {
  readonly part: Meaning;
  readonly rest: Meaning;

  constructor(part: Meaning, rest: Meaning) {
    this.part = part;
    this.rest = rest;
  }
}

/** Linking in reverse: takes out a ground proper subterm, and leaves one new variable at some of its occurrences. */
export const fracture = tabled(function* (meaning: Meaning): Body<Fracture> {
  const part = yield* oneOf(groundParts(meaning));
  const places = placesOf(part, meaning);
  const taken = places.length === 1 ? places : yield* subsets(places);
  yield* ensure(taken.length > 0, "a complement fills at least one place");
  const hole = variable(meaning.variables);
  return new Fracture(
    part,
    rewrite(meaning, part, (place) => (taken.includes(place) ? hole : part)),
  );
}, "fracture");

/** As `fracture`, but the part may also be ⊥, which leaves the meaning whole. */
export const fractureOrNone = nondet(
  (meaning: Meaning) => either(oneOf([new Fracture(none, meaning)]), fracture(meaning)),
  "fractureOrNone",
);

/** Each meaning that a word may have in an utterance with this meaning, ⊥ included. */
export const submeaning = tabled(function* (meaning: Meaning): Body<Meaning> {
  if (yield* oneOf([true, false])) return yield* oneOf([meaning, none]);
  const { part, rest } = yield* fracture(yield* submeaning(meaning));
  return yield* oneOf([part, rest]);
}, "submeaning");
