import { Trie } from "./trie.ts";

/** Marks objects that are equal only to themselves and hold no logic variable, so nothing looks inside. */
export const interned: unique symbol = Symbol("interned");

/** The method by which Node's `console.log` prints an object. */
export const inspect: unique symbol = Symbol.for("nodejs.util.inspect.custom");

/** A named node with arguments, such as a meaning. Unification looks inside these. */
export abstract class Compound {
  abstract readonly name: string;
  abstract readonly args: readonly unknown[];
  abstract readonly [interned]: boolean;
  /** A node of the same kind with other arguments. */
  abstract with(args: readonly unknown[]): Compound;

  [inspect](): string {
    return String(this);
  }
}

/** A value that the engine takes apart: an array, a plain object or a compound. */
export type Structure = readonly unknown[] | Readonly<Record<string, unknown>> | Compound;

/** Whether a value has parts that may differ between equal copies, or be logic variables. */
export function isOpenStructure(value: unknown): value is Structure {
  if (typeof value !== "object" || value === null) return false;
  if (value instanceof Compound) return !value[interned];
  if (Array.isArray(value)) return true;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Whether a value is sure to stay as it is. */
export function isImmutable(value: unknown): boolean {
  return typeof value === "object"
    ? value === null || (value as Compound)[interned] === true
    : typeof value !== "function";
}

/** The parts of a structure. An object's are in the order of its sorted keys. */
export function partsOf(structure: Structure): readonly unknown[] {
  if (Array.isArray(structure)) return structure;
  if (structure instanceof Compound) return structure.args;
  return layoutOf(structure).fields.map((key) => (structure as Record<string, unknown>)[key]);
}

/** Equal for two structures just when they differ in nothing but their parts. */
export function shapeOf(structure: Structure): string | number {
  if (Array.isArray(structure)) return structure.length;
  if (structure instanceof Compound) return `${structure.args.length}/${structure.name}`;
  return layoutOf(structure).shape;
}

/** A structure of the same shape with other parts. */
export function withParts(structure: Structure, parts: unknown[]): Structure {
  if (Array.isArray(structure)) return parts;
  if (structure instanceof Compound) return structure.with(parts);
  const fields = layoutOf(structure).fields.map((key, index) => [key, parts[index]]);
  return Object.setPrototypeOf(
    { ...structure, ...Object.fromEntries(fields) },
    Object.getPrototypeOf(structure),
  );
}

interface Layout {
  readonly fields: readonly string[];
  readonly shape: string;
}

/** The layouts of small objects, by their keys as written. Sorting and spelling them is most of the cost of a key. */
let layouts = new Trie<Layout>();
let layoutKeys = 0;
const mostLayoutKeys = 10_000;

function layoutOf(structure: object): Layout {
  const fields = Object.keys(structure);
  let node = layouts;
  for (const field of fields) node = node.child(field);
  if (node.value !== undefined) return node.value;
  if ((layoutKeys += fields.length) > mostLayoutKeys) [layouts, layoutKeys] = [new Trie(), 0];
  return (node.value = { fields: fields.sort(), shape: JSON.stringify(fields) });
}

/** How to compute something for a value from its parts. */
export interface Reduction<T> {
  /** Replaces each value before it is looked at. */
  follow?(value: unknown): unknown;
  /** Whether to look inside. Default: into every open structure. */
  enters?(structure: Structure): boolean;
  leaf(value: unknown): T;
  node(structure: Structure, parts: T[]): T;
}

/**
 * Reduces a value bottom-up, at any depth, visiting a shared part once. A structure met inside itself
 * counts there as a leaf.
 */
export function reduce<T>(root: unknown, reduction: Reduction<T>): T {
  const stack: { structure: Structure; parts: readonly unknown[]; results: T[] }[] = [];
  const seen = new Map<Structure, { result: T } | null>();
  let next = root;
  for (;;) {
    const value = reduction.follow ? reduction.follow(next) : next;
    if (isOpenStructure(value) && !seen.has(value) && (reduction.enters?.(value) ?? true)) {
      seen.set(value, null);
      stack.push({ structure: value, parts: partsOf(value), results: [] });
    } else {
      const known = seen.get(value as Structure);
      const result = known ? known.result : reduction.leaf(value);
      if (stack.length === 0) return result;
      stack.at(-1)!.results.push(result);
    }
    let top = stack.at(-1)!;
    while (top.results.length === top.parts.length) {
      const result = reduction.node(top.structure, top.results);
      seen.set(top.structure, { result });
      stack.pop();
      if (stack.length === 0) return result;
      top = stack.at(-1)!;
      top.results.push(result);
    }
    next = top.parts[top.results.length];
  }
}

/** A deep copy of the open structures in a value, which whoever made them may go on to change. */
export function snapshot(value: unknown): unknown {
  return isOpenStructure(value) ? reduce<unknown>(value, { leaf: (part) => part, node: withParts }) : value;
}
