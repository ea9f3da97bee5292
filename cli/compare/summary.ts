// What the runs of each contender come to.
import { addTo } from "../../engine/multimap.ts";
import {
  type Figure,
  figureNames,
  hasVerdict,
  labelOf,
  type Outcome,
  type RunRecord,
  type Sweep,
} from "./record.ts";

export interface Spread {
  /** The number of runs that have the figure. */
  readonly n: number;
  readonly min: number;
  readonly q1: number;
  readonly median: number;
  readonly q3: number;
  readonly max: number;
  readonly mean: number;
  /** Of a sample, so absent for one run. */
  readonly sd?: number;
}

export interface Standing {
  readonly label: string;
  readonly records: readonly RunRecord[];
  readonly outcomes: Partial<Record<Outcome, number>>;
  readonly figures: Partial<Record<Figure, Spread>>;
}

export interface Comparison {
  readonly sweep: Sweep;
  readonly records: readonly RunRecord[];
  readonly standings: readonly Standing[];
}

/** Quartiles lie between neighbours, as in R and NumPy. Undefined for no values. */
export function spreadOf(values: readonly number[]): Spread | undefined {
  const n = values.length;
  if (n === 0) return undefined;
  const sorted = values.toSorted((a, b) => a - b);
  const [min, q1, median, q3, max] = [0, 0.25, 0.5, 0.75, 1].map((share) => {
    const place = share * (n - 1);
    const below = sorted[Math.floor(place)];
    return below + (place % 1) * (sorted[Math.ceil(place)] - below);
  });
  const mean = min + sorted.reduce((sum, value) => sum + (value - min), 0) / n;
  const squares = sorted.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { n, min, q1, median, q3, max, mean, sd: n > 1 ? Math.sqrt(squares / (n - 1)) : undefined };
}

/** What a run had cost when it was stopped says nothing of what it needs. These figures hold all the same. */
export const despiteStops: readonly Figure[] = ["correct", "first"];

export function valuesOf(records: readonly RunRecord[], figure: Figure): number[] {
  return records.flatMap((record) =>
    despiteStops.includes(figure) || hasVerdict(record) ? (record[figure] ?? []) : [],
  );
}

export function comparisonOf(sweep: Sweep, records: readonly RunRecord[]): Comparison {
  const byLabel = new Map<string, RunRecord[]>();
  for (const record of records) addTo(byLabel, labelOf(record), record);
  const standings = Array.from(byLabel, ([label, records]): Standing => {
    const outcomes: Standing["outcomes"] = {};
    for (const { outcome } of records) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    const figures = Object.fromEntries(figureNames.map((name) => [name, spreadOf(valuesOf(records, name))]));
    return { label, records, outcomes, figures };
  });
  return { sweep, records, standings };
}
