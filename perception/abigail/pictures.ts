// A movie may show each picture for several frames, as cartoons do. Its things do not stop and start for that.
import { type Frame, isSameFigure } from "./movie.ts";
import type { Interval } from "./times.ts";

/** Fewer changes than this may fall into step by chance. */
const fewestChanges = 6;

const divisorOf = (a: number, b: number): number => (b === 0 ? a : divisorOf(b, a % b));

export interface Pictures {
  readonly pictures: readonly Frame[];
  /** For how many frames each is shown. */
  readonly hold: number;
  /** The frames in which a run of pictures is shown. */
  framesOf(interval: Interval): Interval;
}

export function picturesOf(frames: readonly Frame[]): Pictures {
  const changes = [...frames.keys()].filter(
    (time) => time > 0 && !frames[time].every((figure, f) => isSameFigure(figure, frames[time - 1][f])),
  );
  const hold =
    changes.length < fewestChanges ? 1 : changes.map((time) => time - changes[0]).reduce(divisorOf);
  const starts = [...frames.keys()].filter((time) => time === 0 || (time - (changes[0] ?? 0)) % hold === 0);
  return {
    pictures: starts.map((time) => frames[time]),
    hold,
    framesOf: ({ start, end }) => ({ start: starts[start], end: (starts[end + 1] ?? frames.length) - 1 }),
  };
}
