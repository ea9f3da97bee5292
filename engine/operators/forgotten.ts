import { ProgramError } from "../errors.ts";
import { type Frame, Procedure } from "../machine/position.ts";
import { ambient, handOn, Request } from "../program.ts";
import { type Habits, habitsOf } from "./dropped-calls.ts";

/** By source text, so it is as large as the user's code and no larger. */
const known = new Map<string, Habits>();

/**
 * Catches a forgotten `yield*`: a body that returns while a program that it made was neither run nor
 * handed on. Only a body whose text drops the result of some call is watched, so the others cost nothing.
 */
export function guarded(start: Procedure["start"], source: string, name: string): Procedure["start"] {
  if (!known.has(source)) known.set(source, habitsOf(source));
  const habits = known.get(source)!;
  return habits.dropped.size === 0
    ? start
    : (...args) => new WatchedFrame(() => start(...args), habits, name);
}

class WatchedFrame implements Frame {
  private readonly unused = new Set<Request>();
  private readonly frame: Frame;
  private readonly habits: Habits;
  private readonly name: string;

  constructor(start: () => Frame, habits: Habits, name: string) {
    this.habits = habits;
    this.name = name;
    this.frame = this.watch(start);
    handOn(this.frame, this.unused);
  }

  next(reply: unknown): unknown {
    return this.check(this.watch(() => this.frame.next(reply)));
  }

  throw(error: unknown): unknown {
    return this.check(this.watch(() => this.frame.throw(error)));
  }

  private watch<T>(run: () => T): T {
    const outer = ambient.unused;
    ambient.unused = this.unused;
    try {
      return run();
    } finally {
      ambient.unused = outer;
    }
  }

  private check(result: unknown): unknown {
    handOn(result, this.unused);
    if (result instanceof Request) return result;
    const { dropped, storesPrograms } = this.habits;
    for (const { operation, first } of this.unused) {
      const maker = first instanceof Procedure ? first.name : operation.name;
      if (storesPrograms && !dropped.has(maker) && !(maker === "fail" && dropped.has("ensure"))) continue;
      throw new ProgramError(`${this.name} made a program (${maker}) and never ran it: is a yield* missing?`);
    }
    return result;
  }
}
