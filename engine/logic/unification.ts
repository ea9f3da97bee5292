import { same } from "../keys.ts";
import { Compound, isOpenStructure, partsOf, shapeOf, snapshot, type Structure } from "../structure.ts";
import type { Store, Touch } from "./substitution.ts";
import { Variable } from "./variable.ts";

/** Two structures still to be compared, and for each, whether it is the engine's own copy. */
type Pair = readonly [a: Structure, isKeptA: boolean, b: Structure, isKeptB: boolean];

/** Whether two objects are compared part by part. Two that are interned are equal only if they are the same. */
function areOpen(a: object, b: object): boolean {
  if (isOpenStructure(a)) return isOpenStructure(b) || b instanceof Compound;
  return a instanceof Compound && isOpenStructure(b);
}

/** Binds variables in a store until two values are equal. It binds none if they are equal already. */
export class Unification {
  private readonly store: Store;
  private readonly touch: Touch | undefined;
  private pending: Pair[] | undefined = undefined;
  private isInside = false;

  constructor(store: Store, touch: Touch | undefined) {
    this.store = store;
    this.touch = touch;
  }

  /** If it fails, the store is left with some of the bindings. */
  run(left: unknown, right: unknown): boolean {
    if (!this.meet(left, false, right, false)) return false;
    if (this.pending === undefined) return true;
    // Shared parts would otherwise be compared once for each path to them.
    const compared = new Map<unknown, unknown>();
    for (let pair; (pair = this.pending.pop()) !== undefined;) {
      if (compared.get(pair[0]) === pair[2]) continue;
      compared.set(pair[0], pair[2]);
      if (!this.meetParts(...pair)) return false;
    }
    return true;
  }

  private meet(left: unknown, isKeptA: boolean, right: unknown, isKeptB: boolean): boolean {
    if (left === right && !(left instanceof Variable)) return true;
    const a = this.store.walk(left, this.touch);
    const b = this.store.walk(right, this.touch);
    if (a === b) return true;
    // Binding the younger variable to the older keeps chains short.
    if (a instanceof Variable && !(b instanceof Variable && b.id > a.id))
      return this.bind(a, b, isKeptB || b !== right);
    if (b instanceof Variable) return this.bind(b, a, isKeptA || a !== left);
    if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return Object.is(a, b);
    if (!areOpen(a, b)) return same(a, b);
    const [ours, theirs] = [a as Structure, b as Structure];
    if (!this.isInside) return this.meetParts(ours, isKeptA || a !== left, theirs, isKeptB || b !== right);
    (this.pending ??= []).push([ours, isKeptA || a !== left, theirs, isKeptB || b !== right]);
    return true;
  }

  private meetParts(a: Structure, isKeptA: boolean, b: Structure, isKeptB: boolean): boolean {
    this.isInside = true;
    const inOrder =
      Array.isArray(a) || a instanceof Compound ? undefined : this.meetFields(a, isKeptA, b, isKeptB);
    if (inOrder !== undefined) return inOrder;
    if (shapeOf(a) !== shapeOf(b)) return false;
    const [ours, theirs] = [partsOf(a), partsOf(b)];
    for (let index = 0; index < ours.length; index++)
      if (!this.meet(ours[index], isKeptA, theirs[index], isKeptB)) return false;
    return true;
  }

  /** For two objects whose fields were written in the same order, which needs no look-up. Otherwise undefined. */
  private meetFields(a: object, isKeptA: boolean, b: object, isKeptB: boolean): boolean | undefined {
    if (Array.isArray(b) || b instanceof Compound) return false;
    const { scratch } = this.store;
    let count = 0;
    for (const field in a) {
      scratch[count++] = field;
      scratch[count++] = a[field as keyof object];
    }
    let place = 0;
    for (const field in b) {
      if (place === count || scratch[place++] !== field) return undefined;
      const ours = scratch[place++];
      const theirs: unknown = b[field as keyof object];
      if (ours !== theirs && !this.meet(ours, isKeptA, theirs, isKeptB)) return false;
    }
    return place === count;
  }

  /** Whoever made a structure may go on to change it, so the variable gets a copy. */
  private bind(variable: Variable, value: unknown, isKept: boolean): boolean {
    if (isOpenStructure(value) && this.occurs(variable, value)) return false;
    this.store.bind(variable, isKept ? value : snapshot(value));
    return true;
  }

  private occurs(variable: Variable, value: Structure): boolean {
    const seen = new Set([value]);
    for (const structure of seen)
      for (const part of partsOf(structure)) {
        const found = this.store.walk(part, this.touch);
        if (found === variable) return true;
        if (isOpenStructure(found)) seen.add(found);
      }
    return false;
  }
}
