// Terms are tau-prolog's. The variables of a running proof are the engine's, whose bindings are persistent.
import type { Store } from "../logic/substitution.ts";
import { Variable } from "../logic/variable.ts";
import { Num, Struct, type Term, Var } from "./tau.ts";

/** A variable of a running proof. */
export class Cell extends Variable {
  readonly ground = false;
}

const nil = new Struct("[]");

export const atom = (name: string): Struct => new Struct(name);
export const struct = (name: string, ...args: Term[]): Struct => new Struct(name, args);
export const isAtom = (term: Term): term is Struct & { args: [] } =>
  term instanceof Struct && term.args.length === 0;
export const isVariable = (term: Term): boolean => term instanceof Cell || term instanceof Var;

/** The arguments of a term with this name and arity, such as ":-/2". */
export function argsOf(term: Term, indicator: string): readonly Term[] | undefined {
  return term instanceof Struct && term.indicator === indicator ? term.args : undefined;
}

/** The term, or for a bound variable, what it stands for. */
export function walk(term: Term): Term {
  while (term instanceof Cell && term.binding !== null) term = term.binding.value as Term;
  return term;
}

export function listOf(items: readonly Term[], tail: Term = nil): Term {
  return items.reduceRight((rest, item) => struct(".", item, rest), tail);
}

/** The items of a list. Undefined if it is no list, or its end is unbound. */
export function itemsOf(list: Term): Term[] | undefined {
  const items: Term[] = [];
  for (let pair; (pair = argsOf((list = walk(list)), "./2")); list = pair[1]) items.push(walk(pair[0]));
  return argsOf(list, "[]/0") && items;
}

/** A copy with each bound variable's value, and each other one as `replace` says. Long lists need no stack. */
export function substitute(root: Term, replace: (variable: Term) => Term): Term {
  let term = walk(root);
  if (term.ground) return term;
  const spine: [string, Term[]][] = [];
  for (; term instanceof Struct && !term.ground; term = walk(term.args[term.args.length - 1])) {
    const args: Term[] = [];
    for (let i = 0; i < term.args.length - 1; i++) args.push(substitute(term.args[i], replace));
    spine.push([term.id, args]);
  }
  if (isVariable(term)) term = replace(term);
  for (let i = spine.length - 1; i >= 0; i--) {
    spine[i][1].push(term);
    term = new Struct(spine[i][0], spine[i][1]);
  }
  return term;
}

export const resolved = (term: Term): Term => substitute(term, (variable) => variable);

/** Unifies, with the occurs check. Without a store it binds nothing, and so tests that the terms are identical. */
export function unify(a: Term, b: Term, store?: Store): boolean {
  for (;;) {
    a = walk(a);
    b = walk(b);
    if (a === b) return true;
    // Binding the younger variable to the older keeps chains short.
    if (a instanceof Cell && !(b instanceof Cell && b.id > a.id)) return bind(a, b, store);
    if (b instanceof Cell) return bind(b, a, store);
    if (a instanceof Num) return b instanceof Num && a.value === b.value && a.is_float === b.is_float;
    if (!(a instanceof Struct && b instanceof Struct) || a.id !== b.id) return false;
    const [ours, theirs] = [a.args, b.args];
    const last = ours.length - 1;
    if (ours.length !== theirs.length) return false;
    if (last < 0) return true;
    for (let i = 0; i < last; i++) if (!unify(ours[i], theirs[i], store)) return false;
    a = ours[last];
    b = theirs[last];
  }
}

function bind(cell: Cell, value: Term, store: Store | undefined): boolean {
  if (store === undefined || occurs(cell, value)) return false;
  store.bind(cell, value);
  return true;
}

function occurs(cell: Cell, term: Term): boolean {
  while ((term = walk(term)) instanceof Struct && !term.ground) {
    const { args } = term as Struct;
    for (let i = 0; i < args.length - 1; i++) if (occurs(cell, args[i])) return true;
    term = args[args.length - 1];
  }
  return term === cell;
}
