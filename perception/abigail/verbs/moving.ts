// The verbs of one thing's own motion (Siskind 1992, chapter 7).
import { either, ensure, oneOf } from "../../../engine/operators/choice.ts";
import { allValues } from "../../../engine/operators/nested.ts";
import { nondet } from "../../../engine/operators/procedure.ts";
import type { Body } from "../../../engine/program.ts";
import { anything } from "../events/graph.ts";
import type { Seen } from "../events/seen.ts";
import type { Thing } from "../events/things.ts";
import { durationOf, type Interval, Times } from "../times.ts";
import { inFlight, sideways, surroundings } from "./states.ts";
import { during, type Occurrence, previous } from "./verb.ts";

/** x goes down with nothing under it, or falls over. A walker is always about to fall over, so that does not count. */
export const fall = nondet(function* (seen: Seen): Body<Occurrence> {
  const x = yield* oneOf(seen.objects);
  const toppling = seen.when("FREE-TO-TOPPLE", x).without(seen.when("SUPPORTS", anything, x));
  const unsupported = x.feet.length > 0 ? inFlight(seen, x) : inFlight(seen, x).or(toppling);
  return { objects: [x], moved: x, ...(yield* during(unsupported.and(seen.when("MOVING-DOWN", x)))) };
}, "fall");

/** x touches y for a short time, and comes away as it came: by a collision, or out of flight and up into flight. */
export const bounce = nondet(function* (seen: Seen): Body<Occurrence> {
  const x = yield* oneOf(seen.objects);
  const y = yield* oneOf(surroundings(seen, x));
  const j = yield* during(seen.when("CONTACTS", x, y));
  yield* ensure(durationOf(j) <= seen.moment, "the contact is short");
  const flight = inFlight(seen, x);
  const springs =
    flight.has(j.start - 1) && flight.has(j.end + 1) && seen.when("MOVING-UP", x).has(j.end + 1);
  yield* ensure(springs || seen.when("COLLIDES", x, y).sometime(j), "it rebounds");
  return { objects: [x], roles: { on: y }, start: j.start - 1, end: j.end + 1 };
}, "bounce");

/** x stands on something, and then goes up with nothing under it. It is neither thrown nor bouncing. */
export const jump = nondet(function* (seen: Seen): Body<Occurrence> {
  const x = yield* oneOf(seen.objects);
  const j = yield* during(inFlight(seen, x));
  yield* ensure(seen.when("MOVING-UP", x).has(j.start), "it goes up");
  const z = yield* oneOf(surroundings(seen, x));
  const i = yield* previous(j, seen.when("CONTACTS", x, z).without(seen.when("ATTACHED", x, z)));
  yield* ensure(i.start === 0 || durationOf(i) > seen.moment, "it is no bounce");
  return { objects: [x], start: i.end, end: j.end + 1 };
}, "jump");

/** Runs of two frames or more in which x goes along some surface in a certain way, with the surface that it starts on. */
const along = nondet(function* (seen: Seen, x: Thing, surfaces: Thing[], ways: Times[]): Body<Occurrence> {
  const i = yield* during(Times.anyOf(ways).and(seen.when("TRANSLATING", x)));
  yield* ensure(durationOf(i) > 1, "it lasts");
  return { objects: [x], moved: x, roles: { on: surfaces[ways.findIndex((way) => way.has(i.start))] }, ...i };
}, "along");

export const slide = nondet(function* (seen: Seen): Body<Occurrence> {
  const x = yield* oneOf(seen.objects);
  const surfaces = surroundings(seen, x);
  const ways = surfaces.map((y) => seen.when("SLIDE-AGAINST", x, y));
  return yield* along(seen, x, surfaces, ways);
}, "slide");

/** x turns against y without sliding. To fall over on a corner is not to roll. */
export const roll = nondet(function* (seen: Seen): Body<Occurrence> {
  const x = yield* oneOf(seen.objects);
  yield* ensure(x.feet.length === 0, "it has no legs to go on");
  const surfaces = surroundings(seen, x);
  const turning = seen.when("ROTATING", x).without(seen.when("ATTACHED", x, anything));
  const steady = x.isRound ? turning : turning.without(seen.when("FREE-TO-TOPPLE", x));
  const ways = surfaces.map((y) =>
    seen
      .when("CONTACTS", x, y)
      .and(steady)
      .without(seen.when("SLIDE-AGAINST", x, y)),
  );
  return yield* along(seen, x, surfaces, ways);
}, "roll");

/** A foot of x leaves what it stood on and comes down again, while another is down for some of that time. */
const stepOf = nondet(function* (seen: Seen, x: Thing): Body<Interval> {
  const foot = yield* oneOf(x.feet);
  const j = yield* during(seen.when("CONTACTS", foot, anything).gaps());
  const isDown = (other: Thing): boolean => seen.when("CONTACTS", other, anything).sometime(j);
  yield* ensure(x.feet.some(isDown), "it is no jump");
  return { start: j.start, end: j.end + 1 };
}, "stepOf");

export const step = nondet(function* (seen: Seen): Body<Occurrence> {
  const x = yield* oneOf(seen.objects);
  return { objects: [x], ...(yield* stepOf(seen, x)) };
}, "step");

/** A step that moves x along, with a foot down throughout and no sliding. */
const strideOf = nondet(function* (seen: Seen, x: Thing, footed: Times): Body<Interval> {
  const i = yield* stepOf(seen, x);
  yield* ensure(footed.throughout(i), "a foot is always down");
  const slips = seen.when("SLIDE-AGAINST", x, anything).within(i);
  yield* ensure(
    slips.reduce((sum, slip) => sum + durationOf(slip), 0) <= durationOf(i) / 4,
    "it does not skate",
  );
  yield* ensure(Math.abs(seen.shift(x, i).x) > x.size / 100, "it gets somewhere");
  return i;
}, "strideOf");

/** Strides make one walk until x turns, or stands for longer than a stride takes. */
function walksOf(seen: Seen, x: Thing, strides: readonly Interval[]): Interval[] {
  const walks: Interval[] = [];
  strides.forEach((stride, index) => {
    const last = strides[index - 1];
    const goesOn =
      last !== undefined &&
      stride.start - last.end <= Math.max(durationOf(stride), durationOf(last)) &&
      seen.shift(x, last).x * seen.shift(x, stride).x > 0 &&
      !seen.when("FLIPPING", x).sometime({ start: last.end, end: stride.start });
    walks.push({ start: goesOn ? walks.pop()!.start : stride.start, end: stride.end });
  });
  return walks;
}

const walkOf = nondet(function* (seen: Seen, x: Thing): Body<Interval> {
  const footed = Times.anyOf(x.feet.map((foot) => seen.when("CONTACTS", foot, anything)));
  const strides = yield* allValues(strideOf(seen, x, footed));
  return yield* oneOf(
    walksOf(
      seen,
      x,
      strides.toSorted((a, b) => a.start - b.start),
    ),
  );
}, "walkOf");

export const walk = nondet(function* (seen: Seen): Body<Occurrence> {
  const x = yield* oneOf(seen.objects);
  return { objects: [x], moved: x, ...(yield* walkOf(seen, x)) };
}, "walk");

/** x moves to the side on no feet, or on sliding ones, as a cart or a skater does. */
const glideOf = nondet(function* (seen: Seen, x: Thing): Body<Interval> {
  const going = sideways(seen, x);
  const i = yield* during(x.feet.length > 0 ? going.and(seen.when("SLIDE-AGAINST", x, anything)) : going);
  yield* ensure(Math.abs(seen.shift(x, i).x) > x.size / 10, "it gets somewhere");
  return i;
}, "glideOf");

/** A time in which the whole of x goes from one place to another. */
export const travelling = nondet(
  (seen: Seen, x: Thing) => either(walkOf(seen, x), glideOf(seen, x)),
  "travelling",
);
