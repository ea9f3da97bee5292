import { boxOf, centreOfMass, directionOf, type Figure, offsetFrom, reachOf } from "../geometry/figure.ts";
import { flushStretch } from "../geometry/meeting.ts";

/** Some figures that move as one, by their places in a scene. */
export type Foreground = readonly number[];

/** What the imagination works on. To leave a figure out of every list of barriers is to imagine it away. */
export interface Scene {
  readonly figures: readonly Figure[];
  /** The figures as they were seen, before any imagined move. */
  readonly seen: readonly Figure[];
  /** The height of the ground. */
  readonly ground: number;
  /** Points that are no farther apart than this coincide. */
  readonly tolerance: number;
  /** For each figure, those that it cannot pass through. */
  readonly barriers: readonly (readonly number[])[];
  /** For each figure, its body: all that joints connect it to. The figures of a body share one array. */
  readonly bodies: readonly Foreground[];
}

export const pick = (figures: readonly Figure[], places: Foreground): Figure[] =>
  places.map((place) => figures[place]);

export const stands = ({ figures, ground, tolerance }: Scene, body: Foreground): boolean =>
  boxOf(pick(figures, body)).bottom <= ground + tolerance;

/**
 * For a segment f that was seen lying along g, 1 if it is on g's left and -1 if on its right; otherwise 0. The
 * picture does not show it, so it is read from the rest of their bodies, as §9.3.3 proposes: the one whose weight
 * hangs under the line is underneath. Failing that, the shorter lies on the longer.
 */
export function sideOf({ seen, bodies, tolerance }: Scene, f: number, g: number): number {
  if (bodies[f] === bodies[g] || !flushStretch(seen[f], seen[g], tolerance)) return 0;
  const [mine, its] = [f, g].map((figure) => offsetFrom(seen[g], centreOfMass(pick(seen, bodies[figure]))));
  if (mine * its < 0 && Math.min(Math.abs(mine), Math.abs(its)) > tolerance) return Math.sign(mine);
  const up = Math.sign(directionOf(seen[g]).x);
  const isUnder = (offset: number): number => Number(up * offset < -tolerance);
  const excess = reachOf(seen[g]) - reachOf(seen[f]);
  return up * (isUnder(its) - isUnder(mine) || (Math.abs(excess) > tolerance ? Math.sign(excess) : 0));
}
