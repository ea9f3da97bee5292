// Whole lines and circles, and where they cross.
import { Circle, Line, Point as Place, Vector } from "@flatten-js/core";
import { directionOf, type Figure, isCircle, reachOf } from "./figure.ts";
import { type Point, unit } from "./point.ts";

export type Curve = Line | Circle;

export function lineThrough({ x, y }: Point, direction: Point): Curve {
  const along = unit(direction);
  return new Line(new Place(x, y), new Vector(-along.y, along.x));
}

export const circleAbout = ({ x, y }: Point, radius: number): Curve => new Circle(new Place(x, y), radius);

/** The curve that a figure lies on. */
export const curveOf = (figure: Figure): Curve =>
  isCircle(figure) ? circleAbout(figure.p, reachOf(figure)) : lineThrough(figure.p, directionOf(figure));

export const crossings = (a: Curve, b: Curve): Point[] => a.intersect(b);
