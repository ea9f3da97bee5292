import type { Store, Substitution } from "./substitution.ts";

/** A logic variable. Its value is in a branch's bindings, not here. */
export class Variable {
  readonly id: number;
  /** The table in whose body it was made, or null. Elsewhere its bindings are not to be seen. */
  readonly home: object | null;
  // Private in JavaScript's sense, so that an answer with a variable in it can be compared and printed.
  readonly #store: Store;
  #binding: Substitution = null;

  constructor(id: number, home: object | null, store: Store) {
    this.id = id;
    this.home = home;
    this.#store = store;
  }

  get store(): Store {
    return this.#store;
  }

  /** A cache that belongs to its store. */
  get binding(): Substitution {
    return this.#binding;
  }

  set binding(binding: Substitution) {
    this.#binding = binding;
  }

  toString(): string {
    return `_${this.id}`;
  }
}

/** Whether a value is a logic variable. `resolve` it first, to know that it is unbound. */
export function isVariable(value: unknown): value is Variable {
  return value instanceof Variable;
}
