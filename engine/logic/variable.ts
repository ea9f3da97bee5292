/** A logic variable. Its value is in a branch's bindings, not here. */
export class Variable {
  readonly id: number;
  /** The table in whose body it was made, or null. Elsewhere its bindings are not to be seen. */
  readonly home: object | null;

  constructor(id: number, home: object | null) {
    this.id = id;
    this.home = home;
  }

  toString(): string {
    return `_${this.id}`;
  }
}

/** Whether a value is a logic variable. `resolve` it first, to know that it is unbound. */
export function isVariable(value: unknown): value is Variable {
  return value instanceof Variable;
}
