// The two kinds of imagined motion, along a line and about a pivot (Siskind 1992, §9.1).
import { circleAbout, type Curve, lineThrough } from "../geometry/curves.ts";
import {
  angleBetween,
  distance,
  dot,
  leftOf,
  minus,
  plus,
  type Point,
  scaled,
  turned,
} from "../geometry/point.ts";

/** A way to move. An amount of it is a distance or an angle, and is never negative. */
export interface Motion {
  carry(point: Point, amount: number): Point;
  reversed(): Motion;
  pathOf(point: Point): Curve;
  /** The amount that takes a point to another on its path. It is negative if that lies behind it for good. */
  amountBetween(from: Point, to: Point): number;
  /** How far, and which way, a point goes for each unit of amount. */
  velocityAt(point: Point): Point;
  /** The amount after which a point stops going down. It is 0 unless the point is about to. */
  descent(point: Point, tolerance: number): number;
  /** The amount that brings a point down to a level, or Infinity if it would at most graze it. */
  landing(point: Point, level: number, tolerance: number): number;
}

const fullTurn = 2 * Math.PI;

export class Translation implements Motion {
  readonly direction: Point;

  /** The direction has length 1. */
  constructor(direction: Point) {
    this.direction = direction;
  }

  carry(point: Point, amount: number): Point {
    return plus(point, scaled(this.direction, amount));
  }

  reversed(): Motion {
    return new Translation(scaled(this.direction, -1));
  }

  pathOf(point: Point): Curve {
    return lineThrough(point, this.direction);
  }

  amountBetween(from: Point, to: Point): number {
    return dot(minus(to, from), this.direction);
  }

  velocityAt(): Point {
    return this.direction;
  }

  descent(): number {
    return this.direction.y < 0 ? Infinity : 0;
  }

  landing({ y }: Point, level: number, tolerance: number): number {
    return y - level <= tolerance ? 0 : (level - y) / this.direction.y;
  }
}

class Rotation implements Motion {
  private readonly pivot: Point;
  private readonly sense: number;

  /** The sense is 1 for counter-clockwise and -1 for clockwise. */
  constructor(pivot: Point, sense: number) {
    this.pivot = pivot;
    this.sense = sense;
  }

  carry(point: Point, amount: number): Point {
    return turned(point, this.pivot, this.sense * amount);
  }

  reversed(): Motion {
    return new Rotation(this.pivot, -this.sense);
  }

  pathOf(point: Point): Curve {
    return circleAbout(this.pivot, distance(point, this.pivot));
  }

  amountBetween(from: Point, to: Point): number {
    const angle = this.sense * angleBetween(minus(from, this.pivot), minus(to, this.pivot));
    return angle < 0 ? angle + fullTurn : angle;
  }

  velocityAt(point: Point): Point {
    return scaled(leftOf(minus(point, this.pivot)), this.sense);
  }

  /** What is balanced above the pivot may fall to either side. */
  descent(point: Point, tolerance: number): number {
    const arm = minus(point, this.pivot);
    if (Math.abs(arm.x) <= tolerance) return arm.y > tolerance ? Math.PI : 0;
    return this.sense * arm.x < 0 ? Math.acos(-arm.y / distance(point, this.pivot)) : 0;
  }

  landing(point: Point, level: number, tolerance: number): number {
    const { pivot, sense } = this;
    const radius = distance(point, pivot);
    if (pivot.y - radius >= Math.min(level - tolerance, point.y - tolerance / 1e6)) return Infinity;
    if (point.y - level <= tolerance && sense * (point.x - pivot.x) <= tolerance) return 0;
    const rise = Math.min(level, point.y) - pivot.y;
    const across = Math.sqrt(Math.max(0, radius * radius - rise * rise));
    return this.amountBetween(point, plus(pivot, { x: -sense * across, y: rise }));
  }
}

export const downward = new Translation({ x: 0, y: -1 });

export const rotationsAbout = (pivot: Point): Motion[] => [new Rotation(pivot, 1), new Rotation(pivot, -1)];
