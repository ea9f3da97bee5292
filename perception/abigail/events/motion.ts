// The primitives of motion. Each holds at a frame if it happened since the frame before.
import {
  anchorsOf,
  directionOf,
  type Figure,
  girthOf,
  isCircle,
  placeOn,
  pointAt,
  reachOf,
} from "../geometry/figure.ts";
import { meetingPoints } from "../geometry/meeting.ts";
import {
  angleBetween,
  distance,
  leftOf,
  length,
  minus,
  plus,
  type Point,
  scaled,
  unit,
} from "../geometry/point.ts";
import { markOf, pointerOf } from "../geometry/spin.ts";
import { pick } from "../imagination/scene.ts";
import type { Footage, Frame } from "../movie.ts";
import type { Primitive } from "./graph.ts";
import { positionOf, type Thing } from "./things.ts";

const turnOf = (was: Figure, is: Figure): number => angleBetween(directionOf(was), directionOf(is));

const travelOf = (was: Figure, is: Figure): number =>
  was === is ? 0 : Math.max(distance(was.p, is.p), distance(was.q, is.q));

/** It is its own mirror image of a frame ago, as a person is who has turned about. */
function isFlipping({ figures }: Thing, { frames, tolerance }: Footage, time: number): boolean {
  if (time === 0 || figures.every((f) => frames[time][f] === frames[time - 1][f])) return false;
  const [was, is] = [time - 1, time].map((frame) => pick(frames[frame], figures).flatMap(anchorsOf));
  const mirror = was[0].x + is[0].x;
  const shift = is[0].x - was[0].x;
  return (
    is.every(({ x, y }, i) => distance({ x: mirror - x, y }, was[i]) <= 2 * tolerance) &&
    is.some(({ x }, i) => Math.abs(x - was[i].x - shift) > reachOf(frames[time][figures[0]]) / 2)
  );
}

/** The footage with each ball or wheel turning as a mark inside it does, if it is drawn as never turning itself. */
export function withSpin(footage: Footage, objects: readonly Thing[]): Footage {
  const { frames, tolerance } = footage;
  const marks = new Map<number, number>();
  for (const object of objects)
    for (const { root } of object.isRound ? [object] : object.wheels) {
      const mark = markOf(root, object.figures, frames, tolerance) ?? root;
      if (mark !== root) marks.set(root, mark);
    }
  const spun = (rim: Figure, mark: Figure): Figure => ({
    ...rim,
    q: plus(rim.p, scaled(unit(pointerOf(rim, mark, tolerance)), reachOf(rim))),
  });
  const respun = (frame: Frame): Frame =>
    frame.map((figure, f) => (marks.has(f) ? spun(figure, frame[marks.get(f)!]) : figure));
  return marks.size === 0 ? footage : { ...footage, frames: frames.map(respun) };
}

export function motionsOf(thing: Thing, footage: Footage, time: number): Primitive[] {
  const { frames, stillness } = footage;
  const [before, now] = [frames[Math.max(0, time - 1)], frames[time]];
  if (thing.figures.every((f) => travelOf(before[f], now[f]) <= stillness)) return ["PLACE"];
  if (thing.figures.length > 1 && isFlipping(thing, footage, time))
    return ["MOVING", "MOVING-ROOT", "FLIPPING"];
  const { root } = thing;
  const shift = minus(positionOf(thing, now), positionOf(thing, before));
  const sweep = turnOf(before[root], now[root]) * reachOf(now[root]);
  const holds: [Primitive, number][] = [
    ["MOVING-ROOT", travelOf(before[root], now[root])],
    ["TRANSLATING", length(shift)],
    ["MOVING-UP", shift.y],
    ["MOVING-DOWN", -shift.y],
    ["MOVING-LEFT", -shift.x],
    ["MOVING-RIGHT", shift.x],
    ["ROTATING", Math.abs(sweep)],
    ["ROTATING-COUNTER-CLOCKWISE", sweep],
    ["ROTATING-CLOCKWISE", -sweep],
  ];
  const motions = holds.filter(([, amount]) => amount > stillness).map(([primitive]) => primitive);
  return ["MOVING", ...motions, ...(length(shift) > stillness ? [] : ["PLACE" as const])];
}

/** How the bit of a figure that is now at a point has moved, and how much of that is by a circle's turning. */
function flowAt(was: Figure, is: Figure, point: Point): { flow: Point; spin: number } {
  if (!isCircle(is)) return { flow: minus(point, pointAt(was, placeOn(is, point))), spin: 0 };
  // A rolling circle turns through a wide angle in a frame, so its arc is taken and not its chord.
  const spin = scaled(leftOf(minus(point, is.p)), turnOf(was, is));
  return { flow: plus(minus(is.p, was.p), spin), spin: length(spin) };
}

/** Whether two figures that touch in a frame and the one before slip wherever they touch. Without g, it is the ground. */
export function slips(
  { frames, tolerance, stillness }: Footage,
  time: number,
  f: number,
  g?: number,
): boolean {
  const [before, now] = [frames[time - 1], frames[time]];
  if (before[f] === now[f] && (g === undefined || before[g] === now[g])) return false;
  const lowest = (figure: Figure): Point[] =>
    anchorsOf(figure).map(({ x, y }) => ({ x, y: y - girthOf(figure) }));
  const points =
    g === undefined
      ? lowest(now[f]).filter(({ y }) => y <= tolerance)
      : meetingPoints(now[f], now[g], tolerance);
  return points.every((point) => {
    const mine = flowAt(before[f], now[f], point);
    const its = g === undefined ? { flow: { x: 0, y: 0 }, spin: 0 } : flowAt(before[g], now[g], point);
    const slip = g === undefined ? Math.abs(mine.flow.x) : distance(mine.flow, its.flow);
    // Slip under a turning circle is the difference of two measures, and has the errors of both.
    const spin = Math.max(mine.spin, its.spin);
    return slip > (spin > stillness ? Math.max(3 * stillness, 0.3 * spin) : stillness);
  });
}
