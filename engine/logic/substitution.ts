import { Variable } from "./variable.ts";

/** A cell of a persistent list, latest first, in which no variable occurs twice. */
interface Binding {
  readonly variable: Variable;
  readonly value: unknown;
  readonly rest: Substitution;
  readonly height: number;
}

export type Substitution = Binding | null;

/** Told of each variable that is looked up. */
export type Touch = (variable: Variable) => void;

/**
 * Holds one substitution at a time in the variables themselves, so that a look-up is one load. Moving to another
 * costs as much as they differ. A variable of another store, which is rare, is looked for in the list.
 */
export class Store {
  current: Substitution = null;
  /** Room for the fields of an object that is being unified. */
  readonly scratch: unknown[] = [];

  moveTo(substitution: Substitution): void {
    let from = this.current;
    let to = substitution;
    while (from !== to) {
      if (from !== null && (to === null || from.height >= to.height)) {
        // The new list may have bound this variable already, further up.
        if (from.variable.binding === from) from.variable.binding = null;
        from = from.rest;
      } else {
        if (to!.variable.store === this) to!.variable.binding = to;
        to = to!.rest;
      }
    }
    this.current = substitution;
  }

  bind(variable: Variable, value: unknown): void {
    const { current: rest } = this;
    this.current = { variable, value, rest, height: rest === null ? 1 : rest.height + 1 };
    if (variable.store === this) variable.binding = this.current;
  }

  /** The value, or for a bound variable, what it stands for. */
  walk(value: unknown, touch: Touch | undefined): unknown {
    while (value instanceof Variable) {
      touch?.(value);
      const binding = value.store === this ? value.binding : this.search(value);
      if (binding === null) break;
      value = binding.value;
    }
    return value;
  }

  private search(variable: Variable): Substitution {
    let cell = this.current;
    while (cell !== null && cell.variable !== variable) cell = cell.rest;
    return cell;
  }
}
