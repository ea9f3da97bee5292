// Collisions, which may fall between two frames. The thesis proposes them as evidence of contact (§8.2.1).
import { boxOf, gapBetween, nearestOn } from "../geometry/figure.ts";
import { clearance } from "../geometry/meeting.ts";
import { dot, length, minus, type Point, unit } from "../geometry/point.ts";
import { pick } from "../imagination/scene.ts";
import type { Footage } from "../movie.ts";
import { positionOf, type Thing } from "./things.ts";

/** What a thing may have hit: a figure, or without one the ground. `normal` points from it to the thing. */
export interface Obstacle {
  readonly figure?: number;
  readonly normal: Point;
  readonly gap: number;
}

/** The steps of a thing in the two frames up to one, and in the two after it. */
function stepsAround(thing: Thing, { frames }: Footage, time: number): Point[] {
  const places = [-2, -1, 0, 1, 2].map((offset) =>
    positionOf(thing, frames[Math.min(frames.length - 1, Math.max(0, time + offset))]),
  );
  return places.slice(1).map((place, index) => minus(place, places[index]));
}

/** It turns back sharply, within a frame's travel of the obstacle. The top of an arc is a turn, but a smooth one. */
function rebounds(steps: readonly Point[], { normal, gap }: Obstacle, footage: Footage): boolean {
  const { stillness, tolerance } = footage;
  const [earlier, before, after, later] = steps.map((step) => dot(step, normal));
  const [approach, retreat] = [-Math.min(earlier, before), Math.max(after, later)];
  if (before >= 0 || after < 0 || Math.min(approach, retreat) <= 2 * stillness) return false;
  if (gap <= tolerance) return after > stillness;
  return (
    gap <= Math.max(approach, retreat) && Math.min(before - earlier, later - after) < (after - before) / 2
  );
}

/** The figures within some reach of a thing that it does not pass through. */
function obstaclesNear(
  thing: Thing,
  { frames, tolerance }: Footage,
  time: number,
  reach: number,
): Obstacle[] {
  const box = boxOf(pick(frames[time], thing.figures));
  const centre = positionOf(thing, frames[time]);
  const gapAt = (frame: number, g: number): number =>
    Math.min(...thing.figures.map((f) => clearance(frames[frame][f], frames[frame][g])));
  const near = frames[time].flatMap((other, g) =>
    gapBetween(box, boxOf([other])) > reach ||
    thing.figures.includes(g) ||
    Math.min(gapAt(time - 1, g), gapAt(time + 1, g)) < -tolerance
      ? []
      : [{ figure: g, normal: unit(minus(centre, nearestOn(other, centre))), gap: gapAt(time, g) }],
  );
  return [{ normal: { x: 0, y: 1 }, gap: box.bottom }, ...near];
}

/** What a thing rebounds from in a frame. Of several, it is the one that pushed it most nearly the way that it went. */
export function collisionOf(thing: Thing, footage: Footage, time: number): Obstacle | undefined {
  if (time === 0 || time === footage.frames.length - 1) return undefined;
  const steps = stepsAround(thing, footage, time);
  const push = unit(minus(steps[2], steps[1]));
  const reach = Math.max(...steps.map(length)) + footage.tolerance;
  // In tenths. The ground is first, and a figure must fit clearly better to take its place.
  const fit = ({ normal }: Obstacle): number => Math.round(10 * dot(normal, push));
  return obstaclesNear(thing, footage, time, reach)
    .filter((obstacle) => obstacle.gap <= footage.tolerance || fit(obstacle) >= 8)
    .filter((obstacle) => rebounds(steps, obstacle, footage))
    .sort((a, b) => fit(b) - fit(a))[0];
}
