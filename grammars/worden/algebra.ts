// Inclusion, unification, intersection and subtraction of scripts (Worden 1996, §2.1 and Appendix A.1).
import { LimitError } from "../../engine/limits.ts";
import { leftOf, matchOf, type Paired, type Pairing, pairingsOf, type Rules } from "./pairing.ts";
import { type Arrow, closure, information, renamed, Script, substituted, tidied } from "./script.ts";
import {
  type Bindings,
  bitsOfClass,
  commonClass,
  equated,
  isVariable,
  isWithin,
  narrower,
  unbound,
} from "./values.ts";

/** Variables and arrows tie distant choices together, so this many whole pairings are built and compared. */
const compared = 200;

/** `a` is a pattern, all of which is found in `b`. Only its variables are bound, and each to one value. */
const inclusion: Rules = {
  pairs: "all",
  allows: { unordered: false, reversed: false },
  shared(a, b) {
    for (const [name, value] of a.slots) {
      const found = b.slots.get(name);
      if (found === undefined || !(isVariable(value) || isWithin(found, value))) return -Infinity;
    }
    return 0;
  },
  meet(a, b, given) {
    let bindings = given;
    for (const [name, value] of a.slots) {
      if (!isVariable(value)) continue;
      const found = b.slots.get(name)!;
      if (!bindings.has(value)) bindings = new Map(bindings).set(value, found);
      else if (bindings.get(value) !== found) return undefined;
    }
    return bindings;
  },
};

const unification: Rules = {
  pairs: "any",
  allows: { unordered: true, reversed: false },
  shared(a, b) {
    let total = 0;
    for (const [name, value] of a.slots) {
      const other = b.slots.get(name);
      if (other === undefined || isVariable(value) || isVariable(other)) continue;
      if (narrower(value, other) === undefined) return -Infinity;
      total += Math.min(bitsOfClass(value), bitsOfClass(other));
    }
    return total;
  },
  meet(a, b, given) {
    let bindings: Bindings | undefined = given;
    for (const [name, value] of a.slots)
      if (bindings && b.slots.has(name)) bindings = equated(value, b.slots.get(name)!, bindings);
    return bindings;
  },
};

const intersection: Rules = {
  pairs: "most",
  allows: { unordered: true, reversed: true },
  shared(a, b) {
    let total = 0;
    for (const [name, value] of a.slots) total += bitsOfClass(commonClass(value, b.slots.get(name)));
    return total;
  },
  meet: (_a, _b, bindings) => bindings,
};

/** Each way to find `part` in `whole`. In a pairing, `a` is a node of `part`. */
export function inclusions(whole: Script, part: Script, given: Bindings = unbound): Iterable<Paired> {
  return part.bits > whole.bits ? [] : pairingsOf(matchOf(part, whole, inclusion), given);
}

/** Whether `whole` has all the information in `part`. */
export function includes(whole: Script, part: Script): boolean {
  if (!part.hasVariables) return part.bits <= whole.bits && matchOf(part, whole, inclusion) !== undefined;
  const [found] = inclusions(whole, part);
  return found !== undefined;
}

/** Whether two scripts differ only in the order of sisters and the names of variables. */
export function same(a: Script, b: Script): boolean {
  return a.bits === b.bits && includes(a, b) && includes(b, a);
}

/** Of the first `most` results, or of those that are found within the limit on pairing, one with the highest score. */
export function bestOf<T>(
  results: Iterable<T>,
  scoreOf: (result: T) => number,
  most: number = compared,
): T | undefined {
  const first: T[] = [];
  try {
    for (const result of results) if (first.push(result) === most) break;
  } catch (error) {
    if (!(error instanceof LimitError) || first.every((result) => result === undefined)) throw error;
  }
  if (first.length <= 1) return first[0];
  const scores = first.map(scoreOf);
  return first[scores.indexOf(Math.max(...scores))];
}

/** All of both, or undefined if their arrows make a cycle. A slot keeps its variable, since that may yet be narrowed. */
function merged({ a, b, partners }: Pairing): Script | undefined {
  const slots = new Map(a.slots);
  for (const [name, value] of b.slots) {
    const own = slots.get(name) ?? value;
    slots.set(name, isVariable(own) ? own : isVariable(value) ? value : narrower(own, value)!);
  }
  const children = a.children.map((child, index) => (partners[index] ? merged(partners[index]) : child));
  const places = b.children.map((child, place) => {
    const index = partners.findIndex((partner) => partner?.place === place);
    return index >= 0 ? index : children.push(child) - 1;
  });
  const arrows =
    b.arrows.length === 0
      ? a.arrows
      : closure([...a.arrows, ...b.arrows.map(([i, j]): Arrow => [places[i], places[j]])]);
  if (arrows === undefined || !children.every((child) => child !== undefined)) return undefined;
  return new Script(a.type, { slots, children, arrows, marks: [...a.marks, ...b.marks] });
}

export interface Unified {
  /** Its variables are still to be replaced by their bindings. */
  readonly script: Script;
  readonly bindings: Bindings;
}

/** Each way to merge two parts of one structure, in which a variable is the same wherever its name occurs. */
export function* unifications(a: Script, b: Script, given: Bindings): Generator<Unified> {
  for (const { pairing, bindings } of pairingsOf(matchOf(a, b, unification), given, compared / 2)) {
    const script = merged(pairing);
    if (script) yield { script, bindings };
  }
}

/** The least of them. */
export function unifiedIn(a: Script, b: Script, given: Bindings): Unified | undefined {
  const isPlain = !(a.hasVariables || b.hasVariables || a.hasArrows || b.hasArrows);
  return bestOf(
    unifications(a, b, given),
    ({ script, bindings }) => -information(substituted(script, bindings)),
    isPlain ? 1 : compared,
  );
}

/** So that an operation cannot depend on the order of its operands, even where two results are equally good. */
export const inOrder = (a: Script, b: Script): [Script, Script] =>
  (b.bits - a.bits || b.hash - a.hash) > 0 ? [b, a] : [a, b];

/** With variables that no script of another `tag` has. */
export const apart = (script: Script, tag: string | number): Script =>
  renamed(script, (variable) => `${variable}/${tag}`);

/** A ∪ B: the least script that includes both. Undefined if their roots clash. Each has its own variables. */
export function unify(one: Script, other: Script): Script | undefined {
  const [a, b] = inOrder(one, other);
  if (includes(a, b)) return a;
  if (includes(b, a)) return b;
  const unified = unifiedIn(apart(a, "a"), apart(b, "b"), unbound);
  return unified && tidied(substituted(unified.script, unified.bindings));
}

/** What both have. Where they differ in the same way twice, there is a variable. `marksOf` may mark each node. */
export function common(root: Pairing, marksOf: (pair: Pairing) => readonly string[] = () => []): Script {
  const variables = new Map<string, string>();
  const variableFor = (...values: string[]): string => {
    const key = JSON.stringify(values);
    if (!variables.has(key)) variables.set(key, `?${variables.size + 1}`);
    return variables.get(key)!;
  };
  const build = (pair: Pairing): Script => {
    const { a, b, partners } = pair;
    const slots = new Map<string, string>();
    for (const [name, value] of a.slots) {
      const other = b.slots.get(name);
      if (other !== undefined) slots.set(name, commonClass(value, other) ?? variableFor(value, other));
    }
    const arrows = a.arrows.filter(
      ([i, j]) => partners[i] && partners[j] && b.precedes(partners[i].place, partners[j].place),
    );
    return a
      .with({ slots, arrows, marks: marksOf(pair) })
      .mapping((_, i) => partners[i] && build(partners[i]));
  };
  return tidied(build(root));
}

/** The pairing under which two scripts of one type have the most in common. */
export function closest(one: Script, other: Script): Pairing | undefined {
  const [a, b] = inOrder(one, other);
  for (const { pairing } of inclusions(a, b)) return pairing;
  const pairings = pairingsOf(matchOf(b, a, intersection), unbound, compared / 2);
  return bestOf(pairings, ({ pairing }) => information(common(pairing)))?.pairing;
}

/** A ∩ B: the greatest script that both include. Undefined only if their roots are of two types. */
export function intersect(a: Script, b: Script): Script | undefined {
  const pairing = closest(a, b);
  return pairing && common(pairing);
}

export const isEmpty = ({ slots, children }: Script): boolean => slots.size + children.length === 0;

/** What is left of the whole of an inclusion when its part is taken out. */
export function remainder(pairing: Pairing, restOf: (pair: Pairing) => Script = remainder): Script {
  const { a, b } = pairing;
  const isOrdered = (place: number): boolean => b.arrows.some((arrow) => arrow.includes(place));
  const needed = (pair: Pairing): Script | undefined => {
    const rest = restOf(pair);
    return isEmpty(rest) && !isOrdered(pair.place) ? undefined : rest;
  };
  return leftOf(pairing, (name, value) => isVariable(value) || a.slots.get(name) !== value, needed);
}

/** Each script that lacks one slot, leaf or arrow of this one, down to some `depth`. */
export function* reductions(script: Script, depth: number = Infinity): Generator<Script> {
  const { slots, children, arrows } = script;
  for (const [index, child] of depth > 0 ? children.entries() : []) {
    if (child.children.length === 0) yield script.mapping((other, i) => (i === index ? undefined : other));
    for (const less of reductions(child, depth - 1))
      yield script.mapping((other, i) => (i === index ? less : other));
  }
  for (const dropped of slots.keys()) yield script.keeping((name) => name !== dropped);
  for (const dropped of arrows) {
    const others = arrows.filter((arrow) => arrow !== dropped);
    if (closure(others)!.length < arrows.length) yield script.with({ arrows: others });
  }
}

/** Takes from a script, down to some `depth`, all that it can lose and still pass. */
function pared(start: Script, passes: (script: Script) => boolean, depth: number): Script {
  let least = start;
  for (let before; before !== least;) {
    before = least;
    for (let index = 0, lesser = [...reductions(least, depth)]; index < lesser.length;)
      if (passes(lesser[index])) lesser = [...reductions((least = lesser[index]), depth)];
      else index++;
  }
  return least;
}

const restoring =
  (whole: Script, part: Script) =>
  (rest: Script): boolean => {
    const sum = unify(tidied(rest), part);
    return sum !== undefined && same(sum, whole);
  };

/**
 * The remainder, mended from the leaves up. A node that has lost what it shared with its partner may unify with another,
 * and then has to keep some of it. Its own slots are nearly always enough.
 */
function difference(pairing: Pairing): Script {
  const { a, b, partners } = pairing;
  const rests = new Map(partners.map((partner) => [partner!.place, difference(partner!)]));
  const restores = restoring(tidied(b), tidied(a));
  const least = remainder(pairing, ({ place }) => rests.get(place)!);
  if (restores(least)) return least;
  const headed = b.mapping((child, place) => rests.get(place)?.with({ slots: child.slots }) ?? child);
  return restores(headed) ? pared(headed, restores, 1) : pared(b, restores, Infinity);
}

/** `whole` − `part`: a least script that gives `whole` when unified with `part`. Undefined unless `whole` includes it. */
export function subtract(whole: Script, part: Script): Script | undefined {
  const [found] = inclusions(whole, part);
  if (found === undefined) return undefined;
  const rest = difference(found.pairing);
  // The part may supply variables and arrows, all of which a remainder keeps.
  return tidied(part.hasVariables || part.hasArrows ? pared(rest, restoring(whole, part), Infinity) : rest);
}
