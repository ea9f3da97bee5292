// A clause's body, compiled to a graph of goals.
import type { Builtin, Predicate } from "./database.ts";
import { PrologError } from "./faults.ts";
import { places } from "./syntax.ts";
import { Struct, type Term } from "./tau.ts";
import { argsOf, atom, isVariable, struct, walk } from "./terms.ts";

/** `commit` ends a condition, and `leave` the goal of `catch/3`. */
type Kind = "call" | "cut" | "or" | "if" | "commit" | "leave";

/** Null stands for the end of a body. */
export class Goal {
  readonly kind: Kind;
  /** For `or` and `if`, the first branch. */
  readonly next: Goal | null;
  readonly otherwise: Goal | null;
  /** Whether this goal, or one after it in its body, may drop choices that were made before it. */
  readonly prunes: boolean;
  condition: Goal | null = null;
  pattern: Struct | undefined = undefined;
  /** Undefined in the library, whose errors belong to the goal that called it. */
  place: string | undefined = undefined;
  /** The library's own goals never see a program's predicates of the same name. */
  isLibrary = false;
  callee: Predicate | Builtin | undefined = undefined;

  constructor(kind: Kind, next: Goal | null = null, otherwise: Goal | null = null) {
    this.kind = kind;
    this.next = next;
    this.otherwise = otherwise;
    this.prunes =
      kind === "cut" ||
      kind === "commit" ||
      kind === "leave" ||
      next?.prunes === true ||
      otherwise?.prunes === true;
  }
}

/** What `compile` handles itself. */
export const controls: ReadonlySet<string> = new Set(
  ",/2 ;/2 |/2 ->/2 *->/2 \\+/1 !/0 :/2 true/0".split(" "),
);

export interface Origin {
  readonly isLibrary: boolean;
  readonly place?: string;
  /** Turns a goal into a pattern. Without it, a goal is called as it is. */
  readonly number?: (term: Term) => Term;
}

const commit = new Goal("commit");
const [truth, falsity] = [atom("true"), atom("fail")];

export function compile(term: Term, origin: Origin, next: Goal | null = null): Goal | null {
  term = walk(term);
  if (isVariable(term)) return compile(struct("call", term), origin, next);
  if (!(term instanceof Struct)) throw new PrologError(`${term} is not a goal`);
  const [first, second] = term.args;
  const branch = (condition: Term, then: Term, otherwise: Term): Goal => {
    const goal = new Goal("if", compile(then, origin, next), compile(otherwise, origin, next));
    goal.condition = compile(condition, origin, commit);
    return goal;
  };
  switch (term.indicator) {
    case "true/0":
      return next;
    case ",/2":
      return compile(first, origin, compile(second, origin, next));
    case ":/2":
      return compile(second, origin, next);
    case "!/0":
      return new Goal("cut", next);
    case "\\+/1":
      return branch(first, falsity, truth);
    case "->/2":
      return branch(first, second, falsity);
    case "*->/2":
      return compile(struct(",", struct("call", first), second), origin, next);
    case ";/2":
    case "|/2": {
      const left = walk(first);
      const [condition, then] = argsOf(left, "->/2") ?? argsOf(left, "*->/2") ?? [];
      if (condition === undefined)
        return new Goal("or", compile(first, origin, next), compile(second, origin, next));
      return argsOf(left, "->/2")
        ? branch(condition, then, second)
        : branch(struct("\\+", condition), second, left);
    }
  }
  const goal = new Goal("call", next);
  goal.pattern = (origin.number?.(term) ?? term) as Struct;
  goal.isLibrary = origin.isLibrary;
  goal.place = origin.isLibrary ? undefined : (places.get(term) ?? origin.place);
  return goal;
}
