import { type Box, boxOf, gapBetween } from "../geometry/figure.ts";
import { minus, type Point } from "../geometry/point.ts";
import { pick } from "../imagination/scene.ts";
import { modelsOf } from "../models/models.ts";
import type { Footage, Frame } from "../movie.ts";
import type { Interval, Times } from "../times.ts";
import type { anything, Fact, Primitive } from "./graph.ts";
import { graphOf } from "./observer.ts";
import { ground, objectsIn, positionOf, type Thing } from "./things.ts";

/** All that was perceived in a movie, which is what verbs are defined over. It has no names in it. */
export interface Seen {
  /** From left to right in the first frame. */
  readonly objects: readonly Thing[];
  readonly ground: Thing;
  /** How many frames the movie has. */
  readonly frames: number;
  /** How many frames are a short time: a sixth of a second, and at least 2. */
  readonly moment: number;
  readonly facts: readonly Fact[];
  /** The frames in which a primitive holds. */
  when(primitive: Primitive, ...things: (Thing | typeof anything)[]): Times;
  /** How far a thing's centre goes during an interval, which is from the frame before it to its last. */
  shift(thing: Thing, interval: Interval): Point;
  /** How far apart two objects are in a frame, by their boxes. */
  gap(a: Thing, b: Thing, frame: number): number;
}

export function perceive(footage: Footage, fps: number): Seen {
  const { frames } = footage;
  const models = [...modelsOf(footage)];
  const objects = objectsIn(models, footage);
  const graph = graphOf(footage, models, objects);
  const frameAt = (time: number): Frame => frames[Math.min(frames.length - 1, Math.max(0, time))];
  const boxAt = ({ figures }: Thing, time: number): Box => boxOf(pick(frameAt(time), figures));
  return {
    objects,
    ground,
    frames: frames.length,
    moment: Math.max(2, Math.round(fps / 6)),
    facts: graph.facts,
    when: (primitive, ...things) => graph.when(primitive, things),
    shift: (thing, { start, end }) =>
      minus(positionOf(thing, frameAt(end)), positionOf(thing, frameAt(start - 1))),
    gap: (a, b, frame) => gapBetween(boxAt(a, frame), boxAt(b, frame)),
  };
}
