// The lines of a comparison's charts.
import type { Point } from "../html/plot.ts";
import type { CurvePoint, RunRecord } from "./record.ts";
import { nextMark } from "./score.ts";
import { spreadOf } from "./summary.ts";

/** The number of utterances by which every curve has had its last change, and at least one pass. */
export function horizonOf(records: readonly RunRecord[]): number {
  return records.reduce((most, { curve, sweep }) => Math.max(most, sweep.lines, curve?.at(-1)?.[0] ?? 0), 2);
}

/** The median and quartiles of a column of the runs' curves. A run that has ended keeps its last value. */
export function medianCurve(records: readonly RunRecord[], column: 1 | 2, horizon: number): Point[] {
  const curves = records.flatMap(({ curve }): (readonly CurvePoint[])[] =>
    typeof curve?.[0]?.[column] === "number" ? [curve] : [],
  );
  const points: Point[] = [];
  for (let mark = 1; curves.length > 0 && points.at(-1)?.x !== horizon; mark = nextMark(mark)) {
    const x = Math.min(mark, horizon);
    const { q1, median, q3 } = spreadOf(
      curves.map((curve) => (curve.findLast(([heard]) => heard <= x) ?? curve[0])[column]!),
    )!;
    points.push({ x, y: median, low: q1, high: q3 });
  }
  return points;
}

/** The share of all the runs that had converged. Empty for a learner that does not take utterances in order. */
export function convergedCurve(records: readonly RunRecord[], horizon: number): Point[] {
  if (records.every(({ curve }) => curve === undefined)) return [];
  const ends = records.flatMap(({ utterances }) => utterances ?? []).sort((a, b) => a - b);
  const shares = new Map([[1, 0]]);
  ends.forEach((end, index) => shares.set(Math.max(1, end), (index + 1) / records.length));
  shares.set(horizon, ends.length / records.length);
  return Array.from(shares, ([x, y]) => ({ x, y }));
}
