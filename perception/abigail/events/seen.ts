import { boxOf, gapBetween } from "../geometry/figure.ts";
import { minus, type Point } from "../geometry/point.ts";
import { pick } from "../imagination/scene.ts";
import { modelsOf } from "../models/models.ts";
import type { Footage, Frame } from "../movie.ts";
import { type Interval, type Times, union } from "../times.ts";
import type { EventGraph } from "./graph.ts";
import { withSpin } from "./motion.ts";
import { objectsIn } from "./objects.ts";
import { graphOf } from "./observer.ts";
import { ground, positionOf, type Thing } from "./things.ts";

/** All that was perceived in a movie, which is what verbs are defined over. It has no names in it. */
export interface Seen extends EventGraph {
  /** From left to right in the first frame. */
  readonly objects: readonly Thing[];
  readonly ground: Thing;
  readonly frames: readonly Frame[];
  /** How many frames are a short time: a sixth of a second, and at least 2. */
  readonly moment: number;
  /** When the search for joints and layers stopped at its bound. */
  readonly cutShort: Times;
}

export function perceive(footage: Footage, fps: number): Seen {
  const models = [...modelsOf(footage)];
  const objects = objectsIn(models, footage);
  const moment = Math.max(2, Math.round(fps / 6));
  return {
    ...graphOf(withSpin(footage, objects), models, objects),
    objects,
    ground,
    frames: footage.frames,
    moment,
    cutShort: union(
      models.flatMap(({ isCutShort }, time) => (isCutShort ? [{ start: time, end: time }] : [])),
    ),
  };
}

const frameAt = ({ frames }: Seen, time: number): Frame =>
  frames[Math.min(frames.length - 1, Math.max(0, time))];

/** How far a thing's centre goes during an interval, which is from the frame before it to its last. */
export const shiftOf = (seen: Seen, thing: Thing, { start, end }: Interval): Point =>
  minus(positionOf(thing, frameAt(seen, end)), positionOf(thing, frameAt(seen, start - 1)));

/** How far apart two objects are in a frame, by their boxes. */
export function gapAt(seen: Seen, a: Thing, b: Thing, time: number): number {
  const frame = frameAt(seen, time);
  return gapBetween(boxOf(pick(frame, a.figures)), boxOf(pick(frame, b.figures)));
}
