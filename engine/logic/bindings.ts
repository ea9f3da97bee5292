import { Map as ImmutableMap } from "immutable";
import { same } from "../keys.ts";
import {
  Compound,
  isOpenStructure,
  partsOf,
  reduce,
  shapeOf,
  type Structure,
  snapshot,
  withParts,
} from "../structure.ts";
import { Variable } from "./variable.ts";

/** Two values that must never become equal. */
export type Disequality = readonly [unknown, unknown];

/** Told of each variable that is looked up. */
export type Touch = (variable: Variable) => void;

type Substitution = ImmutableMap<Variable, unknown>;

/**
 * The logic variables of a branch, as a persistent value. No variable is bound to a value that holds it,
 * and each disequality could still go either way.
 */
export class Bindings {
  static readonly none = new Bindings(ImmutableMap(), [], 0);
  private readonly substitution: Substitution;
  readonly disequalities: readonly Disequality[];
  /** How many variables this branch has made. */
  readonly count: number;

  private constructor(substitution: Substitution, disequalities: readonly Disequality[], count: number) {
    this.substitution = substitution;
    this.disequalities = disequalities;
    this.count = count;
  }

  /** Makes variables, and the bindings that have counted them. */
  fresh(count: number, home: object | null): [Variable[], Bindings] {
    const variables = Array.from({ length: count }, (_, index) => new Variable(this.count + index, home));
    return [variables, new Bindings(this.substitution, this.disequalities, this.count + count)];
  }

  /** The value with each bound variable replaced, all the way down, and each other one as `rename` says. */
  resolve(value: unknown, touch?: Touch, rename?: (variable: Variable) => unknown): unknown {
    if (this === Bindings.none && touch === undefined) return value;
    return reduce<unknown>(value, {
      follow: (part) => walk(this.substitution, part, touch),
      leaf: (part) => (rename && part instanceof Variable ? rename(part) : part),
      node: rebuilt,
    });
  }

  /** The bindings under which two values are equal, if there are any. */
  unify(a: unknown, b: unknown, touch?: Touch): Bindings | undefined {
    const substitution = unify(this.substitution, a, b, touch);
    if (substitution === undefined) return undefined;
    return substitution === this.substitution
      ? this
      : this.checked(substitution, this.disequalities, [], touch);
  }

  /** The bindings under which two values stay different, unless they are equal already. */
  differ(a: unknown, b: unknown, touch?: Touch): Bindings | undefined {
    return this.checked(
      this.substitution,
      [snapshot(this.resolve([a, b], touch)) as Disequality],
      [...this.disequalities],
      touch,
    );
  }

  private checked(
    substitution: Substitution,
    doubtful: readonly Disequality[],
    kept: Disequality[],
    touch?: Touch,
  ): Bindings | undefined {
    for (const pair of doubtful) {
      const unifier = unify(substitution, pair[0], pair[1], touch);
      if (unifier === substitution) return undefined;
      if (unifier !== undefined) kept.push(pair);
    }
    return new Bindings(substitution, kept, this.count);
  }
}

/** The structure with these parts; the same one if they have not changed. */
export function rebuilt(structure: Structure, parts: unknown[]): Structure {
  return partsOf(structure).every((part, index) => Object.is(part, parts[index]))
    ? structure
    : withParts(structure, parts);
}

function walk(substitution: Substitution, value: unknown, touch?: Touch): unknown {
  while (value instanceof Variable) {
    touch?.(value);
    const next: unknown = substitution.get(value, value);
    if (next === value) break;
    value = next;
  }
  return value;
}

function occurs(substitution: Substitution, variable: Variable, value: unknown, touch?: Touch): boolean {
  if (!isOpenStructure(value)) return false;
  const seen = new Set<unknown>([value]);
  for (const structure of seen)
    for (const part of partsOf(structure as Structure)) {
      const found = walk(substitution, part, touch);
      if (found === variable) return true;
      if (isOpenStructure(found)) seen.add(found);
    }
  return false;
}

function isStructure(value: unknown): value is Structure {
  return value instanceof Compound || isOpenStructure(value);
}

/** Gives back the same substitution just when the values are equal under it. */
function unify(
  substitution: Substitution,
  left: unknown,
  right: unknown,
  touch?: Touch,
): Substitution | undefined {
  const pending = [left, right];
  // Shared parts would otherwise be compared once for each path to them.
  let compared: Map<unknown, unknown> | undefined;
  while (pending.length > 0) {
    let b = walk(substitution, pending.pop(), touch);
    let a = walk(substitution, pending.pop(), touch);
    if (a === b) continue;
    // Binding the younger variable to the older keeps chains short.
    if (b instanceof Variable && (!(a instanceof Variable) || b.id > a.id)) [a, b] = [b, a];
    if (a instanceof Variable) {
      if (occurs(substitution, a, b, touch)) return undefined;
      substitution = substitution.set(a, b);
    } else if (isStructure(a) && isStructure(b) && (isOpenStructure(a) || isOpenStructure(b))) {
      if (shapeOf(a) !== shapeOf(b)) return undefined;
      if (compared?.get(a) === b) continue;
      if (a !== left) (compared ??= new Map()).set(a, b);
      const [ours, theirs] = [partsOf(a), partsOf(b)];
      for (let index = ours.length - 1; index >= 0; index--) pending.push(ours[index], theirs[index]);
    } else if (!same(a, b)) return undefined;
  }
  return substitution;
}
