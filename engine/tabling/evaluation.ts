import { ProgramError } from "../errors.ts";
import { Answer } from "../forest/forest.ts";
import { Bindings } from "../logic/bindings.ts";
import { Template } from "../logic/template.ts";
import { Continuation, type Task } from "../machine/continuation.ts";
import type { Machine } from "../machine/machine.ts";
import { type Move, Thrown } from "../machine/move.ts";
import type { Position, Scope } from "../machine/position.ts";
import { isOpenStructure } from "../structure.ts";
import { Trie } from "../trie.ts";
import type { Proposition } from "../unknowns/registry.ts";
import { extend } from "../unknowns/trail.ts";
import type { Table, Tables } from "./table.ts";

/** What to do with a table once its body has run, back at the call. */
export type Then = (machine: Machine, table: Table) => Move;

const none: readonly Proposition[] = [];

/** The values that this branch has given the threaded unknowns. */
export function threadedValues(machine: Machine): readonly Proposition[] {
  const { threaded } = machine.tables!;
  if (threaded.length === 0 || machine.at.scope.table === null) return none;
  return threaded.flatMap((slot) => machine.local.find(machine.assumptions, slot)?.proposition ?? []);
}

/**
 * The running of a table's body. It lies on the stack under the body's choices, and is reached when they
 * have run out. Tables that use one another are completed together by the oldest, as in Tarjan's
 * algorithm, once every consumer has had every answer.
 */
export class Evaluation extends Continuation implements Task, Scope {
  readonly origin: Position;
  readonly nesting: number;
  readonly table: Table;
  readonly barrier = null;
  readonly collects = true;
  readonly parent: Evaluation | null;
  readonly then: Then;
  readonly stackHeight: number;
  /** The index of the oldest incomplete table that this one uses. */
  oldest: number;
  private readonly readyHeight: number;

  constructor(machine: Machine, table: Table, then: Then) {
    super(machine);
    this.origin = machine.at;
    this.nesting = table.nesting;
    this.table = table;
    this.parent = machine.tables!.evaluation;
    this.then = then;
    this.stackHeight = machine.stack.length;
    this.oldest = table.index;
    this.readyHeight = machine.tables!.ready.length;
  }

  start(machine: Machine): Move {
    const tables = machine.tables!;
    const inherited = threadedValues(machine);
    grow(machine);
    machine.stats.tables++;
    const { keeps } = this.table.call.first;
    if (keeps !== undefined) this.table.beam = machine.settings.weigher?.beamOf(keeps);
    tables.incomplete.push(this.table);
    tables.evaluation = this;
    machine.stack.push(this);
    machine.open(this, this.table.call);
    machine.assumptions = inherited.reduce(extend, null);
    machine.uses = null;
    machine.bindings = Bindings.none;
    machine.cost = 0;
    return machine.call();
  }

  /** Adds the branch that has just returned as a derivation. */
  finish(machine: Machine): Move {
    const tables = machine.tables!;
    const { table } = this;
    const { uses, cost } = machine;
    const beam = machine.value instanceof Thrown ? undefined : table.beam;
    if (beam?.admits(uses, cost) === false) return "backtrack";
    const value =
      machine.value instanceof Thrown ? machine.value : Template.capture(machine.bindings, machine.value);
    const threaded = threadedValues(machine);
    const derivation = { uses, cost };
    const first = table.answers.at(0);
    // Most tables have one answer, and need no index.
    const isFirst = first === undefined || (first.value === value && tables.threaded.length === 0);
    const entry = isFirst ? undefined : entryFor(tables, table, value, threaded);
    const known = entry === undefined ? first : entry.value;
    if (known !== undefined) known.derivations.push(derivation);
    else {
      const answer = new Answer(
        tables.answerCount++,
        table.call,
        value,
        threaded,
        machine.progress - this.progress,
        derivation,
      );
      if (entry !== undefined) entry.value = answer;
      if (isOpenStructure(value)) answer.isIntact = tables.keys.watch(value);
      table.add(answer, tables.ready);
    }
    beam?.add(known ?? table.answers.at(-1)!);
    tables.assumes ||= machine.assumptions !== null;
    tables.costs ||= cost > 0;
    grow(machine);
    return "backtrack";
  }

  resume(machine: Machine): Move {
    const tables = machine.tables!;
    const { table, parent } = this;
    if (table.beam !== undefined && this.oldest === table.index && table.consumers === null)
      table.answers = table.beam.kept(table.answers);
    table.beam = undefined;
    if (this.oldest < table.index) parent!.oldest = Math.min(parent!.oldest, this.oldest);
    else if (tables.ready.length > this.readyHeight) {
      machine.stack.push(this);
      return tables.ready.at(-1)!.feed(machine, tables.ready);
    } else
      while (table.index >= 0) {
        const done = tables.incomplete.pop()!;
        done.index = -1;
        done.byKey = done.consumers = null;
      }
    tables.evaluation = parent;
    this.restore(machine);
    return this.then(machine, table);
  }
}

/** The place in a table's index for an answer. */
function entryFor(
  { keys }: Tables,
  table: Table,
  value: unknown,
  threaded: readonly Proposition[],
): Trie<Answer> {
  const find = (value: unknown, threaded: readonly Proposition[]): Trie<Answer> => {
    const key =
      value instanceof Thrown ? value.error : keys.of(value instanceof Template ? value.pattern : value);
    const node = (value instanceof Thrown ? table.byKey!.child(Thrown) : table.byKey!).child(key);
    return threaded.reduce((node, proposition) => node.child(proposition), node);
  };
  if (table.byKey === null) {
    const [first] = table.answers;
    table.byKey = new Trie();
    find(first.value, first.threaded).value = first;
  }
  return find(value, threaded);
}

function grow(machine: Machine): void {
  if (++machine.tables!.size > machine.budget.limits.tableSize) throw machine.budget.exceeded("tableSize");
}

/** A call of an incomplete table, which is resumed once for each answer, present or future. */
export class Consumer extends Continuation {
  private readonly table: Table;
  private taken = 0;
  private isReady = false;

  constructor(machine: Machine, table: Table) {
    super(machine);
    this.table = table;
  }

  wake(ready: Consumer[]): void {
    if (!this.isReady) ready.push(this);
    this.isReady = true;
  }

  /** Takes the next answer. It is the last of `ready`. */
  feed(machine: Machine, ready: Consumer[]): Move {
    const answer = this.table.answers[this.taken++];
    this.isReady = this.taken < this.table.answers.length;
    if (!this.isReady) ready.pop();
    machine.budget.step();
    this.restore(machine);
    return machine.enter((machine) => receive(machine, answer), this.taken - 1);
  }
}

/** Gives a table's answers to a call inside another table. */
export function consume(machine: Machine, table: Table): Move {
  const tables = machine.tables!;
  const { answers } = table;
  tables.noteUse(machine.at.scope.table!, table);
  if (table.index < 0) {
    if (answers.length === 0) return "backtrack";
    if (answers.length === 1) return receive(machine, answers[0]);
    return machine.choose(answers.length, (machine, index) => receive(machine, answers[index]));
  }
  if (table.nesting !== machine.at.scope.nesting)
    throw new ProgramError(
      `${table.call.first.name} calls itself through not, once or allValues, so it has no fixed answers`,
    );
  return machine.settled((machine) => {
    const consumer = new Consumer(machine, table);
    (table.consumers ??= []).push(consumer);
    if (answers.length > 0) consumer.wake(tables.ready);
    tables.evaluation!.oldest = Math.min(tables.evaluation!.oldest, table.index);
    return "backtrack";
  });
}

function receive(machine: Machine, answer: Answer): Move {
  machine.uses = { part: answer, rest: machine.uses };
  for (const proposition of answer.threaded)
    if (machine.local.find(machine.assumptions, proposition.slot) === undefined)
      machine.assumptions = extend(machine.assumptions, proposition);
  return replyWith(machine, answer);
}

export function replyWith(machine: Machine, answer: Answer): Move {
  if (answer.isIntact?.() === false)
    throw new ProgramError(
      `an answer of ${answer.call.first.name} was changed after it was tabled: change a copy`,
    );
  machine.progress += answer.progress;
  return machine.reply(Template.release(machine, answer.value));
}
