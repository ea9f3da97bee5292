// The verbs of holding and letting go (Siskind 1992, chapter 7). As there, i and j are intervals, one after the other.
import { ensure, oneOf } from "../../../engine/operators/choice.ts";
import { nondet } from "../../../engine/operators/procedure.ts";
import type { Body } from "../../../engine/program.ts";
import { when } from "../events/graph.ts";
import { type Seen, shiftOf } from "../events/seen.ts";
import type { Thing } from "../events/things.ts";
import { around, both, holdsAt, type Interval, sometime, throughout, within, without } from "../times.ts";
import { travelling } from "./walking.ts";
import { holding, inFlight, resting, surroundings } from "./states.ts";
import { next, type Occurrence, previous } from "./verb.ts";

interface Hold {
  readonly x: Thing;
  readonly y: Thing;
  readonly i: Interval;
}

/** An object x, and another y that it sometimes supports. */
const bearing = nondet(function* (seen: Seen): Body<{ x: Thing; y: Thing }> {
  const x = yield* oneOf(seen.objects);
  const y = yield* oneOf(seen.objects.filter((other) => when(seen, "SUPPORTS", x, other).length > 0));
  return { x, y };
}, "bearing");

/** All of a time in which x holds y. */
const hold = nondet(function* (seen: Seen): Body<Hold> {
  const { x, y } = yield* bearing(seen);
  return { x, y, i: yield* oneOf(holding(seen, x, y)) };
}, "hold");

/** y rests on z, and then moves in x's hand. It lasts while y first goes up. */
export const pickUp = nondet(function* (seen: Seen): Body<Occurrence> {
  const { x, y, i } = yield* hold(seen);
  const z = yield* oneOf(surroundings(seen, y).filter((other) => other !== x));
  yield* previous(i, resting(seen, y, z), seen.moment);
  yield* ensure(sometime(when(seen, "MOVING", y), i), "it is moved");
  const lift = within(when(seen, "MOVING-UP", y), i).find(({ start }) => start <= i.start + seen.moment);
  return { objects: [x, y], roles: { from: z }, start: i.start - 1, end: lift?.end ?? i.start };
}, "pick up");

/** y moves in x's hand, and then stays on z. It lasts while y last comes down. */
export const put = nondet(function* (seen: Seen): Body<Occurrence> {
  const { x, y, i } = yield* hold(seen);
  const z = yield* oneOf(surroundings(seen, y).filter((other) => other !== x));
  const j = yield* next(i, resting(seen, y, z), seen.moment);
  const moving = when(seen, "MOVING", y);
  yield* ensure(sometime(moving, i), "it is moved");
  yield* ensure(!sometime(inFlight(seen, y), { start: i.end, end: j.start }), "it is not let fall");
  const soon = { start: j.start + 1, end: Math.min(j.end, j.start + seen.moment) };
  yield* ensure(!throughout(moving, soon), "it stays");
  const start = Math.max(i.start, around(when(seen, "MOVING-DOWN", y), i.end)?.start ?? i.end);
  return { objects: [x, y], roles: { on: z }, start, end: j.start };
}, "put");

/** x holds y, and then z does. */
export const give = nondet(function* (seen: Seen): Body<Occurrence> {
  const { x, y, i } = yield* hold(seen);
  const z = yield* oneOf(surroundings(seen, y).filter((other) => other !== x));
  const j = yield* next(i, holding(seen, z, y));
  return { objects: [x, y], roles: { to: z }, start: i.end, end: j.start };
}, "give");

/** y leaves x's hand with nothing under it. It is launched if it was moving, and goes on upward or to the side. */
const release = nondet(function* (seen: Seen): Body<Hold & { j: Interval; isLaunched: boolean }> {
  const { x, y, i } = yield* hold(seen);
  const j = yield* next(i, inFlight(seen, y), seen.moment);
  const rests = sometime(when(seen, "SUPPORTED", y), { start: i.end + 1, end: j.start });
  yield* ensure(!rests, "it is not put down first");
  const course = shiftOf(seen, y, { start: j.start, end: j.start });
  const isLaunched = holdsAt(when(seen, "TRANSLATING", y), i.end) && Math.abs(course.x) > -course.y / 2;
  return { x, y, i, j, isLaunched };
}, "release");

export const throwing = nondet(function* (seen: Seen): Body<Occurrence> {
  const { x, y, i, j, isLaunched } = yield* release(seen);
  yield* ensure(isLaunched, "the hand sends it on its way");
  return { objects: [x, y], moved: y, start: Math.max(i.start, i.end - seen.moment), end: j.end };
}, "throw");

export const drop = nondet(function* (seen: Seen): Body<Occurrence> {
  const { x, y, i, j, isLaunched } = yield* release(seen);
  yield* ensure(!isLaunched, "it is not thrown");
  yield* ensure(sometime(when(seen, "MOVING-DOWN", y), j), "it falls");
  return { objects: [x, y], start: i.end, end: j.end };
}, "drop");

/** x goes somewhere, and supports y all the way. */
export const carry = nondet(function* (seen: Seen): Body<Occurrence> {
  const { x, y } = yield* bearing(seen);
  const journey = yield* travelling(seen, x);
  const i = yield* oneOf(within(when(seen, "SUPPORTS", x, y), journey));
  const way = shiftOf(seen, x, i).x;
  yield* ensure(Math.abs(way) > x.size / 100 && shiftOf(seen, y, i).x / way > 0.5, "they go together");
  return { objects: [x, y], moved: y, ...i };
}, "carry");

/** y goes up while x supports it, by more than the bobbing of a walk, and not because x jumps. */
export const raise = nondet(function* (seen: Seen): Body<Occurrence> {
  const { x, y } = yield* bearing(seen);
  const rising = both(
    when(seen, "MOVING-UP", y),
    both(when(seen, "SUPPORTS", x, y), when(seen, "MOVING", x)),
  );
  const i = yield* oneOf(x.feet.length > 0 ? without(rising, inFlight(seen, x)) : rising);
  yield* ensure(shiftOf(seen, y, i).y > x.size / 10, "it goes far enough");
  return { objects: [x, y], ...i };
}, "raise");
