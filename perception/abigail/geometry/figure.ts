// Figures, the only things that Abigail is given (Siskind 1992, §8.1.1).
import { cross, distance, dot, minus, type Point, toward } from "./point.ts";

/** A segment runs from p to q. A circle has its centre at p, and q on its perimeter shows how it is turned. */
export interface Figure {
  readonly shape: "segment" | "circle";
  readonly p: Point;
  readonly q: Point;
}

export type Frames = readonly (readonly Figure[])[];

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export const segment = (p: Point, q: Point): Figure => ({ shape: "segment", p, q });

export const circle = (centre: Point, radius: number): Figure => ({
  shape: "circle",
  p: centre,
  q: { x: centre.x + radius, y: centre.y },
});

export const isCircle = ({ shape }: Figure): boolean => shape === "circle";
export const directionOf = ({ p, q }: Figure): Point => minus(q, p);

/** A circle's radius, or a segment's length. */
export const reachOf = ({ p, q }: Figure): number => distance(p, q);

/** A circle's diameter, or a segment's length. */
export const sizeOf = (figure: Figure): number => reachOf(figure) * (isCircle(figure) ? 2 : 1);

export const massOf = (figure: Figure): number => sizeOf(figure) * (isCircle(figure) ? Math.PI : 1);
export const centreOf = (figure: Figure): Point =>
  isCircle(figure) ? figure.p : toward(figure.p, figure.q, 0.5);
export const endsOf = (figure: Figure): Point[] => (isCircle(figure) ? [] : [figure.p, figure.q]);

/** The points that fix where a figure is drawn: its ends, or its centre. */
export const anchorsOf = (figure: Figure): Point[] => (isCircle(figure) ? [figure.p] : [figure.p, figure.q]);

/** How far a figure reaches beyond its anchors. */
export const girthOf = (figure: Figure): number => (isCircle(figure) ? reachOf(figure) : 0);

export const bottomOf = (figure: Figure): number =>
  isCircle(figure) ? figure.p.y - reachOf(figure) : Math.min(figure.p.y, figure.q.y);

export const mapped = ({ shape, p, q }: Figure, move: (point: Point) => Point): Figure => ({
  shape,
  p: move(p),
  q: move(q),
});

export function centreOfMass(figures: readonly Figure[]): Point {
  let x = 0;
  let y = 0;
  let total = 0;
  for (const figure of figures) {
    const mass = massOf(figure);
    const centre = centreOf(figure);
    x += mass * centre.x;
    y += mass * centre.y;
    total += mass;
  }
  return { x: x / total, y: y / total };
}

export const totalMass = (figures: readonly Figure[]): number =>
  figures.reduce((sum, figure) => sum + massOf(figure), 0);

export function boxOf(figures: readonly Figure[]): Box {
  const box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
  for (const figure of figures) {
    const girth = girthOf(figure);
    for (const { x, y } of anchorsOf(figure)) {
      box.left = Math.min(box.left, x - girth);
      box.right = Math.max(box.right, x + girth);
      box.bottom = Math.min(box.bottom, y - girth);
      box.top = Math.max(box.top, y + girth);
    }
  }
  return box;
}

/** The distance between two boxes along the axis that parts them most. It is negative if they overlap. */
export const gapBetween = (a: Box, b: Box): number =>
  Math.max(a.left - b.right, b.left - a.right, a.bottom - b.top, b.bottom - a.top);

/** A point in a figure's own coordinates, where p is (0, 0) and q is (1, 0). They move with the figure. */
export function placeOn(figure: Figure, point: Point): Point {
  const axis = directionOf(figure);
  const arm = minus(point, figure.p);
  const square = dot(axis, axis);
  return { x: dot(axis, arm) / square, y: cross(axis, arm) / square };
}

/** The inverse of `placeOn`. With `side` -1, it is for a figure that has flipped. */
export function pointAt({ p, q }: Figure, { x, y }: Point, side: number = 1): Point {
  return {
    x: p.x + x * (q.x - p.x) - side * y * (q.y - p.y),
    y: p.y + x * (q.y - p.y) + side * y * (q.x - p.x),
  };
}

/** How far a point is to the left of a segment's line. */
export const offsetFrom = (figure: Figure, point: Point): number =>
  cross(directionOf(figure), minus(point, figure.p)) / reachOf(figure);

/** The point of a figure that is nearest to another. */
export function nearestOn(figure: Figure, point: Point): Point {
  const { p, q } = figure;
  if (!isCircle(figure)) return toward(p, q, Math.min(1, Math.max(0, placeOn(figure, point).x)));
  const away = distance(p, point);
  return away === 0 ? q : toward(p, point, reachOf(figure) / away);
}

export const distanceTo = (figure: Figure, point: Point): number => distance(point, nearestOn(figure, point));
