import { neverRan, ProgramError } from "../errors.ts";
import { emptyStatistics, failureAt, type Observer, type Statistics } from "../events.ts";
import type { Uses } from "../forest/forest.ts";
import type { Budget } from "../limits.ts";
import { Bindings } from "../logic/bindings.ts";
import { Runtime } from "../operators/compiled.ts";
import type { Weigher } from "../operators/decisions.ts";
import { ambient, Request } from "../program.ts";
import type { Frontier, Ordering, Strategy } from "../strategies.ts";
import { isImmutable } from "../structure.ts";
import type { Nogoods } from "../tabling/nogoods.ts";
import type { Tables } from "../tabling/table.ts";
import type { Registry } from "../unknowns/registry.ts";
import { type Assumptions, Trail } from "../unknowns/trail.ts";
import { ChoicePoint, type Has, type Take, type Task } from "./continuation.ts";
import { Direct } from "./direct.ts";
import { restOf } from "./rest.ts";
import { failure } from "./failure.ts";
import { type Move, Thrown } from "./move.ts";
import { baseOf, type Call, type Frame, located, noFrame, Position, type Scope } from "./position.ts";
import { Replayer, send, valueFor, wasGiven } from "./replay.ts";

export interface Settings {
  readonly budget: Budget;
  readonly registry: Registry;
  readonly strategy: Strategy;
  readonly seed: number;
  readonly hints: boolean;
  readonly tables: boolean;
  readonly observe: Observer | undefined;
  readonly weigher?: Weigher;
}

const top: Scope = {
  origin: null,
  nesting: 0,
  table: null,
  barrier: null,
  collects: false,
  finish: () => "answer",
};

/** The search loop. Operations drive it by setting its registers and naming the next move. */
export class Machine {
  readonly settings: Settings;
  readonly budget: Budget;
  readonly observe: Observer | undefined;
  readonly stats: Statistics = emptyStatistics();

  /** The live position, and the reply that is on its way there. */
  at: Position;
  value: unknown = undefined;
  /** What this branch has assumed; in a tabled call, since the call began. */
  assumptions: Assumptions = null;
  /** In a tabled call: the derivation so far. */
  uses: Uses = null;
  bindings: Bindings = Bindings.none;
  cost = 0;
  /** The choices made on this branch, and the operations that it has passed. */
  depth = 0;
  progress = 0;

  /** Depth-first tasks: all of them, or with a frontier, those of nested searches and tables. */
  readonly stack: Task[] = [];
  readonly frontier: Frontier<ChoicePoint> | undefined;
  readonly ordering: Ordering | undefined;
  /** Indexes of the assumptions outside any table, and of those inside the current one. */
  readonly model = new Trail();
  readonly local = new Trail();
  readonly replayer = new Replayer();
  readonly direct: Runtime;
  tables: Tables | null = null;
  nogoods: Nogoods | null = null;
  /** In a forest: branches that cost more than `most` are cut, and `least` is the cheapest of those. */
  readonly cut = { most: Infinity, least: Infinity };
  /** With tables off: the step, or else the depth, at which to look for left recursion again. */
  readonly nextLoopCheck = { steps: 0, depth: 16 };

  constructor(request: Request, settings: Settings) {
    this.settings = settings;
    this.budget = settings.budget;
    this.observe = settings.observe;
    this.direct = new Runtime(this);
    this.frontier = settings.strategy.frontier?.<ChoicePoint>();
    this.ordering = settings.strategy.ordering?.(settings.seed);
    this.at = baseOf(top, request);
    this.postpone(new ChoicePoint(this, 0, () => "perform"));
  }

  /** Runs to the next answer, which it leaves in `value`. False if there are no more. */
  advance(): boolean {
    const { log, unused, observed, isReplayable } = ambient;
    ambient.isReplayable = true;
    ambient.log = null;
    ambient.unused = null;
    ambient.observed = this.observe !== undefined;
    try {
      while (this.run()) if (!this.frontier?.repeats?.(this.depth)) return true;
      return false;
    } catch (error) {
      throw located(error, this.at);
    } finally {
      ambient.log = log;
      ambient.unused = unused;
      ambient.observed = observed;
      ambient.isReplayable = isReplayable;
    }
  }

  private run(): boolean {
    for (let move: Move = "backtrack"; ;) {
      if (move === "reply") move = this.deliver();
      else if (move === "perform") {
        const { request } = this.at;
        if (request.operation !== failure) this.budget.step();
        this.progress++;
        move = request.operation.perform(this, request);
      } else if (move === "backtrack") {
        const task: Task | undefined = this.stack.pop() ?? this.frontier?.take();
        if (task === undefined) return false;
        move = task.resume(this);
      } else if (move === "deferred") move = this.direct.take(this, 0);
      else return true;
    }
  }

  reply(value?: unknown): Move {
    this.value = value;
    return "reply";
  }

  /** Throws an exception in the body that waits. */
  raise(error: unknown): Move {
    return this.reply(new Thrown(located(error, this.at)));
  }

  fail(reason: string | undefined): Move {
    this.stats.failures++;
    this.observe?.(failureAt(this.at, reason, this.progress));
    return "backtrack";
  }

  /** Makes a choice among `count` alternatives, or among fewer if `has` says so. */
  choose(count: number, take: Take, has?: Has): Move {
    if (count === 0 || (has !== undefined && !has(0))) return this.fail(undefined);
    if (this.direct.isInline) return this.direct.defer(take, count);
    this.depth++;
    const outermost = this.at.scope.origin === null;
    if (outermost && this.ordering !== undefined && has === undefined && count !== Infinity)
      take = reordered(take, this.ordering(count));
    if (outermost && this.frontier !== undefined) {
      this.frontier.add(new ChoicePoint(this, count, take, has));
      return "backtrack";
    }
    if (count > 1) {
      const rest = new ChoicePoint(this, count, take, has);
      rest.index = 1;
      this.stack.push(rest);
    }
    return this.enter(take, 0);
  }

  /** Goes on with the part of an operation that needs its request to be at the live position. */
  settled(then: Take): Move {
    return this.direct.isInline ? this.direct.defer(then) : then(this, 0);
  }

  /** Lets the strategy run other branches before this one goes on. */
  pause(then: Take): Move {
    if (this.frontier === undefined || this.at.scope.origin !== null) return then(this, 0);
    this.frontier.add(new ChoicePoint(this, 0, then));
    return "backtrack";
  }

  postpone(point: ChoicePoint): void {
    if (this.frontier !== undefined && point.from.at.scope.origin === null) this.frontier.add(point);
    else this.stack.push(point);
  }

  enter(take: Take, index: number): Move {
    this.stats.choices++;
    this.observe?.({ type: "choice", operator: this.at.request.operation.name, index, depth: this.at.depth });
    return take(this, index);
  }

  /** Starts the call that the live position asks for. */
  call(): Move {
    const caller = this.at;
    const { first: procedure, second: args } = caller.request as Call;
    if (caller.depth >= this.budget.limits.depth) throw this.budget.exceeded("depth");
    if (this.observe !== undefined)
      this.observe({ type: "call", name: procedure.name, args, depth: caller.depth });
    else if (procedure.code !== undefined && (!caller.isReplayable || args.every(isImmutable)))
      return this.direct.start(callCompiled, caller);
    let frame: Frame, result: unknown;
    try {
      frame = procedure.start(...args);
      result = frame.next(undefined);
    } catch (error) {
      return this.raise(error);
    }
    return this.follow(result, frame, null);
  }

  /** Runs a member of the live position's request. `previous` is the member before, which gave `value`. */
  runMember(index: number, previous: Position | null = null, scope: Scope = this.at.scope): Move {
    const caller = this.at;
    const request = caller.request.operation.member!(caller.request, index);
    this.at = new Position(
      caller,
      previous,
      this.value,
      index,
      caller.depth,
      scope,
      noFrame,
      request,
      caller.isReplayable,
    );
    return "perform";
  }

  /** Starts a scope, while the live position waits. */
  open(scope: Scope, request: Request): void {
    this.at = baseOf(scope, request);
  }

  private deliver(): Move {
    const { at } = this;
    const { caller } = at;
    if (caller === null || at.member >= 0) {
      this.value = valueFor(at.request, this.value);
      if (caller === null) return at.scope.finish(this);
      return caller.request.operation.afterMember?.(this, caller.request) ?? this.leave();
    }
    const frame = at.frame!;
    this.leave();
    if (at.rest !== null)
      return this.value instanceof Thrown
        ? "reply"
        : this.direct.start(at.rest, valueFor(at.request, this.value));
    let result: unknown;
    try {
      result = send(frame, at.request, this.value);
    } catch (error) {
      return this.raise(error);
    }
    return this.follow(result, frame, at);
  }

  /** Makes the caller the live position. */
  leave(): Move {
    this.at.frame = null;
    this.at = this.at.caller!;
    return "reply";
  }

  /** Acts on what a frame did next. The live position is its caller. */
  private follow(result: unknown, frame: Frame, previous: Position | null): Move {
    const caller = this.at;
    if (result instanceof Request) {
      if (result.operation === failure && this.observe === undefined) return this.fail(undefined);
      const reply = previous === null ? undefined : this.value;
      this.at = new Position(
        caller,
        previous,
        reply,
        -1,
        caller.depth + 1,
        caller.scope,
        frame,
        result,
        true,
      );
      return "perform";
    }
    const { done, value } = result as IteratorResult<unknown>;
    if (done === true && !(value instanceof Request)) return this.reply(value);
    const { first: procedure, second: args } = caller.request as Call;
    if (done !== true)
      throw new ProgramError(`${procedure.name} has a plain yield: write yield* before a program`);
    if (args.includes(value) || wasGiven(value, previous, this.value)) return this.reply(value);
    throw new ProgramError(neverRan(procedure.name));
  }
}

/** Takes the position that asks for a call of compiled code. */
const callCompiled = restOf((_, caller, direct, room) => {
  const { request, depth } = caller as Position;
  const { first: procedure, second: args } = request as Call;
  return procedure.code!(direct, Direct.finish, depth + 1, room, ...args);
});

function reordered(take: Take, order: (index: number) => number): Take {
  return (machine, index) => take(machine, order(index));
}
