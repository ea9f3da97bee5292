import type { Assumption } from "../unknowns/trail.ts";
import type { Task } from "./continuation.ts";
import type { Machine } from "./machine.ts";
import type { Move } from "./move.ts";

/**
 * Conflict-directed backjumping over the members of `all`. A barrier lies on the stack under the choices
 * of one member, and is reached when they have run out. Only another answer from a member whose
 * assumptions it read can help then, so the choices of the members in between are dropped.
 */
export class Barrier implements Task {
  /** The barrier of the member before, and of the member of an enclosing `all`. */
  private readonly previous: Barrier | null;
  private readonly enclosing: Barrier | null;
  private readonly stackHeight: number;
  /** How many assumptions there were when this member began, and when the first did. */
  private readonly start: number;
  private readonly firstStart: number;
  /** The heights of the assumptions, made by earlier members, on which failures here depend. */
  private readonly culprits = new Set<number>();
  /** Set when they may depend on any earlier member. */
  private chronological = false;

  constructor(machine: Machine, previous: Barrier | null) {
    this.previous = previous;
    this.enclosing = machine.at.scope.barrier;
    this.stackHeight = machine.stack.length;
    this.start = machine.assumptions?.height ?? 0;
    this.firstStart = previous?.firstStart ?? this.start;
  }

  /** Notes that the members in progress read an assumption. */
  static blame(innermost: Barrier | null, { height }: Assumption): void {
    for (let barrier = innermost; barrier !== null && height <= barrier.start; barrier = barrier.enclosing)
      if (height > barrier.firstStart) barrier.culprits.add(height);
  }

  /** Notes that the members in progress depend on more than assumptions, such as on a logic variable. */
  static blameAll(innermost: Barrier | null): void {
    for (let barrier = innermost; barrier !== null; barrier = barrier.enclosing) barrier.chronological = true;
  }

  /** Notes that a branch left `all`. What follows sees the answer of every member. */
  pass(): void {
    this.chronological = true;
  }

  resume(machine: Machine): Move {
    if (this.chronological) {
      this.previous?.pass();
      return "backtrack";
    }
    let latest = 0;
    for (const height of this.culprits) latest = Math.max(latest, height);
    let target = this.previous;
    let { stackHeight } = this;
    for (; target !== null && !target.chronological && target.start >= latest; target = target.previous)
      stackHeight = target.stackHeight;
    if (stackHeight < machine.stack.length) machine.stats.backjumps++;
    machine.stack.length = stackHeight;
    for (const height of this.culprits)
      if (target !== null && height <= target.start) target.culprits.add(height);
    return "backtrack";
  }
}
