// Depth-first resolution whose state is persistent, so that the engine can take it up again in any order.
// tau-prolog's own loop cannot be: it changes its states in place, and answers through timers.
import type { Budget } from "../limits.ts";
import type { Substitution } from "../logic/substitution.ts";
import { type Builtin, type Clause, type Database, Predicate, type Question } from "./database.ts";
import { PrologError, thrown } from "./faults.ts";
import { compile, Goal } from "./goals.ts";
import { type Environment, Frozen, Heap } from "./patterns.ts";
import { Struct, tau, type Term } from "./tau.ts";
import { isVariable, struct, unify, walk } from "./terms.ts";

/** A body that is running. */
interface Frame {
  readonly environment: Environment;
  /** What a cut in it leaves. */
  readonly barrier: Choice | null;
  /** Where to go on at its end. */
  readonly after: Goal | null;
  readonly parent: Frame | null;
  readonly depth: number;
  readonly place: string;
  /** Whether something after its end may drop choices that are made in it. */
  readonly isPruned: boolean;
  readonly handler: { readonly from: Choice; readonly catcher: Term; readonly recovery: Term } | undefined;
}

/** The registers at one moment, and so a way to go on. With `clauses`, that is to try them from `index`. */
export interface Choice {
  readonly goal: Goal | null;
  readonly frame: Frame;
  readonly older: Choice | null;
  readonly bindings: Substitution;
  readonly owed: number;
  readonly place: string;
  readonly clauses: readonly Clause[] | undefined;
  readonly index: number;
  readonly args: readonly Term[];
}

const leave = new Goal("leave");
const none: never[] = [];

/** One proof of one goal. */
export class Thread {
  readonly database: Database;
  readonly budget: Budget;
  readonly heap = new Heap();
  readonly query: Struct;
  choices: Choice | null = null;
  /** Costs that the engine has not been told of. */
  owed = 0;
  /** The latest goal of the program's own to be called. */
  place: string;
  private goal: Goal | null = null;
  private frame: Frame;

  constructor(database: Database, budget: Budget, { pattern }: Frozen, place: string) {
    this.database = database;
    this.budget = budget;
    this.query = this.heap.build(pattern, []) as Struct;
    this.place = place;
    const [barrier, after, parent, handler] = [null, null, null, undefined];
    this.frame = { environment: none, barrier, after, parent, depth: 0, place, isPruned: false, handler };
  }

  /** Whether a cut, a condition or the like is still to come, which may drop the choices that are made now. */
  get isPruned(): boolean {
    return this.frame.isPruned || this.goal?.prunes === true;
  }

  /** Does `first`, and goes on to an answer (true), to the end of the choices (false), or to a question. */
  run(first: () => boolean | Question): boolean | Question {
    for (;;)
      try {
        return this.proceed(first());
      } catch (error) {
        if (!(error instanceof PrologError)) throw error;
        first = this.handlerFor(error.at(this.place));
      }
  }

  /** Makes a term the next goal, as `call/1` does. */
  call(goal: Term, isLibrary: boolean = false): true {
    goal = walk(goal);
    if (isVariable(goal)) throw this.fault(tau.error.instantiation("call/1"));
    if (!(goal instanceof Struct)) throw this.fault(tau.error.type("callable", goal, "call/1"));
    this.enter(compile(goal, { isLibrary }), none, this.choices);
    return true;
  }

  /** As `catch/3`. */
  attempt(goal: Term, catcher: Term, recovery: Term): true {
    const body = compile(struct("call", goal), { isLibrary: true }, leave);
    this.enter(body, none, this.choices, { from: this.save(), catcher, recovery });
    return true;
  }

  /** Tries a predicate's clauses, and not its table. */
  resolve(predicate: Predicate, args: readonly Term[]): boolean {
    return this.tryClauses(predicate.candidates(args), 0, args);
  }

  unify(a: Term, b: Term): boolean {
    return unify(a, b, this.heap);
  }

  fault(ball: Term): PrologError {
    return thrown(ball, this.database.write);
  }

  save(goal = this.goal, clauses?: readonly Clause[], index = 0, args: readonly Term[] = none): Choice {
    const { frame, choices: older, owed, place } = this;
    return { goal, frame, older, bindings: this.heap.current, owed, place, clauses, index, args };
  }

  restore({ goal, frame, older, bindings, owed, place }: Choice): void {
    this.heap.moveTo(bindings);
    this.goal = goal;
    this.frame = frame;
    this.choices = older;
    this.owed = owed;
    this.place = place;
  }

  private proceed(outcome: boolean | Question): boolean | Question {
    for (;;) {
      while (outcome === false) {
        const choice = this.choices;
        if (choice === null) return false;
        this.restore(choice);
        outcome = choice.clauses === undefined || this.tryClauses(choice.clauses, choice.index, choice.args);
      }
      if (outcome !== true) return outcome;
      const { goal, frame } = this;
      if (goal === null) {
        if (frame.parent === null) return true;
        this.goal = frame.after;
        this.frame = frame.parent;
        continue;
      }
      this.goal = goal.next;
      if (goal.kind === "call") outcome = this.invoke(goal);
      else if (goal.kind === "cut") this.choices = frame.barrier;
      else if (goal.kind === "commit") this.choices = frame.barrier!.older;
      else if (goal.kind !== "leave") {
        this.choices = this.save(goal.otherwise);
        if (goal.kind === "if") this.enter(goal.condition, frame.environment, this.choices);
      }
    }
  }

  private invoke(goal: Goal): boolean | Question {
    const { id, args: patterns } = goal.pattern!;
    const { environment, place } = this.frame;
    this.place = goal.place ?? place;
    this.budget.step();
    const args = new Array<Term>(patterns.length);
    for (let i = 0; i < args.length; i++) args[i] = this.heap.build(patterns[i], environment);
    const callee = goal.callee ?? this.calleeOf(goal);
    if (!(callee instanceof Predicate)) return callee(this, args);
    if (callee.table === undefined) return this.resolve(callee, args);
    const result = new Struct(id, args);
    const termOf = ({ pattern }: Frozen): Term => this.heap.build(pattern, []);
    return { program: callee.table(new Frozen(result)), result, termOf };
  }

  private calleeOf(goal: Goal): Predicate | Builtin {
    const { indicator } = goal.pattern!;
    const callee = this.database.find(indicator, goal.isLibrary);
    if (callee === undefined) throw this.fault(tau.error.existence("procedure", indicator, "top_level/0"));
    if (this.database.isSealed) goal.callee = callee;
    return callee;
  }

  private tryClauses(clauses: readonly Clause[], index: number, args: readonly Term[]): boolean {
    const { heap, choices: barrier } = this;
    const bindings = heap.current;
    for (; index < clauses.length; index++) {
      const { head, body } = clauses[index];
      const environment: Environment = [];
      if (heap.matchAll(head.args, args, environment)) {
        if (index + 1 < clauses.length)
          this.choices = { ...this.save(this.goal, clauses, index + 1, args), bindings };
        if (body !== null) this.enter(body, environment, barrier);
        return true;
      }
      heap.moveTo(bindings);
    }
    return false;
  }

  private enter(
    body: Goal | null,
    environment: Environment,
    barrier: Choice | null,
    handler?: Frame["handler"],
  ): void {
    const { goal, frame, place, isPruned } = this;
    if (frame.depth >= this.budget.limits.depth) {
      const limit = this.budget.exceeded("depth");
      limit.message += ` at ${place} (left recursion needs ":- table")`;
      throw limit;
    }
    // A last call keeps nothing of its caller.
    const isLast = goal === null && frame.parent !== null;
    const after = isLast ? frame.after : goal;
    const parent = isLast ? frame.parent : frame;
    this.frame = { environment, barrier, after, parent, depth: frame.depth + 1, place, isPruned, handler };
    this.goal = body;
  }

  /** How to go on from the innermost `catch/3` that takes an error. If none does, the error is thrown. */
  private handlerFor(error: PrologError): () => boolean {
    for (
      let frame: Frame | null = this.frame;
      frame !== null && error.ball !== undefined;
      frame = frame.parent
    ) {
      const { handler } = frame;
      if (handler === undefined) continue;
      this.restore(handler.from);
      if (this.heap.match(error.ball.pattern, handler.catcher, [])) return () => this.call(handler.recovery);
    }
    throw error;
  }
}
