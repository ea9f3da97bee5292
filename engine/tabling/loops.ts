import { ProgramError } from "../errors.ts";
import { Keys } from "../keys.ts";
import type { Machine } from "../machine/machine.ts";
import { callsAt } from "../machine/position.ts";

/** With tables off, a tabled call was found inside the same call. Such a search may never end. */
export class LeftRecursionError extends ProgramError {}

/** Looks for left recursion among the tabled calls in progress, seldom enough to cost a fixed share of the time. */
export function checkForLoop(machine: Machine): void {
  const { at, budget } = machine;
  const next = machine.nextLoopCheck;
  if (budget.steps < next.steps && at.depth < next.depth) return;
  next.steps = budget.steps + 1000 + 50 * at.depth;
  next.depth = Math.max(next.depth, 2 * at.depth);
  const keys = new Keys();
  const seen = new Set<unknown>();
  for (const { operation, first: procedure, second: args } of callsAt(at)) {
    if (operation !== at.request.operation) continue;
    const key = keys.of([procedure, args]);
    if (seen.has(key))
      throw new LeftRecursionError(`${procedure.name} is left-recursive, so it needs tables`);
    seen.add(key);
  }
}
