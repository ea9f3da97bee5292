/** The frames from `start` to `end`, both included. */
export interface Interval {
  readonly start: number;
  readonly end: number;
}

export const durationOf = ({ start, end }: Interval): number => end - start + 1;

/** A set of frames, as its longest intervals in order. */
export class Times {
  readonly intervals: readonly Interval[];

  private constructor(intervals: readonly Interval[]) {
    this.intervals = intervals;
  }

  /** The frames of some intervals, in any order. */
  static of(intervals: readonly Interval[]): Times {
    const merged: Interval[] = [];
    for (const interval of intervals.toSorted((a, b) => a.start - b.start)) extend(merged, interval);
    return new Times(merged);
  }

  static anyOf(sets: readonly Times[]): Times {
    return sets.length === 1 ? sets[0] : Times.of(sets.flatMap(({ intervals }) => intervals));
  }

  or(other: Times): Times {
    return Times.anyOf([this, other]);
  }

  and(other: Times): Times {
    return new Times(this.intervals.flatMap((interval) => other.within(interval)));
  }

  without(other: Times): Times {
    const edges = [{ start: 0, end: -Infinity }, ...other.intervals, { start: Infinity, end: 0 }];
    return this.and(new Times(gapsOf(edges)));
  }

  /** The intervals that lie between its own. */
  gaps(): Times {
    return new Times(gapsOf(this.intervals));
  }

  /** Its parts that lie in an interval. */
  within({ start, end }: Interval): Interval[] {
    const parts: Interval[] = [];
    for (let i = this.firstFrom(start); i < this.intervals.length && this.intervals[i].start <= end; i++)
      parts.push({
        start: Math.max(start, this.intervals[i].start),
        end: Math.min(end, this.intervals[i].end),
      });
    return parts;
  }

  /** Its interval that has a frame, if it holds then. */
  at(frame: number): Interval | undefined {
    const interval = this.intervals[this.firstFrom(frame)];
    return interval?.start <= frame ? interval : undefined;
  }

  has(frame: number): boolean {
    return this.at(frame) !== undefined;
  }

  throughout({ start, end }: Interval): boolean {
    return (this.at(start)?.end ?? -Infinity) >= end;
  }

  sometime(interval: Interval): boolean {
    return this.intervals[this.firstFrom(interval.start)]?.start <= interval.end;
  }

  /** The place of the first interval that is not over by a frame. */
  private firstFrom(frame: number): number {
    let [low, high] = [0, this.intervals.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.intervals[middle].end < frame) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function gapsOf(intervals: readonly Interval[]): Interval[] {
  return intervals.slice(1).map(({ start }, index) => ({ start: intervals[index].end + 1, end: start - 1 }));
}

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
