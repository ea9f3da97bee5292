// A comparison in words and cells, for the terminal and the page.
import { addTo } from "../../engine/multimap.ts";
import { counted, numeral, printable } from "../printable.ts";
import { table } from "../table.ts";
import {
  type Figure,
  figureNames,
  figures,
  labelOf,
  type Outcome,
  outcomes,
  type RunRecord,
} from "./record.ts";
import { type Comparison, despiteStops, type Spread, type Standing } from "./summary.ts";

export const absent = "–";
/** A terminal's table has no more contenders than this, and its list no more kinds of stop. */
const mostColumns = 4;
const mostStops = 12;

/** A count is abbreviated if the `least` that it stands beside is large. */
function figureText(figure: Figure, value: number, least: number): string {
  // Rounding must not make a learner perfect.
  if (figure === "correct") return `${value < 1 ? Math.min(99.9, Number((100 * value).toFixed(1))) : 100}%`;
  if (figure === "seconds" || figure === "megabytes")
    return value.toLocaleString(
      "en",
      value < 100 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 },
    );
  return value.toLocaleString(
    "en",
    least < 1e5
      ? { maximumFractionDigits: value < 1000 ? 1 : 0 }
      : { notation: "compact", maximumSignificantDigits: 3 },
  );
}

/** The median, and the range unless it shows as one value. */
export function spreadTexts(figure: Figure, { min, median, max }: Spread): [median: string, range?: string] {
  const [low, middle, high] = [min, median, max].map((value) => figureText(figure, value, min));
  return low === high ? [middle] : [middle, `(${low.replace("%", "")}–${high})`];
}

export const figureCell = ({ figures }: Standing, name: Figure): string =>
  figures[name] ? spreadTexts(name, figures[name]).join(" ") : absent;

export function headline({ sweep, records }: Comparison): string {
  const distinct = (field: "order" | "seed"): number =>
    new Set(records.flatMap((record) => record[field] ?? [])).size;
  const runs = `${records.length < sweep.runs ? `${numeral(records.length)} of ` : ""}${counted(sweep.runs, "run")}`;
  const given = sweep.prior === undefined ? "" : `, given ${sweep.prior}`;
  const seeds = distinct("seed") === 0 ? "" : ` and ${counted(distinct("seed"), "seed")}`;
  return (
    `${runs} on the ${counted(sweep.lines, "utterance")} of ${sweep.corpus}, under ${sweep.theory}${given}, ` +
    `with ${counted(distinct("order"), "order")}${seeds}.`
  );
}

export const outcomesIn = (standings: readonly Standing[]): Outcome[] =>
  (Object.keys(outcomes) as Outcome[]).filter(
    (name) => name === "done" || standings.some((one) => one.outcomes[name]),
  );

export const figuresIn = (standings: readonly Standing[]): Figure[] =>
  figureNames.filter((name) => standings.some((one) => one.figures[name]));

export function legend(comparison: Comparison): string {
  const { standings } = comparison;
  const names = figuresIn(standings).flatMap((name) => (despiteStops.includes(name) ? figures[name] : []));
  const except = names.length === 0 ? "" : `; those of ${names.join(" and of ")} also count the others`;
  return `Medians and ranges are of the runs that finished${except}. ${absent} marks a figure that no such run has.${caveat(comparison)}`;
}

/** Backjumping is not the only thing that sets it apart from the other strategies. */
function caveat({ records }: Comparison): string {
  const strategies = new Set(records.flatMap(({ strategy }) => strategy ?? []));
  return strategies.has("backjumping") && strategies.size > 1
    ? " Under backjumping, blind also has hints, tables and nogoods."
    : "";
}

/** Each way in which runs were stopped, with the first run that shows it. Errors come first. */
export function stopsOf({ records }: Comparison): string[] {
  const groups = new Map<string, RunRecord[]>();
  for (const record of records)
    if (record.message !== undefined)
      addTo(groups, JSON.stringify([labelOf(record), record.message]), record);
  return [...groups.values()]
    .sort(([a], [b]) => Number(b.outcome === "error") - Number(a.outcome === "error"))
    .map(([first, ...others]) => {
      const which = `order ${first.order}${first.seed === undefined ? "" : `, seed ${first.seed}`}`;
      const more = others.length === 0 ? "" : `, and ${numeral(others.length)} more`;
      return `${labelOf(first)} (${which}${more}): ${first.message}`;
    })
    .map((line, index, all) => (index < mostStops ? line : `… and ${numeral(all.length - mostStops)} more`))
    .slice(0, mostStops + 1);
}

function tableText(standings: readonly Standing[], all: readonly Standing[]): string {
  const row = (title: string, cell: (standing: Standing) => string): string[] => [
    title,
    ...standings.map(cell),
  ];
  return table([
    row("", ({ label }) => label),
    row("runs", ({ records }) => numeral(records.length)),
    ...outcomesIn(all).map((name) => row(`  ${outcomes[name]}`, (one) => numeral(one.outcomes[name] ?? 0))),
    ...figuresIn(all).map((name) => row(figures[name], (standing) => figureCell(standing, name))),
  ]);
}

export function comparisonText(comparison: Comparison): string {
  const { standings } = comparison;
  const parts = [printable(headline(comparison))];
  const width = Math.ceil(standings.length / Math.ceil(standings.length / mostColumns));
  for (let start = 0; start < standings.length; start += width)
    parts.push(tableText(standings.slice(start, start + width), standings));
  if (standings.length > 0) parts.push(legend(comparison));
  const stops = stopsOf(comparison);
  if (stops.length > 0) parts.push(`Runs that did not finish:\n${table(stops.map((line) => [line]))}`);
  return `${parts.join("\n\n")}\n`;
}
