import { ProgramError } from "./errors.ts";

/** Bounds on one search or one run of a learner. */
export interface Limits {
  /** Calls, choices and other operations. Default: no limit. */
  readonly steps?: number;
  /** Calls in progress, one inside another. Default: 1,500,000. */
  readonly depth?: number;
  /** Milliseconds from the start. Default: no limit. */
  readonly time?: number;
  /** Calls and derivations held in the tables of one forest. Default: 5,000,000. */
  readonly tableSize?: number;
  /** Passes through a corpus, for a learner that revises one hypothesis. Default: 100. */
  readonly passes?: number;
}

const defaults: Required<Limits> = {
  steps: Infinity,
  depth: 1_500_000,
  time: Infinity,
  tableSize: 5_000_000,
  passes: 100,
};

/** The work stopped at a limit, so there may be answers that were not found. */
export class LimitError extends Error {
  override readonly name = "LimitError";
  readonly limit: keyof Limits;

  constructor(limit: keyof Limits, value: number) {
    super(`reached the ${limit} limit of ${value.toLocaleString("en")}${limit === "time" ? " ms" : ""}`);
    this.limit = limit;
  }
}

const stepsBetweenClockReadings = 256;

/** The limits of a run, and the steps that it has used. Every loop that may be long calls `step`. */
export class Budget {
  readonly limits: Required<Limits>;
  steps = 0;
  /** Called every few hundred steps. */
  onCheck: (() => void) | undefined;
  /** What `step` last threw, which no body may catch. */
  stop: unknown = undefined;
  private nextCheck = 0;
  private attempts: readonly { readonly end: number }[] = [];
  private deadline: number | undefined;

  constructor(limits: Limits = {}) {
    const given = Object.entries(limits).filter(([, value]) => value !== undefined);
    for (const [name, value] of given) {
      if (!Object.hasOwn(defaults, name))
        throw new ProgramError(`unknown limit "${name}": choose from ${Object.keys(defaults).join(", ")}`);
      if (typeof value !== "number" || !(value >= 0))
        throw new ProgramError(`the ${name} limit must be a number that is not negative`);
    }
    this.limits = { ...defaults, ...Object.fromEntries(given) };
  }

  step(count: number = 1): void {
    if ((this.steps += count) > this.nextCheck) this.checkOrStop();
  }

  /** The result of some work, unless it takes more than about so many steps or outgrows the tables. */
  attempt<T>(steps: number, work: () => T): T | undefined {
    const outer = this.attempts;
    const attempt = { end: this.steps + steps };
    this.attempts = [...outer, attempt];
    try {
      return work();
    } catch (error) {
      if (error === attempt || (error instanceof LimitError && error.limit === "tableSize")) return undefined;
      throw error;
    } finally {
      this.attempts = outer;
    }
  }

  exceeded(limit: keyof Limits): LimitError {
    return new LimitError(limit, this.limits[limit]);
  }

  private checkOrStop(): void {
    try {
      this.check();
    } catch (error) {
      throw (this.stop = error);
    }
  }

  private check(): void {
    if (this.steps > this.limits.steps) throw this.exceeded("steps");
    if (this.limits.time !== Infinity) {
      this.deadline ??= Date.now() + this.limits.time;
      if (Date.now() > this.deadline) throw this.exceeded("time");
    }
    for (const attempt of this.attempts) if (this.steps > attempt.end) throw attempt;
    this.onCheck?.();
    this.nextCheck = Math.min(this.steps + stepsBetweenClockReadings, this.limits.steps);
  }
}
