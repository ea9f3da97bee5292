// Figure 7.1 of the thesis. Its drawings are lost, so each of these is a simple picture that fits its caption.
import { type Figure, segment } from "../geometry/figure.ts";
import { plus, type Point, turned } from "../geometry/point.ts";
import type { World } from "./imagine.ts";

const at = (x: number, y: number): Point => ({ x, y });

const outline = (corners: readonly Point[]): Figure[] =>
  corners.map((corner, index) => segment(corner, corners[(index + 1) % corners.length]));

/** A block, turned about its first corner, and a ramp if there is one. The block's figures come first. */
function block(corner: Point, angle: number, ramp: readonly Figure[] = []): World {
  const sides = outline(
    [at(0, 0), at(2, 0), at(2, 1), at(0, 1)].map((point) => turned(plus(corner, point), corner, angle)),
  );
  const figures = [...sides, ...ramp];
  const joints = [...figures.keys()]
    .filter((f) => f !== 0 && f !== sides.length)
    .map((f) => ({ f, g: f - 1 }));
  return { figures, joints, layers: [[...figures.keys()]] };
}

/** The five cases, by their letters. */
export function varietiesOfSupport(): Record<string, World> {
  const ramp = outline([at(0, 0), at(12, 0), at(12, 3)]);
  return {
    a: block(at(0, 2), 0),
    b: block(at(0, 0), 0.5),
    c: block(at(4, 1), 0.8, ramp),
    d: block(at(4, 1), Math.atan(1 / 4), ramp),
    e: block(at(0, 0), 0),
  };
}
