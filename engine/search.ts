import { ProgramError } from "./errors.ts";
import type { Observer, Statistics } from "./events.ts";
import { Budget, LimitError, type Limits } from "./limits.ts";
import { Machine, type Settings } from "./machine/machine.ts";
import { Thrown } from "./machine/move.ts";
import { handOn, type Program, type Request, requestOf } from "./program.ts";
import { type Strategy, type StrategyName, strategyOf } from "./strategies.ts";
import { type Model, modelOf } from "./unknowns/model.ts";
import { Registry } from "./unknowns/registry.ts";
import { propositionsOf } from "./unknowns/trail.ts";

export interface SearchOptions {
  /** Default: "depth-first". */
  readonly strategy?: StrategyName | Strategy;
  /** For "random". Default: 0. */
  readonly seed?: number;
  readonly limits?: Limits;
  /** Unknowns that are set from the start. */
  readonly model?: Model;
  /** With false, `couldBe` always passes. */
  readonly hints?: boolean;
  /** With false, `tabled` is `nondet`. */
  readonly tables?: boolean;
  /** Called for each call, choice, failure and answer. */
  readonly observe?: Observer;
}

const optionNames = ["strategy", "seed", "limits", "model", "hints", "tables", "observe"];

/** How a search stands. Only "exhausted" means that there are no more answers. */
export type Status = "open" | "exhausted" | "limit" | "error";

/** The answers of a program. Each iteration is a new search, and the other fields describe the latest. */
export interface Search<T> extends Iterable<T> {
  readonly stats: Statistics;
  readonly status: Status;
  /** What the latest answer assumed, and the sum of `cost` on its way. */
  readonly assumptions: Model;
  readonly cost: number;
}

/** Finds the answers of a program as they are asked for. Reaching a limit throws `LimitError`. */
export function search<T>(program: Program<T>, options: SearchOptions = {}): Search<T> {
  const request = requestOf(program, "search");
  const stray = Object.keys(options).find((name) => !optionNames.includes(name));
  if (stray !== undefined)
    throw new ProgramError(`unknown option "${stray}" for search: choose from ${optionNames.join(", ")}`);
  handOn(request);
  let latest = new Run<T>(request, settingsOf(options));
  let started = false;
  return {
    [Symbol.iterator]() {
      if (started) latest = new Run(request, settingsOf(options));
      started = true;
      return latest;
    },
    get stats() {
      return latest.stats;
    },
    get status() {
      return latest.status;
    },
    get assumptions() {
      return modelOf(propositionsOf(latest.machine.assumptions));
    },
    get cost() {
      return latest.machine.cost;
    },
  };
}

/** Fills in the defaults. Several machines may share a budget and a registry. */
export function settingsOf(
  options: SearchOptions,
  budget = new Budget(options.limits),
  registry = new Registry(options.model),
): Settings {
  const { seed = 0, hints = true, tables = true, observe } = options;
  if (!Number.isInteger(seed)) throw new ProgramError("the seed must be an integer");
  return { budget, registry, strategy: strategyOf(options.strategy), seed, hints, tables, observe };
}

/** One search. After a limit or an error it throws the same again, and never says that it is done. */
export class Run<T> implements IterableIterator<T> {
  readonly machine: Machine;
  status: Status = "open";
  private error: unknown;

  constructor(request: Request, settings: Settings) {
    this.machine = new Machine(request, settings);
  }

  get stats(): Statistics {
    return { ...this.machine.stats, steps: this.machine.budget.steps };
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<T, undefined> {
    const { machine } = this;
    if (this.status === "limit" || this.status === "error") throw this.error;
    try {
      if (!machine.advance()) {
        this.status = "exhausted";
        return { done: true, value: undefined };
      }
      if (machine.value instanceof Thrown) throw machine.value.error;
      const value = machine.bindings.resolve(machine.value);
      machine.stats.answers++;
      machine.observe?.({ type: "answer", value });
      return { done: false, value: value as T };
    } catch (error) {
      this.status = error instanceof LimitError ? "limit" : "error";
      throw (this.error = error);
    }
  }
}
