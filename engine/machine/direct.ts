import type { Statistics } from "../events.ts";
import type { Uses } from "../forest/forest.ts";
import type { Budget } from "../limits.ts";
import type { Bindings } from "../logic/bindings.ts";
import { ambient, type Request } from "../program.ts";
import type { Assumptions } from "../unknowns/trail.ts";
import { Continuation, type Take, type Task } from "./continuation.ts";
import type { Machine } from "./machine.ts";
import { type Move, Thrown } from "./move.ts";
import { noFrame, Position } from "./position.ts";
import { valueFor } from "./replay.ts";
import { type Rest, restOf, type Step } from "./rest.ts";

/** The alternatives of a choice: the items of an array, or the integers from a first one. */
type Alternatives = readonly unknown[] | number;

/** The registers that compiled code may change. */
export interface State {
  readonly assumptions: Assumptions;
  readonly uses: Uses;
  readonly bindings: Bindings;
}

const fullRoom = 200;

const perform: Take = (machine) => machine.at.request.operation.perform(machine, machine.at.request);

/** A choice that was in progress when compiled code stopped. */
class Interrupted extends Continuation implements Task {
  readonly alternatives: Alternatives;
  next: number;
  readonly count: number;
  readonly rest: Rest;
  inner: Interrupted | null = null;

  constructor(
    machine: Machine,
    state: State,
    alternatives: Alternatives,
    next: number,
    count: number,
    rest: Rest,
  ) {
    super(machine, state);
    this.alternatives = alternatives;
    this.next = next;
    this.count = count;
    this.rest = rest;
  }

  resume(machine: Machine): Move {
    this.restore(machine);
    return machine.direct.start(Direct.carryOn, this);
  }
}

const itemOf = (alternatives: Alternatives, index: number): unknown =>
  typeof alternatives === "number" ? alternatives + index : alternatives[index];

/**
 * Runs compiled code on JavaScript's own stack: a choice is a loop, and to fail is to return from it. Whatever
 * needs the machine stops the code, and each loop that is left on the way out becomes a task on the machine's
 * stack. Meanwhile `machine.at` stays at the position that waits for the outermost of the compiled calls.
 */
export class Direct {
  readonly machine: Machine;
  readonly stats: Statistics;
  readonly budget: Budget;
  /** What `begin` gives for a request that fails. */
  readonly failed = {};
  /** Set while an operation is performed without a position of its own. */
  isInline = false;
  /** False where the strategy orders the choices. */
  private loops = true;
  /** Calls from this depth on go through the machine. */
  private mostDepth = 0;
  /** A copy of the registers, unless they may have changed since it was made. */
  private copy: State | null = null;
  /** The outermost of the loops that have been left on the way out. */
  private interrupted: Interrupted | null = null;
  /** Why the code stopped: to give `value` to `rest`, or else to `take` a request for it, or else to return. */
  private rest: Rest | null = null;
  private value: unknown = undefined;
  private request: Request | null = null;
  take: Take = perform;
  private depth = 0;
  /** How many alternatives an inline operation has for `take`; -1 if `take` needs a position. */
  private count = 0;
  /** An error of the engine's own, which no body may catch. */
  private fault: unknown = undefined;

  constructor(machine: Machine) {
    this.machine = machine;
    this.stats = machine.stats;
    this.budget = machine.budget;
  }

  /** Runs compiled code until it needs the machine, and says what the machine is to do. */
  start(rest: Rest, value: unknown): Move {
    const { machine } = this;
    const { at } = machine;
    const isOutermost = at.scope.origin === null;
    this.loops = !isOutermost || (machine.frontier === undefined && machine.ordering === undefined);
    this.mostDepth = isOutermost && machine.frontier !== undefined ? 0 : this.budget.limits.depth;
    this.copy = null;
    for (;;) {
      let hasStopped = true;
      ambient.isReplayable = false;
      try {
        hasStopped = rest.step(rest, value, this, fullRoom);
      } catch (error) {
        if (error !== undefined && (error === this.fault || error === this.budget.stop)) throw error;
        this.stop(null, new Thrown(error));
      }
      ambient.isReplayable = true;
      if (!hasStopped) return "backtrack";
      for (let task; (task = this.interrupted) !== null; task.inner = null) {
        machine.stack.push(task);
        this.interrupted = task.inner;
      }
      if (this.rest === null) return machine.reply(this.value);
      if (this.request !== null) {
        machine.at = new Position(
          at,
          null,
          undefined,
          -1,
          this.depth,
          at.scope,
          noFrame,
          this.request,
          false,
          this.rest,
        );
        return "deferred";
      }
      ({ rest, value } = this);
    }
  }

  /** The rest of the outermost compiled call. A table takes its answers without stopping the code. */
  static readonly finish: Rest = restOf((_, value, direct) => {
    const { machine } = direct;
    const { caller, scope, request } = machine.at;
    if (caller !== null || !scope.collects) return direct.stop(null, value);
    machine.value = valueFor(request, value);
    try {
      scope.finish(machine);
    } catch (error) {
      throw (direct.fault = error);
    }
    return false;
  });

  /** Goes on with an interrupted choice, which serves as its own state and is kept if it is interrupted again. */
  static readonly carryOn: Rest = restOf((_, value, direct, room) => {
    const task = value as Interrupted;
    const { alternatives, count, rest } = task;
    direct.copy = task;
    try {
      while (task.next < count) {
        direct.enter(task);
        if (rest.step(rest, itemOf(alternatives, task.next++), direct, room - 1)) return true;
      }
      return false;
    } finally {
      if (task.next < count) direct.keep(task);
    }
  });

  /** Empties JavaScript's stack, and then gives `rest` the value. */
  stop(rest: Rest | null, value: unknown): true {
    this.rest = rest;
    this.value = value;
    this.request = null;
    return true;
  }

  /** Leaves a request to the machine. */
  suspend(request: Request, rest: Rest, depth: number, take?: Take): true {
    if (take === undefined) this.budget.step();
    this.rest = rest;
    this.request = request;
    this.depth = depth;
    this.take = take ?? perform;
    return true;
  }

  /** Whether a call may be made on JavaScript's stack. If so, it is counted. */
  enters(depth: number, room: number): boolean {
    if (room < 0 || depth >= this.mostDepth) return false;
    this.budget.step();
    return true;
  }

  /** Whether a choice may be made as a loop. */
  chooses(count: number, room: number): boolean {
    return this.loops && room >= 0 && count > 0;
  }

  /** For a choice to come back to. */
  state(): State {
    const { machine } = this;
    return (this.copy ??= {
      assumptions: machine.assumptions,
      uses: machine.uses,
      bindings: machine.bindings,
    });
  }

  /** Begins one alternative of a choice. */
  enter(state: State): void {
    if (this.copy !== state) this.restore(state);
    this.budget.step();
    this.stats.choices++;
  }

  /** Keeps the alternatives of a loop that is left early. */
  interrupt(state: State, alternatives: Alternatives, next: number, count: number, rest: Rest): void {
    this.keep(new Interrupted(this.machine, state, alternatives, next, count, rest));
  }

  private keep(task: Interrupted): void {
    task.inner = this.interrupted;
    this.interrupted = task;
  }

  /** Tries each alternative. For `between` and `oneOf`, the compiler writes this out in place. */
  loop(alternatives: Alternatives, count: number, rest: Rest, room: number): boolean {
    const state = this.state();
    let index = 0;
    try {
      for (; index < count; index++) {
        this.enter(state);
        if (rest.step(rest, itemOf(alternatives, index), this, room - 1)) return true;
      }
      return false;
    } finally {
      if (index + 1 < count) this.interrupt(state, alternatives, index + 1, count, rest);
    }
  }

  /** `yield*` of any program. */
  run(request: Request, rest: Rest, depth: number, room: number): boolean {
    const answer = this.begin(request);
    if (answer === this) return this.proceed(request, rest, depth, room);
    return answer !== this.failed && this.give(rest, answer, room);
  }

  give(rest: Rest, value: unknown, room: number): boolean {
    return room < 0 ? this.stop(rest, value) : rest.step(rest, value, this, room - 1);
  }

  /** The one answer of a request, if that can be had at once. Otherwise `failed`, or `this` to `proceed`. */
  begin(request: Request): unknown {
    const { operation } = request;
    this.count = 0;
    if (!operation.isInline(this.machine)) return this;
    this.budget.step();
    return this.attempt(request, null, 0);
  }

  proceed(request: Request, rest: Rest, depth: number, room: number): boolean {
    const { take, count } = this;
    if (count === 0) {
      const { direct } = request.operation;
      return direct === undefined || room < 0
        ? this.suspend(request, rest, depth)
        : direct(this, request, rest, depth, room);
    }
    if (count < 0) return this.suspend(request, rest, depth, take);
    if (!this.chooses(count, room))
      return this.suspend(request, rest, depth, (machine) => machine.choose(count, take));
    // The first alternative is counted as the operation's step.
    this.budget.steps--;
    return this.loop(0, count, restOf(Direct.taking, request, take, rest), room);
  }

  /** What an inline operation does in place of a choice, or with no count, of something that needs a position. */
  defer(take: Take, count: number = -1): Move {
    this.take = take;
    this.count = count;
    return "deferred";
  }

  private static readonly taking: Step<Rest<Request, Take, Rest>> = (
    { a: request, b: take, c: rest },
    index,
    direct,
    room,
  ) => {
    const answer = direct.attempt(request, take, index as number);
    return answer !== direct.failed && direct.give(rest, answer, room);
  };

  private attempt(request: Request, take: Take | null, index: number): unknown {
    const { machine } = this;
    let move: Move;
    this.copy = null;
    this.isInline = true;
    try {
      move = take === null ? request.operation.perform(machine, request) : take(machine, index);
    } catch (error) {
      throw (this.fault = error);
    }
    this.isInline = false;
    if (move !== "reply") return move === "backtrack" ? this.failed : this;
    const { value } = machine;
    if (value instanceof Thrown) throw value.error;
    return valueFor(request, value);
  }

  private restore(state: State): void {
    this.copy = state;
    this.machine.assumptions = state.assumptions;
    this.machine.uses = state.uses;
    this.machine.bindings = state.bindings;
  }
}
