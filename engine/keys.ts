import { isValueObject, Map as ImmutableMap } from "immutable";
import { Variable } from "./logic/variable.ts";
import {
  type Compound,
  interned,
  isOpenStructure,
  partsOf,
  reduce,
  type Reduction,
  shapeOf,
  type Structure,
} from "./structure.ts";
import { Trie } from "./trie.ts";

/** Stands for all the structures, or all the `immutable` values, that are equal to one another. */
class Token {
  /** For arrays, how deep they nest. An object adds its number of fields. */
  readonly weight: number;
  readonly holdsVariable: boolean;

  constructor(weight: number, holdsVariable: boolean) {
    this.weight = weight;
    this.holdsVariable = holdsVariable;
  }
}

/**
 * A structure heavier than this is read once, and known by identity from then on, so that passing a
 * long list or a large table down a recursion stays linear. A lighter one may be changed and passed again.
 */
const heavy = 64;
/** An array no longer than this is quicker to read again than to remember. */
const short = 8;

/** A value with no more structures than this has no cycle to fear, and little sharing to gain from. */
const small = 32;

function hasParts(structure: Structure, parts: readonly unknown[]): boolean {
  let count = 0;
  if (Array.isArray(structure)) {
    for (; count < structure.length; count++) if (!Object.is(structure[count], parts[count])) return false;
  } else
    for (const field in structure)
      if (!Object.is((structure as Record<string, unknown>)[field], parts[count++])) return false;
  return count === parts.length;
}

/** Whether the value that has this key holds a logic variable. */
export function holdsVariable(key: unknown): boolean {
  return key instanceof Variable || (key instanceof Token && key.holdsVariable);
}

/**
 * Gives equal values the same key, for use in a `Map`. Primitives, arrays, plain objects and `immutable`
 * values are compared by value, and all else by identity.
 */
export class Keys implements Reduction<unknown> {
  private readonly structures = new Trie<Token>();
  private fuel = 0;
  private remembered: WeakMap<object, Token> | undefined;
  private kept: WeakSet<object> | undefined;
  private valueObjects: Map<unknown, ImmutableMap<unknown, Token>> | undefined;

  of(value: unknown): unknown {
    if (typeof value !== "object" || value === null || (value as Compound)[interned]) return value;
    this.fuel = small;
    const key = this.ofSmall(value);
    return this.fuel >= 0 ? key : reduce(value, this);
  }

  /** By plain recursion, for as long as the fuel lasts. */
  private ofSmall(value: unknown): unknown {
    if (!isOpenStructure(value) || !this.enters(value)) return this.leaf(value);
    if (--this.fuel < 0) return undefined;
    const parts = partsOf(value);
    const keys = new Array<unknown>(parts.length);
    for (let i = 0; i < parts.length; i++) {
      keys[i] = typeof parts[i] === "object" ? this.ofSmall(parts[i]) : parts[i];
      if (this.fuel < 0) return undefined;
    }
    return this.node(value, keys);
  }

  /** A test that a value is still as it is now, as far as its outermost structures go. */
  watch(value: Structure): () => boolean {
    const structures = [value];
    const parts: (readonly unknown[])[] = [];
    for (const structure of structures) {
      parts.push(Array.isArray(structure) ? structure.slice() : Object.values(structure));
      for (const part of parts.at(-1)!)
        if (structures.length < small && isOpenStructure(part)) structures.push(part);
    }
    return () => structures.every((structure, index) => hasParts(structure, parts[index]));
  }

  /** A copy of an array that no one will change, which is known by identity if it is long. Such a copy is its own. */
  keep(array: readonly unknown[]): readonly unknown[] {
    if (this.kept?.has(array)) return array;
    const copy = array.slice();
    if (copy.length <= short) return copy;
    (this.remembered ??= new WeakMap()).set(copy, this.of(array) as Token);
    (this.kept ??= new WeakSet()).add(copy);
    return copy;
  }

  enters(structure: Structure): boolean {
    return !this.remembered?.has(structure);
  }

  leaf(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (!isValueObject(value)) return this.remembered?.get(value) ?? value;
    // `immutable` holds records of different types equal if their fields are, so each type is kept apart.
    const tokens = (this.valueObjects ??= new Map()).get(value.constructor) ?? ImmutableMap().asMutable();
    if (!tokens.has(value)) this.valueObjects.set(value.constructor, tokens.set(value, new Token(0, false)));
    return tokens.get(value);
  }

  node(structure: Structure, keys: unknown[]): Token {
    let node = this.structures.child(shapeOf(structure));
    for (const key of keys) node = node.child(key);
    if (node.value === undefined) {
      const below = keys.reduce<number>(
        (most, key) => (key instanceof Token ? Math.max(most, key.weight) : most),
        0,
      );
      node.value = new Token(below + (Array.isArray(structure) ? 1 : keys.length), keys.some(holdsVariable));
    }
    if (node.value.weight > heavy) (this.remembered ??= new WeakMap()).set(structure, node.value);
    return node.value;
  }
}

/** Whether two values are equal in the way that tables and unknowns compare them. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object") return false;
  const keys = new Keys();
  return keys.of(a) === keys.of(b);
}
