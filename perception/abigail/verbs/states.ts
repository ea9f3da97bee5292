// What several of chapter 7's verbs have in common.
import { anything, when } from "../events/graph.ts";
import type { Seen } from "../events/seen.ts";
import type { Thing } from "../events/things.ts";
import { both, durationOf, type Times, union, without } from "../times.ts";

/** A thing that moves and has no hands, such as a magnet, grasps with the whole of itself. A tremor is no move. */
const handsOf = (seen: Seen, x: Thing): readonly Thing[] =>
  x.hands.length === 0 && when(seen, "MOVING", x).some((i) => durationOf(i) > 2) ? [x] : x.hands;

/** A hand of x is attached to y, and x supports it. */
export function holding(seen: Seen, x: Thing, y: Thing): Times {
  const grasps = handsOf(seen, x).flatMap((hand) => when(seen, "ATTACHED", hand, y));
  return both(when(seen, "SUPPORTS", x, y), union(grasps));
}

/** z supports y, and does not hold it. It may be attached, as a picture is to a wall or a box to a slope. */
export const resting = (seen: Seen, y: Thing, z: Thing): Times =>
  without(when(seen, "SUPPORTS", z, y), holding(seen, z, y));

/** Nothing holds x, and nothing is under it. */
export const inFlight = (seen: Seen, x: Thing): Times =>
  without(when(seen, "FREE-TO-FALL", x), when(seen, "SUPPORTS", anything, x));

export const sideways = (seen: Seen, x: Thing): Times =>
  union(when(seen, "MOVING-LEFT", x), when(seen, "MOVING-RIGHT", x));

/** The ground and then the other objects that x ever touches, largest first. */
export const surroundings = (seen: Seen, x: Thing): Thing[] =>
  [seen.ground, ...seen.objects]
    .filter((other) => when(seen, "CONTACTS", x, other).length > 0)
    .toSorted((a, b) => b.size - a.size);
