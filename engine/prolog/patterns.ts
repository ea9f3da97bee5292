// A pattern is a term whose variables are numbered slots: a clause, or a term that has left its proof.
import { hash } from "immutable";
import { Store } from "../logic/substitution.ts";
import { Num, Struct, type Term, Var } from "./tau.ts";
import { Cell, substitute, unify, walk } from "./terms.ts";

class Slot extends Var {
  readonly index: number;

  constructor(index: number) {
    super(`_${index}`);
    this.index = index;
  }
}

/** One object for each index, so that patterns that differ only in their variables' names are identical. */
const slots: Slot[] = [];

/** The values of a pattern's slots. An empty place is filled with a new variable when it is first needed. */
export type Environment = (Term | undefined)[];

/** Makes a function that turns terms into patterns, numbering their variables by first occurrence. */
export function numbering(): (term: Term) => Term {
  const seen = new Map<unknown, Slot>();
  const slotOf = (variable: Term): Slot => {
    const key = variable instanceof Var ? (variable.id === "_" ? {} : variable.id) : variable;
    if (!seen.has(key)) seen.set(key, (slots[seen.size] ??= new Slot(seen.size)));
    return seen.get(key)!;
  };
  return (term) => substitute(term, slotOf);
}

/** The variables of one proof. */
export class Heap extends Store {
  private count = 0;

  fresh(): Cell {
    return new Cell(this.count++, null, this);
  }

  /** An instance of a pattern. */
  build(pattern: Term, environment: Environment): Term {
    if (pattern instanceof Slot) return (environment[pattern.index] ??= this.fresh());
    if (pattern.ground || !(pattern instanceof Struct)) return pattern;
    const { args } = pattern;
    const tail = args[args.length - 1];
    if (pattern.id === "." && tail instanceof Struct && !tail.ground)
      return substitute(pattern, (variable) => this.build(variable, environment));
    const built = new Array<Term>(args.length);
    for (let i = 0; i < args.length; i++) built[i] = this.build(args[i], environment);
    return new Struct(pattern.id, built);
  }

  /** Unifies a pattern with a term, and builds only the parts that a variable is bound to. */
  match(pattern: Term, term: Term, environment: Environment): boolean {
    if (pattern instanceof Slot && environment[pattern.index] === undefined) {
      environment[pattern.index] = walk(term);
      return true;
    }
    if (pattern.ground || !(pattern instanceof Struct) || !((term = walk(term)) instanceof Struct))
      return unify(this.build(pattern, environment), term, this);
    const { id, args } = term as Struct;
    return (
      pattern.id === id &&
      pattern.args.length === args.length &&
      this.matchAll(pattern.args, args, environment)
    );
  }

  matchAll(patterns: readonly Term[], terms: readonly Term[], environment: Environment): boolean {
    for (let i = 0; i < terms.length; i++) if (!this.match(patterns[i], terms[i], environment)) return false;
    return true;
  }
}

/** A term as a value that tables compare. Two are equal if they differ only in the names of their variables. */
export class Frozen {
  readonly pattern: Term;

  constructor(term: Term) {
    this.pattern = numbering()(term);
  }

  equals(other: unknown): boolean {
    return other instanceof Frozen && unify(this.pattern, other.pattern);
  }

  hashCode(): number {
    let code = 0;
    for (const pending = [this.pattern]; pending.length > 0;) {
      const term = pending.pop()!;
      if (term instanceof Struct) pending.push(...term.args);
      code = (Math.imul(code, 31) + hash(term instanceof Num ? term.value : (term as Struct).id)) | 0;
    }
    return code;
  }

  toString(): string {
    return this.pattern.toString({ quoted: true });
  }
}
