// The predicates that touch control, bindings or clauses, which tau-prolog's own cannot be trusted with.
import { fail } from "../operators/choice.ts";
import { type Builtin, clauseParts } from "./database.ts";
import { PrologError } from "./faults.ts";
import { bodyGoal } from "./grammar-rules.ts";
import { Frozen } from "./patterns.ts";
import { Num, Struct, tau, type Term } from "./tau.ts";
import { argsOf, Cell, isAtom, itemsOf, listOf, resolved, struct, unify, walk } from "./terms.ts";
import type { Thread } from "./thread.ts";

/** Where `findall` keeps its answers. That is safe to change: no branch leaves Prolog while it is being filled. */
class Bag {
  readonly ground = true;
  readonly items: Term[] = [];
}

const copy = ({ heap }: Thread, term: Term): Term => heap.build(new Frozen(term).pattern, []);

const holds =
  (test: (term: Term) => boolean): Builtin =>
  (_, [term]) =>
    test(walk(term));

const call: Builtin = (thread, [first, ...more]) => {
  let closure = walk(first);
  for (let parts; (parts = argsOf(closure, ":/2"));) closure = walk(parts[1]);
  return thread.call(
    closure instanceof Struct && more.length > 0 ? struct(closure.id, ...closure.args, ...more) : closure,
  );
};

/** A change that outlived backtracking would make the models depend on the order of the search. */
function changing(change: (thread: Thread, clause: Term) => void): Builtin {
  return (thread, [clause]) => {
    if (thread.database.isSealed)
      throw new PrologError(
        "only a directive may assert or retract: in a search, pass an argument, assume an unknown, or use :- table",
      );
    change(thread, resolved(clause));
    return true;
  };
}

const adding = (end: "push" | "unshift"): Builtin =>
  changing(({ database, place }, clause) => database.add(clause, { isLibrary: false, place }, end));

export const builtins: Record<string, Builtin> = {
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((arity) => [`call/${arity}`, call])),
  "fail/0": () => false,
  "false/0": () => false,
  "catch/3": (thread, [goal, catcher, recovery]) => thread.attempt(goal, catcher, recovery),
  "throw/1"(thread, [ball]) {
    throw thread.fault(walk(ball) instanceof Cell ? tau.error.instantiation("throw/1") : ball);
  },
  "phrase/3"(thread, [body, from, to]) {
    if (walk(body) instanceof Cell) throw thread.fault(tau.error.instantiation("phrase/3"));
    for (const words of [from, to].map(walk))
      if (!(words instanceof Cell || argsOf(words, "./2") || argsOf(words, "[]/0")))
        throw thread.fault(tau.error.type("list", words, "phrase/3"));
    return thread.call(bodyGoal(body, from, to, () => thread.heap.fresh()));
  },

  "fail/1"({ database }, [reason]) {
    const term = walk(reason);
    return { program: fail(isAtom(term) ? term.id : database.write(term)) };
  },
  "cost/1"(thread, [amount]) {
    const term = walk(amount);
    if (!(term instanceof Num && term.value >= 0))
      throw new PrologError(`cost needs a number from 0 up, not ${thread.database.write(term)}`);
    thread.owed += term.value;
    return thread.isPruned || {};
  },

  "=/2": (thread, [a, b]) => thread.unify(a, b),
  "==/2": (_, [a, b]) => unify(a, b),
  "\\==/2": (_, [a, b]) => !unify(a, b),
  "=@=/2": (_, [a, b]) => new Frozen(a).equals(new Frozen(b)),
  "copy_term/2": (thread, [term, result]) => thread.unify(result, copy(thread, term)),
  "var/1": holds((term) => term instanceof Cell),
  "nonvar/1": holds((term) => !(term instanceof Cell)),
  "atom/1": holds(isAtom),
  "atomic/1": holds((term) => isAtom(term) || term instanceof Num),
  "compound/1": holds((term) => term instanceof Struct && term.args.length > 0),
  "is_list/1": holds((term) => itemsOf(term) !== undefined),

  "$bag/1": (thread, [bag]) => thread.unify(bag, new Bag()),
  "$keep/2": (thread, [bag, item]) => (walk(bag) as Bag).items.push(copy(thread, item)) > 0,
  "$kept/3": (thread, [bag, list, tail]) => thread.unify(list, listOf((walk(bag) as Bag).items, tail)),

  "assert/1": adding("push"),
  "assertz/1": adding("push"),
  "asserta/1": adding("unshift"),
  "$clauses/2"(thread, [head, list]) {
    const [{ indicator, args }] = clauseParts(head);
    const clauses = thread.database.own.get(indicator)?.candidates(args) ?? [];
    const entries = clauses.map(({ serial, term }) =>
      struct("-", new Num(serial), thread.heap.build(term, [])),
    );
    return thread.unify(list, listOf(entries));
  },
  "$erase/1": changing(({ database }, entry) => {
    const [serial, clause] = (entry as Struct).args;
    database.declare(clauseParts(clause)[0].indicator).change((clauses) => {
      const index = clauses.findIndex((clause) => clause.serial === (serial as Num).value);
      if (index >= 0) clauses.splice(index, 1);
    });
  }),
};
