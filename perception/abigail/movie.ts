import { InputError } from "../../engine/errors.ts";
import { boxOf, type Figure, mapped, reachOf } from "./geometry/figure.ts";
import { denoised } from "./geometry/noise.ts";
import { unitOf } from "./geometry/scale.ts";

export type Frame = readonly Figure[];

/** Every frame has the same figures in the same order. */
export interface Movie {
  readonly frames: readonly Frame[];
  /** A name for each figure, such as "john.head". They are used only in printing. */
  readonly names?: readonly (string | undefined)[];
  /** Frames a second. Default: 30. */
  readonly fps?: number;
  /** The height of the ground. Default: 0. */
  readonly ground?: number;
  /** Points that are no farther apart than this coincide. By default it is found from the figures. */
  readonly tolerance?: number;
}

export type Settings = Pick<Movie, "fps" | "ground" | "tolerance">;

export const defaultFps = 30;
export const mostFrames = 100_000;

/**
 * All that perception is given: geometry, with the ground at 0, in units of the figures' own size, and in an
 * order that the geometry fixes. A figure that has not moved is the same object as in the frame before.
 */
export interface Footage {
  readonly frames: readonly Frame[];
  readonly tolerance: number;
  /** A point that goes no farther than this in a frame is at rest. */
  readonly stillness: number;
}

/** Such as 'figure 3 ("john.head")'. Figures are counted from 0, as frames are. */
export const figureLabel = (place: number, name: string | undefined): string =>
  `figure ${place}${name === undefined ? "" : ` (${JSON.stringify(name)})`}`;

/** What is wrong with a figure, which `first` shows as it was in the first frame. */
export function faultIn(figure: Figure | undefined, first: Figure, ground: number): string | undefined {
  if (!figure) return "it is missing, and figures cannot leave the picture";
  const { shape, p, q } = figure;
  if (!["segment", "circle"].includes(shape) || !p || !q)
    return 'a figure is { shape, p, q }, and its shape is "segment" or "circle"';
  if (![p.x, p.y, q.x, q.y].every((value) => Number.isFinite(value) && Math.abs(value) <= 1e12))
    return "its coordinates must be numbers between -1e12 and 1e12";
  if (shape !== first.shape) return `it was a ${first.shape}, and figures cannot change their shape`;
  if (reachOf(figure) < 1e-12)
    return shape === "circle" ? "its radius is 0" : "its two ends are the same point";
  if (Math.max(p.y, q.y) < ground && boxOf([figure]).top < ground - reachOf(figure) / 10)
    return `it is under the ground, which is at y = ${ground}: y grows upward, and "ground" sets its height`;
  return undefined;
}

export function checkSettings({ fps, ground, tolerance }: Settings): void {
  for (const [name, value] of Object.entries({ fps, ground, tolerance })) {
    const isPositive = name !== "ground";
    if (value !== undefined && !(Number.isFinite(value) && (value > 0 || !isPositive)))
      throw new InputError(`"${name}" must be a number${isPositive ? " above 0" : ""}`);
  }
}

export function checkMovie(movie: Movie): void {
  const { frames, names, ground = 0 } = movie;
  checkSettings(movie);
  if (!(frames[0]?.length > 0)) throw new InputError("the movie is empty: it needs a frame with a figure");
  frames.forEach((frame, time) => {
    if (!Array.isArray(frame)) throw new InputError(`frame ${time}: it must be an array of figures`);
    for (let place = 0; place < Math.max(frame.length, frames[0].length); place++) {
      const fault =
        place < frames[0].length
          ? faultIn(frame[place], frames[0][place], ground)
          : "it is new, and figures cannot enter the picture";
      if (fault) throw new InputError(`frame ${time}, ${figureLabel(place, names?.[place])}: ${fault}`);
    }
  });
}

export const isSameFigure = (a: Figure, b: Figure): boolean =>
  a === b || (a.p.x === b.p.x && a.p.y === b.p.y && a.q.x === b.q.x && a.q.y === b.q.y);

/** Left to right in the first frame in which they differ. */
function canonicalOrder(frames: readonly Frame[]): number[] {
  const keyOf = (figure: Figure): number[] => {
    const { left, bottom, right, top } = boxOf([figure]);
    return [left, bottom, right, top, figure.p.x, figure.p.y, figure.q.x, figure.q.y];
  };
  const compare = (f: number, g: number): number => {
    for (const frame of frames) {
      const other = keyOf(frame[g]);
      const difference = keyOf(frame[f])
        .map((value, index) => value - other[index])
        .find(Boolean);
      if (difference) return difference;
    }
    return 0;
  };
  return [...frames[0].keys()].sort(compare);
}

/** `order` gives, for each figure of the footage, its place in the movie. */
export function footageOf(movie: Movie): Footage & { readonly order: readonly number[] } {
  const { ground = 0, tolerance } = movie;
  const unit = unitOf(movie.frames[0]);
  // A tolerance that is given says how far to trust the coordinates, so they are taken as they are.
  const { frames, ...margins } =
    tolerance === undefined
      ? denoised(movie.frames, unit)
      : { frames: movie.frames, tolerance: tolerance / unit, stillness: tolerance / unit / 4 };
  const order = canonicalOrder(frames);
  const { left } = boxOf(frames[0]);
  const resized = (figure: Figure): Figure =>
    mapped(figure, ({ x, y }) => ({ x: (x - left) / unit, y: (y - ground) / unit }));
  const seen: Frame[] = [];
  frames.forEach((frame, time) =>
    seen.push(
      order.map((place, f) =>
        time > 0 && isSameFigure(frame[place], frames[time - 1][place])
          ? seen[time - 1][f]
          : resized(frame[place]),
      ),
    ),
  );
  return { frames: seen, order, ...margins };
}
