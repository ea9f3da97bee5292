// X-bar theory (Siskind 1992, §4.3.2 and §4.3.5). Braces mean that a parameter fixes the order. Each rule calls
// the other principles as soon as it has what they need, so no tree is built only to be filtered out.
import { assume, valueOf } from "../../engine/operators/assumptions.ts";
import { either, ensure, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { wordIn } from "../blank.ts";
import type { Side } from "../span.ts";
import { assignsCase, caseFilter, couldHaveCase } from "./case.ts";
import { emptyGrid, noRoles, type Roles, union } from "./grid.ts";
import { bindVerbs, canBeTrace, inChain, mayBind, roomToBind, trace, verbTrace } from "./move-alpha.ts";
import { joined, type Phrase, type Position, unmarked } from "./phrase.ts";
import type { Stretch } from "./stretch.ts";
import { assignsNothing, discharge, interpreted } from "./theta.ts";
import {
  adjoin,
  barLevelOf,
  categories,
  type Category,
  categoryOf,
  head,
  type Parameter,
} from "./unknowns.ts";

/** C-selection. A selected phrase stands nowhere else, and the heads that select are the functional ones. */
export const selects: Partial<Record<Category, Category>> = { D: "N", I: "V", C: "I" };
const selectorOf = (y: Category): Category | undefined => categories.find((x) => selects[x] === y);

/** How many terminals must stand outside a phrase: the heads that select it, and the root clause's C, I and V. */
const headsAbove: Record<Category, number> = { C: 0, I: 1, V: 2, P: 3, D: 3, N: 4 };

/** The side of the head. It is tabled so that a derivation shows it. */
const order = tabled(function* (parameter: Parameter): Body<Side> {
  const value = yield* valueOf<string>(parameter);
  return value === "initial" || value === "right" ? "initial" : "final";
}, "order");

/** Divides a node's terminals between its head and the head's sister. */
const branch = nondet(function* (
  stretch: Stretch,
  parameter: Parameter,
  most: number = Infinity,
): Body<readonly [Stretch, Stretch]> {
  return yield* oneOf(stretch.halves(yield* order(parameter)).filter(([inner]) => inner.size <= most));
}, "binary branching");

/** As `branch`, but the head may be an only child. */
const mayBranch = nondet(function* (
  stretch: Stretch,
  parameter: Parameter,
  most: number = Infinity,
): Body<readonly [Stretch, Stretch?]> {
  return stretch.size <= most && (yield* oneOf([true, false]))
    ? [stretch]
    : yield* branch(stretch, parameter, most);
}, "binary branching");

/** X0, X2 → word | ∅ */
const listed = nondet(function* (x: Category, level: 0 | 2, stretch: Stretch): Body<string> {
  yield* ensure(stretch.size === 1, "X-bar: a terminal is one word or none");
  const word = stretch.isOvert ? yield* wordIn(stretch.span) : stretch.word;
  yield* assume(categoryOf(word), x);
  yield* assume(barLevelOf(word), level);
  return word;
}, "the lexicon");

const terminal = nondet(function* (x: Category, level: 0 | 2, stretch: Stretch, roles: Roles): Body<Phrase> {
  const phrase = yield* interpreted(
    yield* listed(x, level, stretch),
    x + level,
    roles,
    stretch.utterance.map,
  );
  if (level === 2) yield* assignsNothing(phrase);
  return phrase;
}, "a terminal");

/** X2 → a terminal | a projection | an adjunction */
export const maximal = tabled(function* (x: Category, stretch: Stretch, roles: Roles): Body<Phrase> {
  const phrase = yield* either(
    terminal(x, 2, stretch, roles),
    projection(x, stretch, roles),
    adjunction(x, stretch, roles),
  );
  yield* roomToBind(phrase, stretch, headsAbove[x]);
  return phrase;
}, "X2");

/** X2 → X1 | {X1, D2} */
const projection = nondet(function* (x: Category, stretch: Stretch, roles: Roles): Body<Phrase> {
  const [inner, outer] = yield* mayBranch(stretch, head[x][1]);
  if (outer !== undefined) yield* couldHaveCase(x, outer);
  const bar = yield* intermediate(x, inner, roles);
  const marked = yield* discharge(bar.grid, 1, outer !== undefined, x in selects);
  const position = { roles: marked, hasCase: assignsCase(x, 1, bar.grid) };
  const whole = outer === undefined ? bar : yield* attach(bar, "D", outer, position);
  return yield* bindVerbs({ ...whole, grid: emptyGrid }, stretch.utterance.map);
}, "a projection");

/** N2 → {N2, P2 or C2}, and V2 likewise. */
const adjunction = nondet(function* (x: Category, stretch: Stretch, roles: Roles): Body<Phrase> {
  yield* ensure(x === "N" || x === "V", "X-bar: only NP, VP and I0 take adjuncts");
  const y = yield* oneOf(categories);
  yield* ensure(y === "P" || y === "C", "X-bar: only PP and CP adjoin to a phrase");
  const [inner, outer] = yield* branch(stretch, adjoin[x as "N" | "V"]);
  return yield* attach(yield* maximal(x, inner, roles), y, outer, unmarked);
}, "an adjunction");

/** X1 → X0 | {X0, Y2}. A functional X1 has the referent of its complement, which so receives its roles. */
const intermediate = tabled(function* (x: Category, stretch: Stretch, roles: Roles): Body<Phrase> {
  const selected = selects[x];
  const [inner, outer] = yield* mayBranch(stretch, head[x][0], x === "I" ? Infinity : 1);
  yield* ensure(outer !== undefined || selected === undefined, "c-selection: D, I and C have a complement");
  const zero = yield* minimal(x, inner, selected ? noRoles : roles);
  const marked = yield* discharge(zero.grid, 0, outer !== undefined, selected !== undefined);
  if (outer === undefined) return zero;
  const position = { roles: selected ? union(roles, marked) : marked, hasCase: assignsCase(x, 0, zero.grid) };
  const y = selected ?? (yield* oneOf(categories));
  yield* ensure((selectorOf(y) ?? x) === x, "inverse c-selection: NP, VP and IP stand only under D, I and C");
  const whole = yield* attach(zero, y, outer, position);
  yield* roomToBind(whole, stretch, headsAbove[x]);
  return { ...whole, grid: whole.grid.external };
}, "X1");

/** X0 → a terminal; V0 → t; I0 → {I0, V0} */
const minimal = tabled(function* (x: Category, stretch: Stretch, roles: Roles): Body<Phrase> {
  if (x === "V" && canBeTrace(stretch))
    return yield* either(terminal(x, 0, stretch, roles), verbTrace(stretch.utterance, roles));
  if (x !== "I" || stretch.size === 1) return yield* terminal(x, 0, stretch, roles);
  const [inner, outer] = yield* branch(stretch, adjoin.I);
  const verb = yield* verbAdjunct("V", outer);
  const whole = joined(yield* minimal(x, inner, roles), verb);
  yield* roomToBind(whole, stretch, headsAbove[x]);
  return whole;
}, "X0");

/** A V0 adjoined to I0 has moved there, or else has no roles to assign. */
const verbAdjunct = tabled(function* (x: "V", stretch: Stretch): Body<Phrase> {
  const hasMoved = yield* oneOf([true, false]);
  if (canBeTrace(stretch) && (yield* oneOf([true, false]))) return inChain(undefined, !hasMoved);
  if (hasMoved) return inChain(yield* listed(x, 0, stretch), false);
  const verb = yield* terminal(x, 0, stretch, noRoles);
  yield* assignsNothing(verb);
  return verb;
}, "X0");

/** Gives a head a maximal sister, which is a phrase or a trace, and may be an antecedent. */
const attach = nondet(function* (host: Phrase, y: Category, stretch: Stretch, at: Position): Body<Phrase> {
  const [position, rest] = yield* mayBind(y, at, host);
  yield* caseFilter(y, stretch, position);
  const { roles, hasCase } = position;
  const isTrace = canBeTrace(stretch) && (yield* oneOf([false, true]));
  return joined(rest, yield* isTrace ? trace(y, stretch, roles, hasCase) : maximal(y, stretch, roles));
}, "a sister");
