// What several of chapter 7's verbs have in common.
import { anything } from "../events/graph.ts";
import type { Seen } from "../events/seen.ts";
import type { Thing } from "../events/things.ts";
import { Times } from "../times.ts";

/** A thing that moves and has no hands, such as a magnet, grasps with the whole of itself. */
export function handsOf(seen: Seen, x: Thing): readonly Thing[] {
  return x.hands.length === 0 && seen.when("MOVING", x).intervals.length > 0 ? [x] : x.hands;
}

/** A hand of x is attached to y, and x supports it. */
export function holding(seen: Seen, x: Thing, y: Thing): Times {
  const grasps = handsOf(seen, x).map((hand) => seen.when("ATTACHED", hand, y));
  return seen.when("SUPPORTS", x, y).and(Times.anyOf(grasps));
}

/** z supports y, and is not attached to it. */
export const resting = (seen: Seen, y: Thing, z: Thing): Times =>
  seen.when("SUPPORTS", z, y).without(seen.when("ATTACHED", z, y));

/** Nothing holds x, and nothing is under it. */
export const inFlight = (seen: Seen, x: Thing): Times =>
  seen.when("FREE-TO-FALL", x).without(seen.when("SUPPORTS", anything, x));

export const sideways = (seen: Seen, x: Thing): Times =>
  seen.when("MOVING-LEFT", x).or(seen.when("MOVING-RIGHT", x));

/** The objects but one, largest first, and before them the ground. */
export const surroundings = (seen: Seen, x: Thing): Thing[] =>
  [seen.ground, ...seen.objects.toSorted((a, b) => b.size - a.size)].filter((other) => other !== x);
