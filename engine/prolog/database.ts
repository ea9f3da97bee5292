import { addTo } from "../multimap.ts";
import type { Program } from "../program.ts";
import { PrologError } from "./faults.ts";
import { compile, controls, type Goal, type Origin } from "./goals.ts";
import { ruleClause } from "./grammar-rules.ts";
import { type Frozen, numbering } from "./patterns.ts";
import { written } from "./syntax.ts";
import { type Session, Struct, type Term } from "./tau.ts";
import { argsOf, atom, isVariable, struct, walk } from "./terms.ts";
import type { Thread } from "./thread.ts";

/** What a proof asks of the engine. Each answer of the program is one way for the proof to go on. */
export interface Question<T = unknown> {
  /** Without one, the engine is only told what the branch has cost. */
  readonly program?: Program<T>;
  /** Must unify with `termOf` the answer. */
  readonly result?: Term;
  termOf?(answer: T): Term;
}

/** A predicate written in TypeScript. It says whether it holds, or leaves that to the engine. */
export type Builtin = (thread: Thread, args: readonly Term[]) => boolean | Question;

export interface Clause {
  readonly head: Struct;
  readonly body: Goal | null;
  /** `head :- body`, as a pattern. */
  readonly term: Term;
  readonly place: string | undefined;
  /** Its place among all the clauses of the program. */
  readonly serial: number;
}

/** What sets a first argument apart from most that it cannot unify with. */
const keyOf = (term: Term | undefined): string | undefined => (term instanceof Struct ? term.id : undefined);

export class Predicate {
  /** If it is tabled: the program that gives a goal's answers. */
  table: ((goal: Frozen) => Program<Frozen>) | undefined = undefined;
  private list: Clause[] = [];
  /** Calls take their clauses from here, so that they see no later change. */
  private index: { all: Clause[]; byKey: Map<string, Clause[]>; open: Clause[] } | undefined = undefined;

  get clauses(): readonly Clause[] {
    return this.list;
  }

  change(edit: (clauses: Clause[]) => unknown): void {
    edit(this.list);
    this.index = undefined;
  }

  /** The clauses whose heads may unify with a goal's arguments. */
  candidates(args: readonly Term[]): readonly Clause[] {
    const { all, byKey, open } = (this.index ??= this.indexed());
    const key = args.length === 0 ? undefined : keyOf(walk(args[0]));
    return key === undefined ? all : (byKey.get(key) ?? open);
  }

  private indexed(): NonNullable<Predicate["index"]> {
    const byKey = new Map<string, Clause[]>();
    const open: Clause[] = [];
    for (const clause of this.list) {
      const [first] = clause.head.args;
      const key = keyOf(first);
      if (key !== undefined) {
        if (!byKey.has(key)) byKey.set(key, [...open]);
        addTo(byKey, key, clause);
      } else if (isVariable(first)) for (const clauses of [open, ...byKey.values()]) clauses.push(clause);
    }
    return { all: [...this.list], byKey, open };
  }
}

/** Besides control, what grammar rules and variable goals are turned into, and hooks that would not be called. */
const reserved = /^([=^]\/2|fail\/0|call\/\d+|phrase\/3|(term|goal)_expansion\/2)$/;

/** The predicates of a program, and under them those of the library. */
export class Database {
  readonly file: string;
  readonly session: Session;
  readonly own = new Map<string, Predicate>();
  readonly library = new Map<string, Predicate | Builtin>();
  /** The indicators of the grammar rules that have tables. */
  readonly tabledRules = new Set<string>();
  /** False while the file is being read, which is the only time that clauses may change. */
  isSealed = false;
  private clauseCount = 0;

  constructor(file: string, session: Session) {
    this.file = file;
    this.session = session;
  }

  readonly write = (term: Term): string => written(term, this.session);

  find(indicator: string, isLibrary: boolean): Predicate | Builtin | undefined {
    return (isLibrary ? undefined : this.own.get(indicator)) ?? this.library.get(indicator);
  }

  /** The predicate to which clauses are added, which is made if it is new. */
  declare(indicator: string, isLibrary: boolean = false): Predicate {
    if (!isLibrary && (controls.has(indicator) || reserved.test(indicator))) {
      const hint = indicator === ",/2" ? ": is a full stop in the place of a comma, or a :- missing?" : "";
      throw new PrologError(`a program cannot define ${indicator}${hint}`);
    }
    const predicates = isLibrary ? this.library : this.own;
    if (!predicates.has(indicator)) predicates.set(indicator, new Predicate());
    return predicates.get(indicator) as Predicate;
  }

  /** Adds a fact, a clause or a grammar rule. */
  add(source: Term, origin: Origin, end: "push" | "unshift" = "push"): void {
    const rule = argsOf(source, "-->/2");
    const [head, body] = clauseParts(rule ? ruleClause(rule[0], rule[1]) : source);
    const number = numbering();
    const clause: Clause = {
      head: number(head) as Struct,
      body: compile(body, { ...origin, number }),
      term: numbering()(struct(":-", head, body)),
      place: origin.place,
      serial: this.clauseCount++,
    };
    this.declare(head.indicator, origin.isLibrary).change((clauses) => clauses[end](clause));
  }
}

/** The head and the body of a clause, or of a fact. */
export function clauseParts(clause: Term): [head: Struct, body: Term] {
  const [first, body] = argsOf(walk(clause), ":-/2") ?? [clause, atom("true")];
  const head = walk(first);
  if (!(head instanceof Struct)) throw new PrologError("a clause must start with a name");
  return [head, body];
}
