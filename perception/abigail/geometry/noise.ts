// How far a movie's coordinates can be trusted. They may be rounded, as pixels are, or tremble, as a tracker's do.
import type { Frames } from "./figure.ts";
import { defaultTolerance } from "./scale.ts";

/** Fewer zigzags than this may be true motion, such as a ball's last bounces. */
const fewestZigzags = 3;

/** Each coordinate of each figure, from frame to frame. */
function* tracksIn(frames: Frames): Generator<number[]> {
  for (const f of frames[0].keys())
    for (const end of ["p", "q"] as const)
      for (const axis of ["x", "y"] as const) yield frames.map((frame) => frame[f][end][axis]);
}

const changesOf = (track: readonly number[]): number[] => track.slice(1).map((value, i) => value - track[i]);

/** The sizes of the changes that go against both the one before and the one after, where all three are in a range. */
function zigzagsOf(changes: readonly number[], least: number, most: number): number[] {
  const isSmall = (change: number): boolean => Math.abs(change) > least && Math.abs(change) < most;
  const turnsBack = (i: number): boolean => isSmall(changes[i + 1]) && changes[i] * changes[i + 1] < 0;
  return changes.filter((_, i) => isSmall(changes[i - 1]) && turnsBack(i - 1) && turnsBack(i)).map(Math.abs);
}

/** Rounding makes a smooth motion's steps longer and shorter by turns. */
function isUneven(frames: Frames, grain: number): boolean {
  let zigzags = 0;
  for (const track of tracksIn(frames))
    zigzags += zigzagsOf(changesOf(changesOf(track)), grain / 2, 2.5 * grain).length;
  return zigzags >= fewestZigzags;
}

/**
 * The power of ten that all coordinates are rounded to, or 0. A coarse one is believed only if it shows in the
 * motion, since round numbers may well be exact.
 */
function grainOf(frames: Frames, unit: number): number {
  const fine = 10 ** Math.floor(Math.log10(unit / 30));
  const isRoundedTo = (grain: number): boolean => {
    const fits = (value: number): boolean => Math.abs(value / grain - Math.round(value / grain)) < 1e-4;
    return frames.every((frame) => frame.every(({ p, q }) => [p.x, p.y, q.x, q.y].every(fits)));
  };
  const coarse = 10 * fine;
  if (coarse <= unit / 12 && isRoundedTo(coarse) && isUneven(frames, coarse)) return coarse;
  return [fine, fine / 10].find(isRoundedTo) ?? 0;
}

/** How far a coordinate at rest may stray between two frames, or 0. Noise zigzags all through a movie. */
function jitterOf(frames: Frames, unit: number): number {
  const trembling: number[][] = [];
  for (const track of tracksIn(frames)) {
    const zigzags = zigzagsOf(changesOf(track), unit * 1e-6, unit / 10);
    if (zigzags.length >= Math.max(fewestZigzags, frames.length / 20)) trembling.push(zigzags);
  }
  const sizes = Float64Array.from(trembling.flat()).sort();
  return sizes.length < 2 * fewestZigzags ? 0 : sizes[Math.floor(0.9 * sizes.length)];
}

/** A thing that truly shivers looks like noise, and must not blur the whole picture. In units. */
const mostJitter = 1 / 36;

/** A coordinate that keeps within its noise for so many frames is at rest. */
const shortestRest = 6;

/** Each rest of a coordinate is replaced by its mean, which has far less noise than any one frame. */
function steadiedTrack(track: readonly number[], band: number): number[] {
  const steadied = [...track];
  for (let start = 0; start < track.length;) {
    let [sum, length] = [track[start], 1];
    while (Math.abs(track[start + length] - sum / length) <= band) sum += track[start + length++];
    const isRest = length >= shortestRest;
    if (isRest) steadied.fill(sum / length, start, start + length);
    start += isRest ? length : 1;
  }
  return steadied;
}

function steadied(frames: Frames, band: number): Frames {
  const tracks = Array.from(tracksIn(frames), (track) => steadiedTrack(track, band));
  return frames.map((frame, time) =>
    frame.map(({ shape }, f) => {
      const at = (place: number): number => tracks[4 * f + place][time];
      return { shape, p: { x: at(0), y: at(1) }, q: { x: at(2), y: at(3) } };
    }),
  );
}

export interface Denoised {
  readonly frames: Frames;
  /** In units, as `stillness` is. */
  readonly tolerance: number;
  readonly stillness: number;
}

/**
 * Rounding parts two points by a grain or so. The multiples of the jitter are the least that keep a jointed figure whole:
 * any more, and things that pass near each other seem to touch.
 */
export function denoised(frames: Frames, unit: number): Denoised {
  const jitter = Math.min(mostJitter, jitterOf(frames, unit) / unit);
  const least = Math.max(defaultTolerance, (2 * grainOf(frames, unit)) / unit);
  return {
    frames: jitter > 0 ? steadied(frames, 0.9 * jitter * unit) : frames,
    tolerance: Math.max(least, 3 * jitter),
    stillness: Math.max(least / 4, 1.2 * jitter),
  };
}
