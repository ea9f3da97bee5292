import { Template } from "../logic/template.ts";
import { Continuation, type Task } from "../machine/continuation.ts";
import type { Machine } from "../machine/machine.ts";
import { type Move, Thrown } from "../machine/move.ts";
import { operation, type Operation, type Program, program, type Request, requestOf } from "../program.ts";

/** What one kind of nested search does at an answer, and when the answers have run out. */
interface Handlers {
  answer(machine: Machine, search: NestedSearch): Move;
  exhausted(machine: Machine, search: NestedSearch): Move;
}

/** A depth-first search inside a branch. It lies on the machine's stack, under its own choices. */
class NestedSearch implements Task {
  readonly from: Continuation;
  readonly answers: unknown[] = [];
  private readonly handlers: Handlers;
  private readonly stackHeight: number;

  constructor(machine: Machine, handlers: Handlers) {
    this.from = new Continuation(machine);
    this.handlers = handlers;
    this.stackHeight = machine.stack.length;
  }

  finish(machine: Machine): Move {
    if (!(machine.value instanceof Thrown)) return this.handlers.answer(machine, this);
    this.undo(machine);
    return "reply";
  }

  resume(machine: Machine): Move {
    this.undo(machine);
    return this.handlers.exhausted(machine, this);
  }

  /** Ends the search, keeping the bindings and the cost of the current answer. */
  commit(machine: Machine): void {
    machine.stack.length = this.stackHeight;
    machine.replayer.travel(machine.at, this.from.at);
    machine.at = this.from.at;
    machine.depth = this.from.depth;
  }

  /** Ends the search, keeping nothing. */
  undo(machine: Machine): void {
    machine.stack.length = this.stackHeight;
    this.from.restore(machine);
  }
}

function nested(name: string, handlers: Handlers): Operation<Request> {
  return operation<Request>({
    name,
    perform(machine, { first: inner }) {
      const search = new NestedSearch(machine, handlers);
      const { at: origin } = machine;
      const { nesting, table, barrier } = origin.scope;
      machine.stack.push(search);
      machine.open(
        {
          origin,
          nesting: nesting + 1,
          table,
          barrier,
          collects: false,
          finish: (machine) => search.finish(machine),
        },
        inner,
      );
      return "perform";
    },
  });
}

const collect = operation<Request>({
  ...nested("allValues", {
    answer({ bindings, value }, { answers }) {
      answers.push(Template.capture(bindings, value));
      return "backtrack";
    },
    exhausted: (machine, { answers }) =>
      machine.reply(answers.map((answer) => Template.release(machine, answer))),
  }),
  read: (_, answers) => (answers as unknown[]).slice(),
});

const first = nested("once", {
  answer(machine, search) {
    search.commit(machine);
    // A strategy that orders by cost must see what the answer cost.
    const { value } = machine;
    return machine.cost === search.from.cost ? "reply" : machine.pause((machine) => machine.reply(value));
  },
  exhausted: () => "backtrack",
});

const negation = nested("not", {
  answer(machine, search) {
    search.undo(machine);
    return machine.fail("what was negated has an answer");
  },
  exhausted: (machine) => machine.reply(),
});

/** All the answers of a program, in depth-first order. It may read only unknowns that are already set. */
export function allValues<T>(inner: Program<T>): Program<T[]> {
  return program(collect, 0, requestOf(inner, "allValues"), undefined);
}

/** The first answer of a program, in depth-first order. It may read only unknowns that are already set. */
export function once<T>(inner: Program<T>): Program<T> {
  return program(first, 0, requestOf(inner, "once"), undefined);
}

/** Succeeds if a program has no answer. It may read only unknowns that are already set. */
export function not(inner: Program<unknown>): Program<void> {
  return program(negation, 0, requestOf(inner, "not"), undefined);
}
