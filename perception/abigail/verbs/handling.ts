// The verbs of holding and letting go (Siskind 1992, chapter 7).
import { ensure, oneOf } from "../../../engine/operators/choice.ts";
import { not } from "../../../engine/operators/nested.ts";
import { nondet } from "../../../engine/operators/procedure.ts";
import type { Body } from "../../../engine/program.ts";
import type { Seen } from "../events/seen.ts";
import type { Thing } from "../events/things.ts";
import { type Interval, Times } from "../times.ts";
import { travelling } from "./moving.ts";
import { holding, inFlight, resting, sideways, surroundings } from "./states.ts";
import { during, next, type Occurrence, previous } from "./verb.ts";

interface Hold {
  readonly x: Thing;
  readonly y: Thing;
  readonly i: Interval;
}

/** A thing that is ever supported by another, with that other. */
const borne = nondet(function* (seen: Seen): Body<[Thing, Thing]> {
  const x = yield* oneOf(seen.objects);
  const y = yield* oneOf(
    seen.objects.filter((other) => seen.when("SUPPORTS", x, other).intervals.length > 0),
  );
  return [x, y];
}, "borne");

/** All of a time in which x holds y. */
const hold = nondet(function* (seen: Seen): Body<Hold> {
  const [x, y] = yield* borne(seen);
  return { x, y, i: yield* during(holding(seen, x, y)) };
}, "hold");

/** y rests on z, and then moves in x's hand. It lasts while y first goes up. */
export const pickUp = nondet(function* (seen: Seen): Body<Occurrence> {
  const { x, y, i } = yield* hold(seen);
  const z = yield* oneOf(surroundings(seen, x));
  yield* previous(i, resting(seen, y, z), seen.moment);
  yield* ensure(seen.when("MOVING", y).sometime(i), "it is moved");
  const [lift = { end: i.start }] = seen.when("MOVING-UP", y).within({ ...i, end: i.start + seen.moment });
  const end = Math.min(i.end, seen.when("MOVING-UP", y).at(lift.end)?.end ?? i.start);
  return { objects: [x, y], roles: { from: z }, start: i.start - 1, end };
}, "pick up");

/** y moves in x's hand, and then stays on z. It lasts while y last comes down. */
export const put = nondet(function* (seen: Seen): Body<Occurrence> {
  const { x, y, i } = yield* hold(seen);
  const z = yield* oneOf(surroundings(seen, x));
  const j = yield* next(i, resting(seen, y, z), seen.moment);
  yield* ensure(seen.when("MOVING", y).sometime(i), "it is moved");
  yield* ensure(!inFlight(seen, y).sometime({ start: i.end, end: j.start }), "it is not let fall");
  const after = { start: Math.min(j.start + 1, j.end), end: Math.min(j.end, j.start + seen.moment) };
  yield* ensure(j.start === seen.frames - 1 || !seen.when("MOVING", y).throughout(after), "it stays");
  const start = Math.max(i.start, seen.when("MOVING-DOWN", y).at(i.end)?.start ?? i.end);
  return { objects: [x, y], roles: { on: z }, start, end: j.start };
}, "put");

/** x holds y, and then z does. */
export const give = nondet(function* (seen: Seen): Body<Occurrence> {
  const { x, y, i } = yield* hold(seen);
  const z = yield* oneOf(surroundings(seen, x));
  const j = yield* next(i, holding(seen, z, y));
  return { objects: [x, y], roles: { to: z }, start: i.end, end: j.start };
}, "give");

/** y leaves x's hand with nothing under it, and `j` is its flight. */
const release = nondet(function* (seen: Seen): Body<Hold & { j: Interval }> {
  const { x, y, i } = yield* hold(seen);
  const j = yield* next(i, inFlight(seen, y), seen.moment);
  yield* not(next(i, seen.when("SUPPORTED", y), j.start - i.end - 1));
  return { x, y, i, j };
}, "release");

/** y was moving in the hand, and goes on upward or to the side. */
function isLaunched(seen: Seen, y: Thing, i: Interval, j: Interval): boolean {
  const away = sideways(seen, y).or(seen.when("MOVING-UP", y));
  return seen.when("TRANSLATING", y).has(i.end) && away.has(j.start);
}

export const throwing = nondet(function* (seen: Seen): Body<Occurrence> {
  const { x, y, i, j } = yield* release(seen);
  yield* ensure(isLaunched(seen, y, i, j), "the hand sends it on its way");
  return { objects: [x, y], moved: y, start: Math.max(i.start, i.end - seen.moment), end: j.end };
}, "throw");

export const drop = nondet(function* (seen: Seen): Body<Occurrence> {
  const { x, y, i, j } = yield* release(seen);
  yield* ensure(!isLaunched(seen, y, i, j), "it is not thrown");
  yield* ensure(seen.when("MOVING-DOWN", y).sometime(j), "it falls");
  return { objects: [x, y], start: i.end, end: j.end };
}, "drop");

/** x goes somewhere, and supports y all the way. */
export const carry = nondet(function* (seen: Seen): Body<Occurrence> {
  const [x, y] = yield* borne(seen);
  const journey = yield* travelling(seen, x);
  const i = yield* during(seen.when("SUPPORTS", x, y).and(Times.of([journey])));
  yield* ensure(seen.shift(x, i).x * seen.shift(y, i).x > 0, "they go together");
  yield* ensure(Math.abs(seen.shift(y, i).x) > Math.abs(seen.shift(x, i).x) / 2, "it keeps up");
  return { objects: [x, y], moved: y, ...i };
}, "carry");

/** y goes up while x supports it, by more than the bobbing of a walk. */
export const raise = nondet(function* (seen: Seen): Body<Occurrence> {
  const [x, y] = yield* borne(seen);
  const lifting = seen.when("SUPPORTS", x, y).and(seen.when("MOVING", x));
  const i = yield* during(
    seen.when("MOVING-UP", y).and(x.feet.length > 0 ? lifting.without(inFlight(seen, x)) : lifting),
  );
  yield* ensure(seen.shift(y, i).y > x.size / 10, "it goes far enough");
  return { objects: [x, y], ...i };
}, "raise");
