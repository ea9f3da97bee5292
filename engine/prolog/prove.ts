// A Prolog goal as a program of the engine.
//
// Prolog backtracks by itself until it has an answer or a question, such as whether it may assume something.
// If nothing ahead can prune, the engine then gets two branches: going on, and the choices that are left.
// If something can, those choices must stay Prolog's, so the question is put as a nested search, in which the
// engine refuses to set an unknown. A cut therefore never loses a model.
import { ProgramError } from "../errors.ts";
import type { Budget } from "../limits.ts";
import type { Machine } from "../machine/machine.ts";
import { type Move, Thrown } from "../machine/move.ts";
import { cost } from "../operators/choice.ts";
import { allValues } from "../operators/nested.ts";
import { nondet } from "../operators/procedure.ts";
import { type Body, operation, type Program, program, type Request } from "../program.ts";
import { tabled } from "../tabling/tabled.ts";
import type { Database, Predicate, Question } from "./database.ts";
import { PrologError } from "./faults.ts";
import { Frozen } from "./patterns.ts";
import type { Struct } from "./tau.ts";
import { listOf, struct } from "./terms.ts";
import { type Choice, Thread } from "./thread.ts";

/** What is to be proved. With a predicate, by its clauses and not by its table. */
interface Task {
  readonly database: Database;
  readonly goal: Frozen;
  readonly predicate: Predicate | undefined;
  /** Reads the goal once it is proved, while its variables are still bound. */
  readonly read: (goal: Struct) => unknown;
}

/** A proof that waits for the engine. With no question, it has an answer. */
class Stop {
  readonly task: Task;
  readonly thread: Thread;
  readonly at: Choice;
  readonly question: Question | undefined;
  readonly answer: unknown;
  readonly isPruned: boolean;

  constructor(task: Task, thread: Thread, outcome: true | Question) {
    this.task = task;
    this.thread = thread;
    this.at = thread.save();
    this.question = outcome === true ? undefined : outcome;
    this.answer = outcome === true ? task.read(thread.query) : undefined;
    this.isPruned = thread.isPruned;
  }
}

function advance(machine: Machine, task: Task, thread: Thread, first: () => boolean | Question): Move {
  let stop: Stop;
  try {
    const outcome = thread.run(first);
    if (outcome === false) return "backtrack";
    stop = new Stop(task, thread, outcome);
  } catch (error) {
    if (error instanceof PrologError) return machine.raise(error);
    throw error;
  }
  if (stop.isPruned || stop.at.older === null) return machine.reply(stop);
  return machine.choose(2, (machine, index) => {
    if (index === 0) return machine.reply(stop);
    thread.restore(stop.at);
    return advance(machine, task, thread, () => false);
  });
}

/** Goes on from a stop, with the answers to its question or the error that it raised. */
function resume({ thread, at, question, isPruned }: Stop, answers: readonly unknown[] | Error): boolean {
  thread.restore(at);
  if (!isPruned) [thread.choices, thread.owed] = [null, 0];
  if (answers instanceof Error) throw asPrologError(answers);
  const { result, termOf } = question!;
  if (answers.length === 0 || result === undefined) return answers.length > 0;
  if (answers.length === 1) return thread.unify(result, termOf!(answers[0]));
  return thread.call(struct("member", result, listOf(answers.map(termOf!))), true);
}

function asPrologError(error: Error): PrologError {
  if (error instanceof PrologError) return error;
  return new PrologError(
    error.message.replace(
      "a nested search may read only unknowns that are set",
      "setting it before a cut, or inside \\+, a condition, findall or catch, would lose models: set it first",
    ),
  );
}

const starting = operation<Task>({
  name: "Prolog",
  perform(machine, { first: task }) {
    const { database, goal, predicate } = task;
    const thread = new Thread(database, machine.budget, goal, database.file);
    const { query } = thread;
    return advance(machine, task, thread, () =>
      predicate ? thread.resolve(predicate, query.args) : thread.call(query),
    );
  },
});

const resuming = operation<Stop, readonly unknown[] | Error>({
  name: "Prolog",
  perform: (machine, { first: stop, second: answers }) =>
    advance(machine, stop.task, stop.thread, () => resume(stop, answers)),
});

/** Gives a question's answers, or the engine's complaint, which Prolog knows the place of. */
const asking = operation<Stop>({
  name: "Prolog",
  perform: (machine) => machine.runMember(0),
  member: ({ first: { question, isPruned } }) =>
    (isPruned ? allValues(question!.program!) : question!.program) as unknown as Request,
  afterMember(machine, { first: stop }) {
    const { value } = machine;
    machine.leave();
    if (!(value instanceof Thrown)) return machine.reply(stop.isPruned ? value : [value]);
    return value.error instanceof ProgramError ? machine.reply(value.error) : "reply";
  },
});

const start = (task: Task): Program<Stop> => program(starting, 0, task, undefined);
const ask = (stop: Stop): Program<readonly unknown[] | Error> => program(asking, 0, stop, undefined);
const goOn = (stop: Stop, answers: readonly unknown[] | Error): Program<Stop> =>
  program(resuming, 0, stop, answers);
const granted = [undefined];

/** Chooses a proof of a goal, and gives what `read` makes of the goal as that proof leaves it. */
export type Prover = <T>(goal: Frozen, read: (goal: Struct) => T) => Program<T>;

/** `name` is what explanations call it. With a predicate, goals are proved by its clauses and not by its table. */
export function prover(database: Database, name: string, predicate?: Predicate): Prover {
  const proving = nondet(function* (task: Task): Body<unknown> {
    let stop = yield* start(task);
    for (;;) {
      if (stop.at.owed > 0 && !stop.isPruned) yield* cost(stop.at.owed);
      if (stop.question === undefined) return stop.answer;
      const answers = stop.question.program === undefined ? granted : yield* ask(stop);
      stop = yield* goOn(stop, answers);
    }
  }, name);
  return <T>(goal: Frozen, read: (goal: Struct) => T) =>
    proving({ database, goal, predicate, read }) as Program<T>;
}

/** Gives a predicate a table of the engine's, whose calls have this name. */
export function table(database: Database, predicate: Predicate, name: string): void {
  const prove = prover(database, name, predicate);
  predicate.table = tabled((goal: Frozen) => prove(goal, (answer) => new Frozen(answer)), name);
}

/** The instances of a goal that asks nothing of the engine, with no search around it. */
export function* proveAlone(
  database: Database,
  goal: Frozen,
  budget: Budget,
  place: string,
): Generator<Frozen> {
  const thread = new Thread(database, budget, goal, place);
  for (let outcome = thread.run(() => thread.call(thread.query)); outcome !== false;) {
    const isAnswer = outcome === true;
    if (outcome === true) yield new Frozen(thread.query);
    else if (outcome.program !== undefined)
      throw new PrologError("a directive, a declaration or a hint cannot use unknowns or tables").at(
        thread.place,
      );
    outcome = thread.run(() => !isAnswer);
  }
}
