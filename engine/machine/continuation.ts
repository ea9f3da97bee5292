import type { Uses } from "../forest/forest.ts";
import type { Bindings } from "../logic/bindings.ts";
import type { Branch } from "../strategies.ts";
import type { Assumptions } from "../unknowns/trail.ts";
import type { State } from "./direct.ts";
import type { Machine } from "./machine.ts";
import type { Move } from "./move.ts";
import type { Position } from "./position.ts";

/** Something to do when the current branch has ended. */
export interface Task {
  resume(machine: Machine): Move;
}

/** The machine's registers at one moment. They are all persistent values, so a copy is cheap. */
export class Continuation {
  readonly at: Position;
  readonly assumptions: Assumptions;
  readonly uses: Uses;
  readonly bindings: Bindings;
  readonly cost: number;
  readonly progress: number;
  readonly depth: number;

  constructor(machine: Machine, { assumptions, uses, bindings }: State = machine) {
    this.at = machine.at;
    this.assumptions = assumptions;
    this.uses = uses;
    this.bindings = bindings;
    this.cost = machine.cost;
    this.progress = machine.progress;
    this.depth = machine.depth;
  }

  restore(machine: Machine): void {
    if (machine.at !== this.at) machine.replayer.travel(machine.at, this.at);
    machine.at = this.at;
    machine.assumptions = this.assumptions;
    machine.uses = this.uses;
    machine.bindings = this.bindings;
    machine.cost = this.cost;
    machine.progress = this.progress;
    machine.depth = this.depth;
  }
}

/** Goes on with one alternative of a choice. */
export type Take = (machine: Machine, index: number) => Move;

/** Whether a choice has an alternative at this index, for choices that find out as they go. */
export type Has = (index: number) => boolean;

/** The alternatives of a choice that are still to be tried. With a count of 0, a branch that only paused. */
export class ChoicePoint implements Task, Branch {
  readonly from: Continuation;
  readonly cost: number;
  readonly serial: number;
  depth: number;
  index = 0;
  private readonly count: number;
  private readonly take: Take;
  private readonly has: Has | undefined;

  constructor(machine: Machine, count: number, take: Take, has?: Has) {
    this.from = new Continuation(machine);
    this.cost = machine.cost;
    this.serial = machine.budget.steps;
    this.depth = machine.depth;
    this.count = count;
    this.take = take;
    this.has = has;
  }

  resume(machine: Machine): Move {
    const { index, depth } = this;
    if (this.has !== undefined && !this.has(index)) return "backtrack";
    if (index + 1 < this.count) {
      this.index++;
      // Each alternative of an endless choice lies deeper than the last, so that no level is endless.
      if (this.count === Infinity) this.depth++;
      machine.postpone(this);
    }
    machine.budget.step();
    this.from.restore(machine);
    machine.depth = depth;
    return this.count === 0 ? this.take(machine, 0) : machine.enter(this.take, index);
  }
}
