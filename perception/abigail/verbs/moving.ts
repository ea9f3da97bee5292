// The verbs of one thing's own motion (Siskind 1992, chapter 7).
import { ensure, oneOf } from "../../../engine/operators/choice.ts";
import { nondet } from "../../../engine/operators/procedure.ts";
import type { Body } from "../../../engine/program.ts";
import { anything, when } from "../events/graph.ts";
import { type Seen, shiftOf } from "../events/seen.ts";
import type { Thing } from "../events/things.ts";
import { length } from "../geometry/point.ts";
import {
  around,
  both,
  durationOf,
  gaps,
  holdsAt,
  type Interval,
  sometime,
  throughout,
  type Times,
  union,
  without,
} from "../times.ts";
import { inFlight, surroundings } from "./states.ts";
import { type Occurrence, previous } from "./verb.ts";

/**
 * x goes down with nothing under it, or falls over. A walker is always about to fall over, and comes down from
 * every jump, so what has feet falls only if it ends clearly lower than it left from.
 */
const descentOf = nondet(function* (seen: Seen, x: Thing): Body<Interval> {
  const toppling = without(when(seen, "FREE-TO-TOPPLE", x), when(seen, "SUPPORTS", anything, x));
  const unsupported = union(inFlight(seen, x), x.isRound ? [] : toppling);
  const i = yield* oneOf(both(unsupported, when(seen, "MOVING-DOWN", x)));
  const descent = -shiftOf(seen, x, x.feet.length > 0 ? { ...around(unsupported, i.start)!, end: i.end } : i)
    .y;
  yield* ensure(descent > (x.feet.length > 0 ? x.size / 5 : 0), "it ends lower");
  return i;
}, "descentOf");

/** x, and all that it supports all through i, directly or not. */
function withLoad(seen: Seen, x: Thing, i: Interval): Thing[] {
  const pile = new Set([x]);
  for (const y of pile)
    for (const z of seen.objects) if (throughout(when(seen, "SUPPORTS", y, z), i)) pile.add(z);
  return [...pile];
}

/** What lies on a falling thing falls with it. */
export const fall = nondet(function* (seen: Seen): Body<Occurrence> {
  const z = yield* oneOf(seen.objects);
  const i = yield* descentOf(seen, z);
  const x = yield* oneOf(withLoad(seen, z, i));
  yield* ensure(x === z || throughout(when(seen, "MOVING-DOWN", x), i), "it goes down too");
  return { objects: [x], moved: x, ...i };
}, "fall");

/** x touches y for a short time, and comes away as it came: by a collision, or out of flight and up into flight. */
export const bounce = nondet(function* (seen: Seen): Body<Occurrence> {
  const x = yield* oneOf(seen.objects);
  const flight = inFlight(seen, x);
  const y = yield* oneOf(surroundings(seen, x));
  const j = yield* oneOf(when(seen, "CONTACTS", x, y));
  yield* ensure(durationOf(j) <= seen.moment, "the contact is short");
  const springs =
    holdsAt(flight, j.start - 1) &&
    !sometime(flight, j) &&
    holdsAt(flight, j.end + 1) &&
    holdsAt(when(seen, "MOVING-UP", x), j.end + 1);
  yield* ensure(springs || sometime(when(seen, "COLLIDES", x, y), j), "it rebounds");
  return { objects: [x], roles: { on: y }, start: j.start - 1, end: j.end + 1 };
}, "bounce");

/** x stands on something, and then goes up with nothing under it. It is neither thrown nor bouncing. */
export const jump = nondet(function* (seen: Seen): Body<Occurrence> {
  const x = yield* oneOf(seen.objects);
  const flight = inFlight(seen, x);
  const z = yield* oneOf(surroundings(seen, x));
  const standing = without(when(seen, "CONTACTS", x, z), when(seen, "ATTACHED", x, z));
  const j = yield* oneOf(flight);
  yield* ensure(holdsAt(when(seen, "MOVING-UP", x), j.start), "it goes up");
  const i = yield* previous(j, standing);
  yield* ensure(i.start === 0 || durationOf(i) > seen.moment, "it is no bounce");
  return { objects: [x], start: i.end, end: j.end + 1 };
}, "jump");

/** At some time in i, x is farther from where it began than a share of its size. It may come back. */
function strays(seen: Seen, x: Thing, { start, end }: Interval, share: number): boolean {
  for (let frame = start; frame <= end; frame++)
    if (length(shiftOf(seen, x, { start, end: frame })) > share * x.size) return true;
  return false;
}

/** A run in which x goes along surfaces, each in its own times. One frame makes no run, and two break none. */
const along = nondet(function* (seen: Seen, x: Thing, surfaces: Thing[], ways: Times[]): Body<Occurrence> {
  const runs = both(union(ways.flat()), when(seen, "TRANSLATING", x)).filter((run) => durationOf(run) > 1);
  const falterings = gaps(runs).filter((gap) => durationOf(gap) <= 2 && !sometime(inFlight(seen, x), gap));
  const i = yield* oneOf(union(runs, falterings));
  const on = surfaces[ways.findIndex((way) => holdsAt(way, i.start))];
  return { objects: [x], moved: x, roles: { on }, ...i };
}, "along");

export const slide = nondet(function* (seen: Seen): Body<Occurrence> {
  const x = yield* oneOf(seen.objects);
  const surfaces = surroundings(seen, x);
  const ways = surfaces.map((y) => when(seen, "SLIDE-AGAINST", x, y));
  const run = yield* along(seen, x, surfaces, ways);
  yield* ensure(strays(seen, x, run, 1 / 50), "it does more than tremble");
  return run;
}, "slide");

/** A wheel of x turns against y, and not because all of x does. */
function onWheels(seen: Seen, x: Thing, y: Thing): Times {
  const turning = x.wheels.flatMap((wheel) =>
    both(when(seen, "CONTACTS", wheel, y), when(seen, "ROTATING", wheel)),
  );
  return without(union(turning), both(when(seen, "ROTATING", x), when(seen, "FREE-TO-TOPPLE", x)));
}

/** x or its wheels turn against y without sliding. To fall over on a corner is not to roll. */
export const roll = nondet(function* (seen: Seen): Body<Occurrence> {
  const x = yield* oneOf(seen.objects);
  yield* ensure(x.feet.length === 0, "it has no legs to go on");
  const surfaces = surroundings(seen, x);
  const turning = without(when(seen, "ROTATING", x), when(seen, "ATTACHED", x, anything));
  const steady = x.isRound ? turning : without(turning, when(seen, "FREE-TO-TOPPLE", x));
  const ways = surfaces.map((y) =>
    without(
      union(both(when(seen, "CONTACTS", x, y), steady), onWheels(seen, x, y)),
      when(seen, "SLIDE-AGAINST", x, y),
    ),
  );
  const run = yield* along(seen, x, surfaces, ways);
  yield* ensure(strays(seen, x, run, 1 / 10), "it does more than tilt");
  return run;
}, "roll");
