/** A point of the screen, or the step from one to another. y grows upward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const scaled = (a: Point, by: number): Point => ({ x: a.x * by, y: a.y * by });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
export const length = (a: Point): number => Math.sqrt(dot(a, a));
export const distance = (a: Point, b: Point): number => length(minus(a, b));
export const unit = (a: Point): Point => scaled(a, 1 / (length(a) || 1));

/** A quarter of a turn counter-clockwise. */
export const leftOf = (a: Point): Point => ({ x: -a.y, y: a.x });

/** The point that is a `share` of the way from a to b. */
export const toward = (a: Point, b: Point, share: number): Point => plus(a, scaled(minus(b, a), share));

/** The counter-clockwise turn from one direction to another, from -π to π. */
export const angleBetween = (a: Point, b: Point): number => Math.atan2(cross(a, b), dot(a, b));

export function turned(point: Point, pivot: Point, angle: number): Point {
  const arm = minus(point, pivot);
  return plus(pivot, plus(scaled(arm, Math.cos(angle)), scaled(leftOf(arm), Math.sin(angle))));
}
