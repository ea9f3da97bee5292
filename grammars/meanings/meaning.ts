import { ProgramError } from "../../engine/errors.ts";
import { show } from "../../engine/show.ts";
import { Compound, interned } from "../../engine/structure.ts";

export type Kind = "constant" | "application" | "variable" | "none";

/**
 * A term, such as `GO(?0, TO(person2))`, or ⊥. Meanings are interned, so equal ones are the same object.
 * Interned meanings last as long as the process.
 */
export class Meaning extends Compound {
  readonly kind: Kind;
  /** Opaque. A variable's is its number. */
  readonly name: string;
  readonly args: readonly Meaning[];
  /** One more than its highest variable: 0 if it has none. */
  readonly variables: number;
  /** A bit for each name in it, so that most meanings that it is no part of are seen at once. */
  readonly names: number;
  readonly hash: number;

  /** Use `constant`, `term`, `variable` or `readMeaning`. */
  constructor(label: Label, args: readonly Meaning[], hash: number) {
    super();
    this.kind = label.kind;
    this.name = label.name;
    this.args = args;
    this.hash = hash;
    let variables = label.kind === "variable" ? Number(label.name) + 1 : 0;
    let names = label.kind === "variable" || label.kind === "none" ? 0 : 1 << (label.id % 30);
    for (const arg of args) {
      variables = Math.max(variables, arg.variables);
      names |= arg.names;
    }
    this.variables = variables;
    this.names = names;
  }

  get [interned](): true {
    return true;
  }

  with(args: readonly unknown[]): Meaning | Pattern {
    return term(this.name, ...args);
  }

  toJSON(): string {
    return this.toString();
  }

  override toString(): string {
    return print(this);
  }
}

/** Refuses what is no meaning, such as the text of one, since JavaScript checks no types. */
export function asMeaning(value: unknown): Meaning {
  if (value instanceof Meaning) return value;
  throw new ProgramError(`${show(value)} is not a meaning: make one with readMeaning or term`);
}

/** A term with logic variables among its parts. Once they are bound to meanings, it resolves to one. */
export class Pattern extends Compound {
  readonly name: string;
  readonly args: readonly unknown[];
  readonly [interned] = false;

  constructor(name: string, args: readonly unknown[]) {
    super();
    this.name = name;
    this.args = args;
  }

  with(args: readonly unknown[]): Meaning | Pattern {
    return term(this.name, ...args);
  }

  override toString(): string {
    return print(this);
  }
}

interface Label {
  readonly id: number;
  readonly kind: Kind;
  readonly name: string;
  /** The meaning with this label and no arguments. */
  bare: Meaning | undefined;
}

const noArguments: readonly Meaning[] = [];

const labels: Record<Kind, Map<string, Label>> = {
  constant: new Map(),
  application: new Map(),
  variable: new Map(),
  none: new Map(),
};
let labelCount = 0;

/**
 * All meanings, by open addressing: a `Map` would need a key for each. A place holds a hash, then one more
 * than an index into `meanings`, so that a probe seldom has to look at a meaning.
 */
let places = new Int32Array(1 << 12);
const meanings: Meaning[] = [];

/** The meaning with these parts. It keeps a copy of `args`. */
export function intern(kind: Kind, name: string, args: readonly Meaning[]): Meaning {
  let label = labels[kind].get(name);
  if (label === undefined)
    labels[kind].set(name, (label = { id: labelCount++, kind, name, bare: undefined }));
  let hash = Math.imul(label.id + 1, 0x9e3779b1);
  for (const arg of args) hash = Math.imul((hash ^ (hash >>> 15)) + arg.hash, 0x85ebca6b);
  hash = (hash ^ (hash >>> 16)) & 0x3ffffffe;
  if (args.length === 0) return (label.bare ??= new Meaning(label, noArguments, hash));
  let place = hash & (places.length - 1);
  for (; places[place + 1] !== 0; place = (place + 2) & (places.length - 1)) {
    if (places[place] !== hash) continue;
    const found = meanings[places[place + 1] - 1];
    if (found.name === label.name && sameArguments(found.args, args)) return found;
  }
  const meaning = new Meaning(label, args.slice(), hash);
  places[place] = hash;
  places[place + 1] = meanings.push(meaning);
  if (meanings.length * 4 > places.length) grow();
  return meaning;
}

function sameArguments(a: readonly Meaning[], b: readonly Meaning[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

function grow(): void {
  const old = places;
  places = new Int32Array(old.length * 2);
  for (let from = 0; from < old.length; from += 2) {
    if (old[from + 1] === 0) continue;
    let place = old[from] & (places.length - 1);
    while (places[place + 1] !== 0) place = (place + 2) & (places.length - 1);
    places[place] = old[from];
    places[place + 1] = old[from + 1];
  }
}

/** ⊥, the meaning of a word that adds nothing. */
export const none: Meaning = intern("none", "⊥", []);

export function constant(name: string): Meaning {
  return intern("constant", name, []);
}

const variables: Meaning[] = [];

/** `?n`, a place that linking fills. */
export function variable(index: number): Meaning {
  return (variables[index] ??= intern("variable", String(index), []));
}

/** `NAME(arg, ...)`. With anything but meanings as arguments, it is a pattern for `unify`. */
export function term(name: string, ...args: readonly Meaning[]): Meaning;
export function term(name: string, ...args: readonly unknown[]): Meaning | Pattern;
export function term(name: string, ...args: readonly unknown[]): Meaning | Pattern {
  return args.every((arg) => arg instanceof Meaning)
    ? intern("application", name, args)
    : new Pattern(name, args);
}

/** Names that would not be read back as themselves. */
const needsQuotes = /^$|[\s,()'"]|^\?\d+$|^⊥$/u;

function printName(name: string): string {
  return needsQuotes.test(name) ? `'${name.replace(/['\\]/g, "\\$&")}'` : name;
}

function printLeaf({ kind, name }: Meaning): string {
  return kind === "constant" ? printName(name) : kind === "variable" ? `?${name}` : "⊥";
}

function print(root: Compound): string {
  const pieces: string[] = [];
  for (const pending: unknown[] = [root]; pending.length > 0;) {
    const next = pending.pop();
    if (!(next instanceof Compound)) pieces.push(String(next));
    else if (next instanceof Meaning && next.kind !== "application") pieces.push(printLeaf(next));
    else {
      pieces.push(printName(next.name), "(");
      pending.push(")");
      for (let i = next.args.length - 1; i >= 0; i--) {
        pending.push(next.args[i]);
        if (i > 0) pending.push(", ");
      }
    }
  }
  return pieces.join("");
}
