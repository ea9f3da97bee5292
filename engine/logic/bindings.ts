import { partsOf, reduce, snapshot, type Structure, withParts } from "../structure.ts";
import { Store, type Substitution, type Touch } from "./substitution.ts";
import { Unification } from "./unification.ts";
import { Variable } from "./variable.ts";

/** Two values that must never become equal. */
export type Disequality = readonly [unknown, unknown];

/**
 * The logic variables of a branch, as a persistent value. No variable is bound to a value that holds it,
 * and each disequality could still go either way.
 */
export class Bindings {
  static readonly none = new Bindings(null, null, [], 0);
  /** Shared by all that descend from one `fresh`. */
  private readonly store: Store | null;
  private readonly substitution: Substitution;
  readonly disequalities: readonly Disequality[];
  /** How many variables this branch has made. */
  readonly count: number;

  private constructor(
    store: Store | null,
    substitution: Substitution,
    disequalities: readonly Disequality[],
    count: number,
  ) {
    this.store = store;
    this.substitution = substitution;
    this.disequalities = disequalities;
    this.count = count;
  }

  /** Makes variables, and the bindings that have counted them. */
  fresh(count: number, home: object | null): [Variable[], Bindings] {
    const store = this.store ?? new Store();
    const variables: Variable[] = [];
    while (variables.length < count) variables.push(new Variable(this.count + variables.length, home, store));
    return [variables, new Bindings(store, this.substitution, this.disequalities, this.count + count)];
  }

  /** The value with each bound variable replaced, all the way down, and each other one as `rename` says. */
  resolve(value: unknown, touch?: Touch, rename?: (variable: Variable) => unknown): unknown {
    if (this === Bindings.none && touch === undefined) return value;
    const store = this.open();
    return reduce<unknown>(value, {
      follow: (part) => store.walk(part, touch),
      leaf: (part) => (rename && part instanceof Variable ? rename(part) : part),
      node: rebuilt,
    });
  }

  /** The bindings under which two values are equal, if there are any. */
  unify(a: unknown, b: unknown, touch?: Touch): Bindings | undefined {
    const store = this.open();
    if (!new Unification(store, touch).run(a, b)) return undefined;
    if (store.current === this.substitution) return this;
    const bound = new Bindings(store, store.current, this.disequalities, this.count);
    return this.disequalities.length === 0 ? bound : bound.checked(this.disequalities, [], touch);
  }

  /** The bindings under which two values stay different, unless they are equal already. */
  differ(a: unknown, b: unknown, touch?: Touch): Bindings | undefined {
    return this.checked(
      [snapshot(this.resolve([a, b], touch)) as Disequality],
      [...this.disequalities],
      touch,
    );
  }

  private open(): Store {
    const store = this.store ?? new Store();
    store.moveTo(this.substitution);
    return store;
  }

  private checked(
    doubtful: readonly Disequality[],
    kept: Disequality[],
    touch?: Touch,
  ): Bindings | undefined {
    for (const pair of doubtful) {
      const store = this.open();
      if (!new Unification(store, touch).run(pair[0], pair[1])) continue;
      if (store.current === this.substitution) return undefined;
      kept.push(pair);
    }
    return new Bindings(this.store, this.substitution, kept, this.count);
  }
}

/** The structure with these parts; the same one if they have not changed. */
export function rebuilt(structure: Structure, parts: unknown[]): Structure {
  return partsOf(structure).every((part, index) => Object.is(part, parts[index]))
    ? structure
    : withParts(structure, parts);
}
