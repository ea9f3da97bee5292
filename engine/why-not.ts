import type { Failure, NamedCall } from "./events.ts";
import type { Program } from "./program.ts";
import { search, type SearchOptions } from "./search.ts";

/** The failures that gave one reason. */
export interface FailureGroup {
  readonly reason: string;
  readonly count: number;
  /** How far the furthest of them got, in calls, choices and tests, and its calls, innermost first. */
  readonly progress: number;
  readonly calls: readonly NamedCall[];
}

export interface WhyNot {
  /** True if the program has an answer after all. The failures are then those before it. */
  readonly succeeded: boolean;
  /** Furthest first. */
  readonly reasons: readonly FailureGroup[];
}

/** Searches for an answer and gives an account of the failures. Hints are off unless asked for, as they hide causes. */
export function whyNot(program: Program<unknown>, options: SearchOptions = {}): WhyNot {
  const groups = new Map<string, { count: number; furthest: Failure }>();
  const run = search(program, {
    hints: false,
    ...options,
    observe(event) {
      options.observe?.(event);
      if (event.type !== "failure") return;
      const reason = event.reason ?? "no reason given";
      const group = groups.get(reason) ?? { count: 0, furthest: event };
      group.count++;
      if (event.progress > group.furthest.progress) group.furthest = event;
      groups.set(reason, group);
    },
  });
  const succeeded = !run[Symbol.iterator]().next().done;
  const reasons = [...groups]
    .map(([reason, { count, furthest }]) => ({
      reason,
      count,
      progress: furthest.progress,
      calls: furthest.calls(),
    }))
    .sort((a, b) => b.progress - a.progress || b.count - a.count);
  return { succeeded, reasons };
}
