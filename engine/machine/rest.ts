import type { Direct } from "./direct.ts";

/**
 * Gives false when all its branches have ended, and true when it has stopped to let the machine act. `room` is how
 * many more calls, returns and choices may lie on JavaScript's stack.
 */
export type Step<R = Rest> = (self: R, value: unknown, direct: Direct, room: number) => boolean;

/**
 * The rest of a compiled computation, which may be run many times: a function, and the values that it needs. All
 * have one shape, which makes them quicker to make and to call than closures.
 */
export interface Rest<A = unknown, B = unknown, C = unknown, D = unknown, E = unknown> {
  readonly step: Step;
  readonly a: A;
  readonly b: B;
  readonly c: C;
  readonly d: D;
  readonly e: E;
}

/** The compiler writes this literal out in place, with its fields in the same order. */
export function restOf<A, B, C, D, E>(
  step: Step<Rest<A, B, C, D, E>>,
  a?: A,
  b?: B,
  c?: C,
  d?: D,
  e?: E,
): Rest<A, B, C, D, E> {
  return { step: step as Step, a: a!, b: b!, c: c!, d: d!, e: e! };
}
