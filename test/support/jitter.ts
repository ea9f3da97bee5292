import type { Movie, Point } from "../../abigail.ts";
import { seeded } from "../../engine/random.ts";

/** Each coordinate is off by as much as `by`, anew in each frame. */
export function jittered(movie: Movie, by: number, seed: number): Movie {
  const random = seeded(seed);
  const error = (): number => by * (2 * random.fraction() - 1);
  const near = ({ x, y }: Point): Point => ({ x: x + error(), y: y + error() });
  const frames = movie.frames.map((frame) =>
    frame.map(({ shape, p, q }) => ({ shape, p: near(p), q: near(q) })),
  );
  return { ...movie, frames };
}
