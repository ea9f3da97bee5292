// Whether two figures touch or overlap, and where (Siskind 1992, Figure 8.1).
import { crossings, curveOf } from "./curves.ts";
import {
  anchorsOf,
  distanceTo,
  endsOf,
  type Figure,
  girthOf,
  isCircle,
  nearestOn,
  offsetFrom,
  placeOn,
  pointAt,
  reachOf,
} from "./figure.ts";
import { distance, type Point } from "./point.ts";

/** The gap between two figures, or if they overlap, less than 0 by how deeply. They touch if it is about 0. */
export function clearance(f: Figure, g: Figure): number {
  if (isCircle(g)) return isCircle(f) ? betweenCircles(f, g) : betweenSegmentAndCircle(f, g);
  return isCircle(f) ? betweenSegmentAndCircle(g, f) : betweenSegments(f, g);
}

function betweenCircles(f: Figure, g: Figure): number {
  const apart = distance(f.p, g.p);
  return Math.max(apart - reachOf(f) - reachOf(g), Math.abs(reachOf(f) - reachOf(g)) - apart);
}

function betweenSegmentAndCircle(f: Figure, g: Figure): number {
  const farthest = Math.max(distance(f.p, g.p), distance(f.q, g.p));
  return Math.max(distanceTo(f, g.p) - reachOf(g), reachOf(g) - farthest);
}

function betweenSegments(f: Figure, g: Figure): number {
  const straddles = (a: Figure, b: Figure): boolean => offsetFrom(a, b.p) * offsetFrom(a, b.q) < 0;
  const least = Math.min(distanceTo(g, f.p), distanceTo(g, f.q), distanceTo(f, g.p), distanceTo(f, g.q));
  return straddles(f, g) && straddles(g, f) ? -least : least;
}

export function encloses(outer: Figure, inner: Figure, tolerance: number): boolean {
  if (!isCircle(outer)) return false;
  const room = reachOf(outer) - girthOf(inner) + tolerance;
  return room > 2 * tolerance && anchorsOf(inner).every((point) => distance(outer.p, point) <= room);
}

/** The points that two figures share: the ends that lie on the other, or else where they are tangent or cross. */
export function meetingPoints(f: Figure, g: Figure, tolerance: number): Point[] {
  const isShared = (point: Point): boolean =>
    distanceTo(f, point) <= tolerance && distanceTo(g, point) <= tolerance;
  const ends = [...endsOf(f), ...endsOf(g)].filter(isShared);
  if (ends.length > 0) return ends;
  const tangents = [isCircle(f) ? nearestOn(g, f.p) : f.p, isCircle(g) ? nearestOn(f, g.p) : g.p];
  const tangent = tangents.find(isShared);
  return tangent ? [tangent] : crossings(curveOf(f), curveOf(g)).filter(isShared);
}

/** The ends of the stretch over which one segment lies along another, if it does. */
export function flushStretch(f: Figure, g: Figure, tolerance: number): Point[] | undefined {
  if (isCircle(f) || isCircle(g)) return undefined;
  const [a, b] = [placeOn(g, f.p).x, placeOn(g, f.q).x];
  const [from, to] = [Math.max(0, Math.min(a, b)), Math.min(1, Math.max(a, b))];
  if ((to - from) * reachOf(g) <= 8 * tolerance) return undefined;
  const ends = [from, to].map((x) => pointAt(g, { x, y: 0 }));
  return ends.every((end) => distanceTo(f, end) <= 4 * tolerance) ? ends : undefined;
}

/** The circle among some figures that has all the others in it, as a ball's has its spokes. */
export function rimOf(figures: readonly Figure[], tolerance: number): Figure | undefined {
  return figures.find((f) => isCircle(f) && figures.every((g) => g === f || encloses(f, g, tolerance)));
}
