/** The frames from `start` to `end`, both included. */
export interface Interval {
  readonly start: number;
  readonly end: number;
}

export const durationOf = ({ start, end }: Interval): number => end - start + 1;

/** A set of frames, as its longest intervals in order. */
export type Times = readonly Interval[];

export const framesIn = (times: Times): number =>
  times.reduce((sum, interval) => sum + durationOf(interval), 0);

/** The frames that are in any of some intervals. */
export function union(...sets: readonly (readonly Interval[])[]): Times {
  const merged: Interval[] = [];
  for (const interval of sets.flat().toSorted((a, b) => a.start - b.start)) extend(merged, interval);
  return merged;
}

/** The place of the first interval that is not over by a frame. */
function firstFrom(times: Times, frame: number): number {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle].end < frame) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The parts of some times that lie in an interval. */
export function within(times: Times, { start, end }: Interval): Times {
  const parts: Interval[] = [];
  for (let i = firstFrom(times, start); i < times.length && times[i].start <= end; i++)
    parts.push({ start: Math.max(start, times[i].start), end: Math.min(end, times[i].end) });
  return parts;
}

export const both = (a: Times, b: Times): Times => a.flatMap((interval) => within(b, interval));

/** The intervals that lie between those of some times. */
export const gaps = (times: Times): Times =>
  times.slice(1).map(({ start }, index) => ({ start: times[index].end + 1, end: start - 1 }));

export const without = (a: Times, b: Times): Times =>
  both(a, gaps([{ start: -Infinity, end: -Infinity }, ...b, { start: Infinity, end: Infinity }]));

/** The interval that has a frame, if one does. */
export function around(times: Times, frame: number): Interval | undefined {
  const interval = times[firstFrom(times, frame)];
  return interval?.start <= frame ? interval : undefined;
}

export const holdsAt = (times: Times, frame: number): boolean => around(times, frame) !== undefined;

export const throughout = (times: Times, { start, end }: Interval): boolean =>
  (around(times, start)?.end ?? -Infinity) >= end;

export const sometime = (times: Times, { start, end }: Interval): boolean =>
  times[firstFrom(times, start)]?.start <= end;

/** Adds an interval that starts no earlier than the last of some, and joins the two if they meet. */
export function extend(intervals: Interval[], { start, end }: Interval): void {
  const last = intervals.at(-1);
  if (last === undefined || start > last.end + 1) intervals.push({ start, end });
  else if (end > last.end) intervals[intervals.length - 1] = { start: last.start, end };
}

/** For each of a movie's frames in turn, those of some intervals that have it. */
export function* inForce<T extends Interval>(intervals: readonly T[], frames: number): Generator<T[]> {
  const waiting = intervals.toSorted((a, b) => a.start - b.start);
  let current: T[] = [];
  for (let frame = 0, next = 0; frame < frames; frame++) {
    current = current.filter(({ end }) => end >= frame);
    while (waiting[next]?.start === frame) current.push(waiting[next++]);
    yield current;
  }
}
