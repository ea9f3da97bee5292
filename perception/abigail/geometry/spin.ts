// How a circle turns. That may be drawn on the circle itself, or only by a mark inside it, such as a spoke.
import { directionOf, type Figure, type Frames, isCircle } from "./figure.ts";
import { encloses } from "./meeting.ts";
import { angleBetween, distance, minus, type Point } from "./point.ts";

export const pointerOf = (rim: Figure, mark: Figure, tolerance: number): Point =>
  isCircle(mark) && distance(mark.p, rim.p) > tolerance ? minus(mark.p, rim.p) : directionOf(mark);

/** The figure that shows a circle's turning: itself, or else one of some others that is inside it. None if it never turns. */
export function markOf(
  rim: number,
  others: readonly number[],
  frames: Frames,
  tolerance: number,
): number | undefined {
  const [first] = frames;
  if (!isCircle(first[rim])) return undefined;
  const inside = others.filter((f) => f !== rim && encloses(first[rim], first[f], tolerance));
  return [rim, ...inside].find((mark) => {
    const start = pointerOf(first[rim], first[mark], tolerance);
    return frames.some(
      (frame) => Math.abs(angleBetween(start, pointerOf(frame[rim], frame[mark], tolerance))) > 0.1,
    );
  });
}
