// Each published result beside ours.
import { counted } from "../printable.ts";
import { table } from "../table.ts";
import type { Comparison } from "./experiment.ts";

export interface Row {
  readonly experiment: string;
  readonly result: string;
  readonly unit: string;
  readonly published: number;
  readonly ours: number;
  readonly matches: boolean;
  /** Facts that were published and not found, and the reverse. */
  readonly missing: readonly string[];
  readonly extra: readonly string[];
  readonly remark: string | undefined;
  readonly milliseconds: number;
}

export function rowsOf(experiment: string, comparisons: Iterable<Comparison>): Row[] {
  let start = performance.now();
  return Array.from(comparisons, ({ result, unit, remark, ...facts }) => {
    const [published, ours] = [new Set(facts.published), new Set(facts.ours)];
    const missing = [...published].filter((fact) => !ours.has(fact));
    const extra = [...ours].filter((fact) => !published.has(fact));
    const milliseconds = Math.round(performance.now() - start);
    start = performance.now();
    return {
      experiment,
      result,
      unit,
      published: published.size,
      ours: ours.size,
      matches: missing.length + extra.length === 0,
      missing,
      extra,
      remark,
      milliseconds,
    };
  });
}

export const headings = ["experiment", "result", "published", "ours", "same", "time"];

export function cellsOf({ experiment, result, unit, published, ours, matches, milliseconds }: Row): string[] {
  return [
    experiment,
    result,
    counted(published, unit),
    String(ours),
    matches ? "yes" : "NO",
    `${milliseconds} ms`,
  ];
}

export function notesOn({ result, missing, extra, remark }: Row): string[] {
  return [
    ...(remark === undefined ? [] : [`${result}: ${remark}`]),
    ...missing.map((fact) => `${result}: published, not found: ${fact}`),
    ...extra.map((fact) => `${result}: found, not published: ${fact}`),
  ];
}

export function verdictOn(rows: readonly Row[]): string {
  return `${rows.filter(({ matches }) => matches).length} of ${counted(rows.length, "result")} reproduced.`;
}

export function resultsText(rows: readonly Row[]): string {
  return [table([headings, ...rows.map(cellsOf)]), "", ...rows.flatMap(notesOn), verdictOn(rows), ""].join(
    "\n",
  );
}
