// The search that every operation on scripts shares: which node of one goes with which of the other (Appendix A.1).
import type { Limits } from "../../engine/limits.ts";
import { ensure, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { search } from "../../engine/search.ts";
import type { Script } from "./script.ts";
import { type Bindings, bits } from "./values.ts";

/** What an operation asks of a pairing of `a` with `b`. */
export interface Rules {
  /** Which children of `a` have partners: all, as many as can, or any. */
  readonly pairs: "all" | "most" | "any";
  /** The bits that the slots of two nodes share, or -Infinity if they cannot be paired. Variables are left to `meet`. */
  shared(a: Script, b: Script): number;
  /** Whether an arrow of `a` may lie between two partners that have none, and that have the reverse. */
  readonly allows: { readonly unordered: boolean; readonly reversed: boolean };
  meet(a: Script, b: Script, bindings: Bindings): Bindings | undefined;
}

export interface Pairing {
  readonly a: Script;
  readonly b: Script;
  /** The index of `b` among its sisters. */
  readonly place: number;
  /** For each child of `a`. */
  readonly partners: readonly (Pairing | undefined)[];
}

export interface Paired {
  readonly pairing: Pairing;
  readonly bindings: Bindings;
}

/** Two nodes that could be paired. Its `partners` share the most, as far as can be seen without variables. */
export interface Match extends Pairing {
  readonly rules: Rules;
  /** For each child of `a`, the matches that it has, best first. */
  readonly options: readonly (readonly Match[])[];
  readonly partners: Chosen;
  /** The bits that `partners` share, and those with this node's own. */
  readonly below: number;
  readonly gain: number;
  /** Whether the rules allow no other pairing. */
  readonly isForced: boolean;
}

type Chosen = readonly (Match | undefined)[];
type Level = Pick<Match, "a" | "b" | "rules" | "options">;

/** Pairing is hard in general, and a step looks at every pair of sisters. Only dozens that are nearly alike reach this. */
const limitsFor = ({ a, b }: Level): Limits => ({
  steps: Math.ceil(100_000_000 / (20 + a.children.length * b.children.length)),
});

const placesIn = (chosen: Chosen): Set<number | undefined> => new Set(chosen.map((match) => match?.place));

/** What the next child of `a` may be paired with. */
function choicesAt({ a, rules, options }: Level, chosen: Chosen): Chosen {
  const taken = placesIn(chosen);
  const free = options[chosen.length].filter(({ place }) => !taken.has(place));
  if (rules.pairs === "all") return free;
  const { type } = a.children[chosen.length];
  const rivals = a.children.filter((child, index) => index > chosen.length && child.type === type);
  return rules.pairs === "most" && rivals.length < free.length ? free : [...free, undefined];
}

/** The most that any pairing which starts with `chosen` can share below this level. */
function ceiling({ a, b, rules, options }: Level, chosen: Chosen): number {
  let total = chosen.reduce((sum, match) => sum + (match?.gain ?? 0), 0);
  for (const [i, j] of a.arrows) {
    const [first, second] = [chosen[i], chosen[j]];
    if ((i < chosen.length && !first) || (j < chosen.length && !second)) continue;
    if (!first || !second || b.precedes(first.place, second.place)) total += bits.arrow;
    else if (!rules.allows[b.precedes(second.place, first.place) ? "reversed" : "unordered"])
      return -Infinity;
  }
  let byRows = 0;
  const [taken, byPlaces] = [placesIn(chosen), b.children.map(() => 0)];
  for (const row of options.slice(chosen.length)) {
    const free = row.filter(({ place }) => !taken.has(place));
    byRows += free[0]?.gain ?? (rules.pairs === "all" ? -Infinity : 0);
    for (const { place, gain } of free) byPlaces[place] = Math.max(byPlaces[place], gain);
  }
  const byColumns = byPlaces.reduce((sum, gain) => sum + gain, 0);
  return rules.pairs === "all" && byColumns < byRows ? -Infinity : total + Math.min(byRows, byColumns);
}

/** Pairs the children of two nodes so that they share at least `floor` bits. */
const assignment = nondet(function* (level: Level, floor: number, chosen: Chosen): Body<Chosen> {
  yield* ensure(ceiling(level, chosen) >= floor, "another pairing shares more");
  if (chosen.length === level.options.length) return chosen;
  const partner = yield* oneOf(choicesAt(level, chosen));
  return yield* assignment(level, floor, [...chosen, partner]);
}, "assignment");

/** By branch and bound, unless every child can have its first choice. */
function bestAssignment(level: Level): Chosen | undefined {
  const firsts = level.options.map(([first]) => first as Match | undefined);
  const isPeaceful = firsts.every(
    (match, row) => !match || firsts.findIndex((other) => other?.place === match.place) === row,
  );
  if (isPeaceful && level.a.arrows.length === 0) return firsts;
  for (let best: Chosen | undefined; ;) {
    const [better] = search(assignment(level, best ? ceiling(level, best) + 1 : 0, []), {
      limits: limitsFor(level),
    });
    if (better === undefined) return best;
    best = better;
  }
}

export function matchOf(a: Script, b: Script, rules: Rules, place: number = 0): Match | undefined {
  const own = a.type === b.type ? rules.shared(a, b) : -Infinity;
  if (own === -Infinity) return undefined;
  const options: Match[][] = [];
  for (const child of a.children) {
    const row: Match[] = [];
    for (let index = 0; index < b.children.length; index++) {
      const match = matchOf(child, b.children[index], rules, index);
      if (match) row.push(match);
    }
    if (row.length === 0 && rules.pairs === "all") return undefined;
    options.push(row.length > 1 ? row.sort((x, y) => y.gain - x.gain) : row);
  }
  const level = { a, b, rules, options };
  const partners = options.length === 0 ? [] : bestAssignment(level);
  if (partners === undefined) return undefined;
  const below = options.length === 0 ? 0 : ceiling(level, partners);
  const isForced = options.every(
    (row, index) =>
      row.length === 0 || (rules.pairs !== "any" && row.length === 1 && partners[index]?.isForced),
  );
  return { a, b, rules, options, place, partners, below, gain: bits.node + own + below, isForced };
}

/** Pairs two trees from the root down, with each variable bound in one way. */
const pairing = nondet(function* (match: Match, onlyBest: boolean, given: Bindings): Body<Paired> {
  const bindings = match.rules.meet(match.a, match.b, given);
  yield* ensure(bindings !== undefined, "a variable has two values");
  return yield* pairingBelow(
    match,
    yield* assignment(match, onlyBest ? match.below : 0, []),
    onlyBest,
    [],
    bindings!,
  );
}, "pairing");

/** The same for each pair of children that has been chosen, after those that have their `partners`. */
const pairingBelow = nondet(function* (
  match: Match,
  chosen: Chosen,
  onlyBest: boolean,
  partners: Pairing["partners"],
  bindings: Bindings,
): Body<Paired> {
  const { a, b, place } = match;
  if (partners.length === chosen.length) return { pairing: { a, b, place, partners }, bindings };
  const child = chosen[partners.length];
  const below = child && (yield* pairing(child, onlyBest, bindings));
  return yield* pairingBelow(
    match,
    chosen,
    onlyBest,
    [...partners, below?.pairing],
    below?.bindings ?? bindings,
  );
}, "pairing below");

function bindingsOf({ a, b, rules, partners }: Match, given: Bindings): Bindings | undefined {
  if (!a.hasVariables && !b.hasVariables) return given;
  return partners.reduce(
    (bindings, partner) => (bindings && partner ? bindingsOf(partner, bindings) : bindings),
    rules.meet(a, b, given),
  );
}

/** The pairings of a match, as they are asked for. The first `ties` of them share the most. Some may come twice. */
export function* pairingsOf(match: Match | undefined, given: Bindings, ties: number = 0): Generator<Paired> {
  if (match === undefined) return;
  if (match.isForced || ties > 0) {
    const bindings = bindingsOf(match, given);
    if (bindings) yield { pairing: match, bindings };
    if (match.isForced) return;
  }
  if (ties > 0)
    for (const paired of search(pairing(match, true, given), { limits: limitsFor(match) })) {
      yield paired;
      if (--ties === 0) break;
    }
  yield* search(pairing(match, false, given), { limits: limitsFor(match) });
}

/** Each pair of nodes in a pairing, mothers first. */
export function pairsIn(root: Pairing): Pairing[] {
  const pairs = [root];
  for (const { partners } of pairs) for (const partner of partners) if (partner) pairs.push(partner);
  return pairs;
}
