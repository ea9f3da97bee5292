// Steps and walks (Siskind 1992, chapter 7).
import { either, ensure, oneOf } from "../../../engine/operators/choice.ts";
import { allValues } from "../../../engine/operators/nested.ts";
import { nondet } from "../../../engine/operators/procedure.ts";
import type { Body } from "../../../engine/program.ts";
import { anything, when } from "../events/graph.ts";
import { type Seen, shiftOf } from "../events/seen.ts";
import type { Thing } from "../events/things.ts";
import {
  both,
  durationOf,
  framesIn,
  gaps,
  type Interval,
  sometime,
  throughout,
  type Times,
  union,
  within,
} from "../times.ts";
import { sideways } from "./states.ts";
import type { Occurrence } from "./verb.ts";

const planted = (seen: Seen, foot: Thing): Times => when(seen, "CONTACTS", foot, anything);

/** A foot of x leaves what it stood on and comes down again, while another is down for much of that time. */
const stepOf = nondet(function* (seen: Seen, x: Thing, footed: Times): Body<Interval> {
  const foot = yield* oneOf(x.feet);
  const j = yield* oneOf(gaps(planted(seen, foot)));
  yield* ensure(framesIn(within(footed, j)) > durationOf(j) / 5, "it is no jump");
  return { start: j.start, end: j.end + 1 };
}, "stepOf");

/** Some foot of x is down. */
const footedTimes = (seen: Seen, x: Thing): Times => union(x.feet.flatMap((foot) => planted(seen, foot)));

export const step = nondet(function* (seen: Seen): Body<Occurrence> {
  const x = yield* oneOf(seen.objects);
  return { objects: [x], ...(yield* stepOf(seen, x, footedTimes(seen, x))) };
}, "step");

/** A step that moves x along, with a foot down throughout and no sliding to speak of. */
const strideOf = nondet(function* (seen: Seen, x: Thing, footed: Times): Body<Interval> {
  const i = yield* stepOf(seen, x, footed);
  yield* ensure(throughout(footed, i), "a foot is always down");
  const slips = within(when(seen, "SLIDE-AGAINST", x, anything), i);
  yield* ensure(framesIn(slips) <= durationOf(i) / 2, "it does not skate");
  yield* ensure(Math.abs(shiftOf(seen, x, i).x) > x.size / 100, "it gets somewhere");
  return i;
}, "strideOf");

/** Two strides are of one walk unless x turns between them, or stands for longer than a stride takes. */
const goesOn = (seen: Seen, x: Thing, last: Interval, stride: Interval): boolean =>
  stride.start - last.end <= Math.max(durationOf(stride), durationOf(last)) &&
  shiftOf(seen, x, last).x * shiftOf(seen, x, stride).x > 0 &&
  !sometime(when(seen, "FLIPPING", x), { start: last.end, end: stride.start });

function walksOf(seen: Seen, x: Thing, strides: readonly Interval[]): Interval[] {
  const isBreak = (index: number): boolean =>
    index === 0 || index === strides.length || !goesOn(seen, x, strides[index - 1], strides[index]);
  const lasts = strides.filter((_, index) => isBreak(index + 1));
  return strides
    .filter((_, index) => isBreak(index))
    .map(({ start }, walk) => ({ start, end: lasts[walk].end }));
}

const walkOf = nondet(function* (seen: Seen, x: Thing): Body<Interval> {
  const strides = yield* allValues(strideOf(seen, x, footedTimes(seen, x)));
  const inOrder = strides.toSorted((a, b) => a.start - b.start);
  return yield* oneOf(walksOf(seen, x, inOrder));
}, "walkOf");

export const walk = nondet(function* (seen: Seen): Body<Occurrence> {
  const x = yield* oneOf(seen.objects);
  return { objects: [x], moved: x, ...(yield* walkOf(seen, x)) };
}, "walk");

/** x moves to the side on no feet, or on sliding ones, as a cart or a skater does. */
const glideOf = nondet(function* (seen: Seen, x: Thing): Body<Interval> {
  const going = sideways(seen, x);
  const i = yield* oneOf(x.feet.length > 0 ? both(going, when(seen, "SLIDE-AGAINST", x, anything)) : going);
  yield* ensure(Math.abs(shiftOf(seen, x, i).x) > x.size / 10, "it gets somewhere");
  return i;
}, "glideOf");

/** A time in which the whole of x goes from one place to another. */
export const travelling = nondet(
  (seen: Seen, x: Thing) => either(walkOf(seen, x), glideOf(seen, x)),
  "travelling",
);
