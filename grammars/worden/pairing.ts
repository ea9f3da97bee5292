// The search that every operation on scripts shares: which node of one goes with which of the other (Appendix A.1).
import { munkres } from "munkres";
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
type Level = Pick<Match, "a" | "b" | "rules" | "options"> & { readonly partners?: Chosen };

/** Pairing is hard with arrows or variables, and a step looks at every pair of sisters. */
const limitsFor = ({ a, b }: Level): Limits => ({
  steps: Math.ceil(100_000_000 / (20 + a.children.length * b.children.length)),
});

const placesIn = (chosen: Chosen): Set<number | undefined> => new Set(chosen.map((match) => match?.place));

/** What the next child of `a` may be paired with. Its best partner is first, since that leads to no dead end. */
function choicesAt({ a, rules, options, partners }: Level, chosen: Chosen): Chosen {
  const [taken, best] = [placesIn(chosen), partners?.[chosen.length]];
  const free = options[chosen.length]
    .filter(({ place }) => !taken.has(place))
    .sort((x, y) => Number(y === best) - Number(x === best));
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

/** The pairs that share the most if arrows are left aside, by the Hungarian method unless no two children are rivals. */
function heaviest({ b, options }: Level): Chosen {
  const firsts = options.map(([first]) => first as Match | undefined);
  const isPeaceful = firsts.every(
    (match, row) => !match || firsts.findIndex((other) => other?.place === match.place) === row,
  );
  if (isPeaceful) return firsts;
  const costs = options.map((row) => {
    const byPlace = b.children.map(() => 0);
    for (const { place, gain } of row) byPlace[place] = -gain;
    return byPlace;
  });
  const places = new Map(munkres(costs));
  return options.map((row, index) => row.find(({ place }) => place === places.get(index)));
}

/** Arrows tie one pair to another, so with them it takes branch and bound. */
function bestAssignment(level: Level): Chosen | undefined {
  const start = heaviest(level);
  if (level.rules.pairs === "all" && start.includes(undefined)) return undefined;
  if (level.a.arrows.length === 0) return start;
  const bound = start.reduce((sum, match) => sum + (match?.gain ?? 0), level.a.arrows.length * bits.arrow);
  let best = ceiling(level, start) >= 0 ? start : undefined;
  for (let floor; (floor = best ? ceiling(level, best) + 1 : 0) <= bound;) {
    const [better] = search(assignment(level, floor, []), { limits: limitsFor(level) });
    if (better === undefined) break;
    best = better;
  }
  return best;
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

/** The whole of an inclusion with only the slots that pass, and with `restOf` each child that has a partner. */
export function leftOf(
  { b, partners }: Pairing,
  passes: (name: string, value: string) => boolean,
  restOf: (pair: Pairing) => Script | undefined,
): Script {
  return b.keeping(passes).mapping((child, place) => {
    const partner = partners.find((partner) => partner!.place === place);
    return partner ? restOf(partner) : child;
  });
}
