import { hash as hashOf } from "immutable";
import { type Bindings, bits, bitsOfClass, isVariable, resolved } from "./values.ts";

export type Slots = ReadonlyMap<string, string>;

/** The child at the first index comes before the child at the second. */
export type Arrow = readonly [earlier: number, later: number];

export interface Parts {
  readonly slots?: Slots;
  readonly children?: readonly Script[];
  readonly arrows?: readonly Arrow[];
  readonly marks?: readonly string[];
}

const noSlots: Slots = new Map();
const nothing: readonly never[] = [];

function mixed(a: number, b: number): number {
  const product = Math.imul(a ^ Math.imul(b, 0x9e3779b1), 0x85ebca6b);
  return product ^ (product >>> 15);
}

/**
 * A tree of typed nodes with slots (Worden 1996, §2.1). Children have no order but that of the arrows, which are
 * transitively closed. With marks it is an m-script: `!a` makes a trump node, and `=a` is the end of a link from it.
 */
export class Script {
  readonly type: string;
  readonly slots: Slots;
  readonly children: readonly Script[];
  readonly arrows: readonly Arrow[];
  readonly marks: readonly string[];
  /** The information in all of the tree but its variables. */
  readonly bits: number;
  readonly hasVariables: boolean;
  readonly hasArrows: boolean;
  readonly hasMarks: boolean;
  readonly hash: number;

  constructor(type: string, parts: Parts = {}) {
    const { slots = noSlots, children = nothing, arrows = nothing, marks = nothing } = parts;
    let [total, hash, hasVariables] = [bits.node + arrows.length * bits.arrow, 0, false];
    for (const [name, value] of slots) {
      total += bitsOfClass(value);
      hash += mixed(hashOf(name), hashOf(value));
      hasVariables ||= isVariable(value);
    }
    for (const child of children) {
      total += child.bits;
      hash += child.hash;
    }
    this.type = type;
    this.slots = slots;
    this.children = children;
    this.arrows = arrows;
    this.marks = marks;
    this.bits = total;
    this.hasVariables = hasVariables || children.some((child) => child.hasVariables);
    this.hasArrows = arrows.length > 0 || children.some((child) => child.hasArrows);
    this.hasMarks = marks.length > 0 || children.some((child) => child.hasMarks);
    this.hash = mixed(hashOf(type), hash | 0) >> 2;
  }

  with(parts: Parts): Script {
    const { slots = this.slots, children = this.children, arrows = this.arrows, marks = this.marks } = parts;
    return new Script(this.type, { slots, children, arrows, marks });
  }

  /** With only the slots of this node that pass. */
  keeping(passes: (name: string, value: string) => boolean): Script {
    const slots = new Map<string, string>();
    for (const [name, value] of this.slots) if (passes(name, value)) slots.set(name, value);
    return slots.size === this.slots.size ? this : this.with({ slots });
  }

  setting(name: string, value: string): Script {
    return this.with({ slots: new Map(this.slots).set(name, value) });
  }

  /** With each child replaced, or dropped along with its arrows. */
  mapping(each: (child: Script, index: number) => Script | undefined): Script {
    const mapped = this.children.map(each);
    if (mapped.every((child, index) => child === this.children[index])) return this;
    let count = 0;
    const places = mapped.map((child) => (child === undefined ? -1 : count++));
    return this.with({
      children: mapped.filter((child) => child !== undefined),
      arrows: this.arrows.map(([i, j]): Arrow => [places[i], places[j]]).filter(([i, j]) => i >= 0 && j >= 0),
    });
  }

  /** This node alone. */
  get head(): Script {
    return this.children.length === 0 ? this : this.with({ children: nothing, arrows: nothing });
  }

  precedes(earlier: number, later: number): boolean {
    return this.arrows.some(([i, j]) => i === earlier && j === later);
  }

  /** Whether two are the same tree, with the same names for variables. `same` in the algebra ignores those. */
  equals(other: unknown): boolean {
    if (other === this) return true;
    if (!(other instanceof Script) || other.hash !== this.hash || other.bits !== this.bits) return false;
    if (other.type !== this.type || String(other.marks) !== String(this.marks)) return false;
    if (other.slots.size !== this.slots.size || other.children.length !== this.children.length) return false;
    for (const [name, value] of this.slots) if (other.slots.get(name) !== value) return false;
    const places: number[] = [];
    for (const child of this.children)
      places.push(other.children.findIndex((twin, place) => !places.includes(place) && twin.equals(child)));
    return !places.includes(-1) && this.arrows.every(([i, j]) => other.precedes(places[i], places[j]));
  }

  hashCode(): number {
    return this.hash;
  }
}

/** Every node, mothers first. */
export function nodesOf(script: Script): Script[] {
  const nodes = [script];
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

/** With every node changed, children first. */
export function rewritten(script: Script, change: (node: Script) => Script): Script {
  return change(script.mapping((child) => rewritten(child, change)));
}

/** With each variable replaced, or its slot dropped. */
export function renamed(script: Script, change: (variable: string) => string | undefined): Script {
  if (!script.hasVariables) return script;
  const slots = new Map<string, string>();
  let isChanged = false;
  for (const [name, value] of script.slots) {
    const next = isVariable(value) ? change(value) : value;
    if (next !== undefined) slots.set(name, next);
    isChanged ||= next !== value;
  }
  return (isChanged ? script.with({ slots }) : script).mapping((child) => renamed(child, change));
}

export function substituted(script: Script, bindings: Bindings): Script {
  return bindings.size === 0 ? script : renamed(script, (variable) => resolved(variable, bindings));
}

/** How often each variable occurs. */
function variablesOf(script: Script): Map<string, number> {
  const counts = new Map<string, number>();
  for (const node of script.hasVariables ? nodesOf(script) : [])
    for (const value of node.slots.values())
      if (isVariable(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Without the variables that occur once, which say nothing. */
export function tidied(script: Script): Script {
  const counts = variablesOf(script);
  return renamed(script, (variable) => (counts.get(variable)! > 1 ? variable : undefined));
}

/** I(S), in bits. A script that includes another, and is not the same, has more. */
export function information(script: Script): number {
  let total = script.bits;
  for (const count of variablesOf(script).values()) total += (count - 1) * bits.variable;
  return total;
}

/** The transitive closure of some arrows, or undefined if they make a cycle. */
export function closure(arrows: readonly Arrow[]): Arrow[] | undefined {
  const later = new Map(arrows.map(([i]) => [i, new Set<number>()]));
  for (const [i, j] of arrows) later.get(i)!.add(j);
  for (const [middle, beyond] of later)
    for (const reached of later.values()) if (reached.has(middle)) for (const j of beyond) reached.add(j);
  const closed = [...later].flatMap(([i, reached]) => Array.from(reached, (j): Arrow => [i, j]));
  return closed.some(([i, j]) => i === j) ? undefined : closed;
}
