import type { Timeline } from "../learn/timeline.ts";
import type { Markup } from "./page.ts";
import { type Axis, lineChart } from "./plot.ts";
import { raised, type Tally } from "./run-data.ts";

/** A count may be too large for a number, but its logarithm is not. */
function log10(count: bigint): number {
  const digits = String(count);
  return digits.length + Math.log10(Number(`0.${digits.slice(0, 17)}`));
}

const powerOfTen = (exponent: number): string =>
  exponent < 2 ? String(10 ** exponent) : raised(`10^${exponent}`);

function measureOf(
  kind: Timeline["kind"],
  [first]: readonly Tally[],
): { y: Axis; of: (tally: Tally) => number } {
  if (kind === "revising") return { y: { label: "Culprits so far" }, of: ({ retractions }) => retractions };
  if (first.count === undefined) return { y: { label: "Unknowns settled" }, of: ({ settled }) => settled };
  return { y: { label: "Models left", format: powerOfTen }, of: ({ count }) => log10(count!) };
}

/** The course of a run, step by step. `flags` are the numbers of the steps whose lines conflict. */
export function runChart(
  kind: Timeline["kind"],
  tallies: readonly Tally[],
  flags: readonly number[],
): Markup | undefined {
  if (kind === "result" || tallies.length < 2) return undefined;
  const { y, of } = measureOf(kind, tallies);
  const points = tallies.flatMap((tally, index) => (tally.end ? [] : [{ x: index + 1, y: of(tally) }]));
  const top = points.reduce((most, { y }) => Math.max(most, Math.ceil(y)), 1);
  return lineChart({
    title: `${y.label}, by step`,
    x: { label: "step", whole: true, domain: [1, tallies.length] },
    y: { ...y, whole: true, domain: [0, top] },
    series: [{ points }],
    stepped: kind === "revising",
    flags,
    caption: flags.length > 0 && "Dashes mark the lines that conflict.",
    width: 330,
    height: 170,
  });
}
