// Move-α (Siskind 1992, §4.3.2 and §4.3.5). An antecedent m-commands its trace, so it finds it under the nearest
// maximal node. No antecedent can be its trace's sister, as X-bar theory gives it no sister with the same label.
import { assume } from "../../engine/operators/assumptions.ts";
import { between, ensure, fail, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body, Program } from "../../engine/program.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { noRoles, type Roles } from "./grid.ts";
import { type Chain, inert, type Phrase, type Position } from "./phrase.ts";
import type { Stretch, Utterance } from "./stretch.ts";
import type { ThetaMap } from "./theta-map.ts";
import { assignsNothing, interpreted } from "./theta.ts";
import { barLevelOf, type Category, categoryOf } from "./unknowns.ts";

const movable: readonly Category[] = ["D", "P", "C"];
const bound = "Move-α: each trace has an antecedent";
const mCommand = "Move-α: an antecedent m-commands its trace";
const standsFor = "Move-α: a trace stands for its antecedent";

/** Chooses which of some traces to bind. It is tabled so that a derivation shows the choice. */
const binding = tabled(function* (kind: "traces" | "chains", count: number): Body<number> {
  return yield* between(0, count - 1);
}, "binding");

export const canBeTrace = ({ size, isOvert }: Stretch): boolean => size === 1 && !isOvert;

/** X2 → t */
export const trace = tabled(function* (
  x: Category,
  stretch: Stretch,
  roles: Roles,
  hasCase: boolean,
): Body<Phrase> {
  // Prunes early: such a trace could have no antecedent, since inverse c-selection leaves it no place to stand.
  yield* ensure(movable.includes(x), "Move-α: a c-selected phrase does not move");
  return { ...inert, traces: [{ category: x, roles, hasCase: hasCase && stretch.utterance.caseByChain }] };
}, "X2");

/** A maximal node may bind a trace in its sister, and then has what the trace's position gave. */
export const mayBind = nondet(function* (
  x: Category,
  position: Position,
  sister: Phrase,
): Body<[Position, Phrase]> {
  if (sister.traces.length === 0 || (yield* oneOf([true, false]))) return [position, sister];
  yield* ensure(position.roles.length === 0, "Move-α: no antecedent is θ-marked");
  const index = yield* binding("traces", sister.traces.length);
  const { category, roles, hasCase } = sister.traces[index];
  yield* ensure(category === x, "Move-α: an antecedent has its trace's label");
  return [
    { roles, hasCase: hasCase || position.hasCase },
    { ...sister, traces: sister.traces.toSpliced(index, 1) },
  ];
}, "Move-α");

/** V0 → t, at the foot of a chain: it receives and assigns roles for the verb that has left. */
export const verbTrace = nondet(function* (utterance: Utterance, roles: Roles): Body<Phrase> {
  // A trace that has no roles to handle need not say which verb it stands for.
  if (roles.length === 0 && (yield* oneOf([true, false]))) return inChain(undefined, true);
  const word = yield* oneOf(utterance.lexicon);
  yield* assume(categoryOf(word), "V");
  yield* assume(barLevelOf(word), 0);
  const verb = yield* interpreted(word, "V0", roles, utterance.map);
  yield* ensure(roles.length > 0 || !verb.grid.isEmpty, standsFor);
  return { ...verb, chains: [{ word, hasTop: false, hasFoot: true }] };
}, "a verb's trace");

/** A V0 adjoined to I0 that is in a chain: a word that has moved there, or a trace. */
export const inChain = (word: string | undefined, hasFoot: boolean): Phrase => ({
  ...inert,
  chains: [{ word, hasTop: word !== undefined, hasFoot }],
});

/** Prunes early: each verb that has moved needs a trace, and each trace an antecedent, here or in what is left. */
export function roomToBind({ traces, chains }: Phrase, stretch: Stretch, heads: number): Program<void> {
  const { utterance, span, empties } = stretch;
  const spareEmpties = utterance.mostEmpties - empties;
  const spareTerminals = utterance.wordsBeside(span) + spareEmpties - heads;
  const surplus = chains.reduce((sum, { hasTop, hasFoot }) => sum + Number(hasTop) - Number(hasFoot), 0);
  if (surplus > spareEmpties || traces.length + Math.abs(surplus) > spareTerminals)
    return fail(surplus > 0 ? mCommand : bound);
  // The traces of verbs that are not here must be bound from outside, and are of no use to the verbs that are.
  const strays = chains.flatMap(({ word, hasFoot }) => (hasFoot && word !== undefined ? word : []));
  for (const { word, hasTop } of chains)
    if (hasTop && strays.includes(word!)) strays.splice(strays.indexOf(word!), 1);
  const wanted = Math.max(0, surplus + strays.length);
  return ensure(
    wanted <= spareEmpties &&
      traces.length + strays.length + wanted <= spareTerminals &&
      strays.every((word) => stretch.leaves(word)),
    standsFor,
  );
}

/** The first piece of a chain that still has to bind a trace; -1 if there is none. */
export const nextToBind = (chains: readonly Chain[]): number => chains.findIndex(({ hasFoot }) => !hasFoot);

/** The pieces that are left once the next has bound the one at `index`. */
export function linked<C extends Chain>(chains: readonly C[], index: number): C[] {
  const upper = nextToBind(chains);
  const { word = chains[upper].word, hasFoot } = chains[index];
  return chains
    .with(upper, { ...chains[upper], word, hasFoot })
    .filter((chain, place) => place !== index && !(chain.hasTop && chain.hasFoot));
}

/** At a maximal node, each V0 that has moved within it binds a trace. */
export const bindVerbs = nondet(function* (phrase: Phrase, map: ThetaMap): Body<Phrase> {
  const { chains } = phrase;
  const upper = chains[nextToBind(chains)];
  if (upper === undefined) return phrase;
  const index = yield* binding("chains", chains.length);
  const lower = chains[index];
  yield* ensure(index !== nextToBind(chains) && !lower.hasTop, mCommand);
  if (upper.word !== undefined && lower.hasFoot) {
    if (lower.word === undefined) yield* assignsNothing(yield* interpreted(upper.word, "V0", noRoles, map));
    else yield* ensure(upper.word === lower.word, standsFor);
  }
  return yield* bindVerbs({ ...phrase, chains: linked(chains, index) }, map);
}, "head movement");

export const allBound = ({ traces, chains }: Phrase): Program<void> =>
  ensure(traces.length + chains.length === 0, bound);
