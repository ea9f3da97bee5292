// The things of Figure 6.3, each drawn with the middle of its base at (0, 0).
import { circle, type Figure, segment } from "../geometry/figure.ts";
import { turned } from "../geometry/point.ts";

export type Drawing = Readonly<Record<string, Figure>>;

const line = (x1: number, y1: number, x2: number, y2: number): Figure =>
  segment({ x: x1, y: y1 }, { x: x2, y: y2 });

export function table(width: number, height: number): Drawing {
  const [end, leg] = [width / 2, width / 3];
  return {
    top: line(-end, height, end, height),
    "left-leg": line(-leg, 0, -leg, height),
    "right-leg": line(leg, 0, leg, height),
  };
}

export function chair(facing: number): Drawing {
  const front = 0.75 * facing;
  return {
    seat: line(-front, 1.5, front, 1.5),
    back: line(-front, 0, -front, 3.5),
    front: line(front, 0, front, 1.5),
  };
}

export function box(width: number, height: number): Drawing {
  const end = width / 2;
  return {
    bottom: line(-end, 0, end, 0),
    "left-wall": line(-end, 0, -end, height),
    "right-wall": line(end, 0, end, height),
  };
}

export function ball(radius: number): Drawing {
  const centre = { x: 0, y: radius };
  const rim = circle(centre, radius);
  const spoke = (sixths: number): Figure =>
    segment(
      turned(rim.q, centre, (sixths * Math.PI) / 3),
      turned(rim.q, centre, ((sixths + 3) * Math.PI) / 3),
    );
  return { circle: rim, "line-segment1": spoke(0), "line-segment2": spoke(1), "line-segment3": spoke(2) };
}
