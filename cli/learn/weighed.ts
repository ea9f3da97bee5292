// What `learn` says of the weighted learner's result.
import { show } from "../../engine/show.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";
import type { Weighted } from "../../learners/weighted/weighted.ts";
import { counted, numeral, printable } from "../printable.ts";
import type { Report } from "./report.ts";

const [mostSenses, mostLines] = [4, 20];

/** An unknown's senses, heaviest first, with their shares if there are several. */
export function sensesCell({ possible, uses }: Weighted, unknown: Unknown): string {
  const [values = [], counts = []] = [possible.get(unknown), uses.get(unknown)];
  if (values.length <= 1) return values.length === 0 ? "?" : show(values[0]);
  const total = counts.reduce((sum, count) => sum + count);
  const shown = values
    .slice(0, mostSenses)
    .map((value, index) => `${show(value)} ${Math.round((100 * counts[index]) / total)}%`);
  return [
    ...shown,
    ...(values.length > mostSenses ? [`… ${numeral(values.length - mostSenses)} more`] : []),
  ].join(" | ");
}

function listed({ corpus }: Report, indexes: readonly number[], heading: string): string {
  const lines = indexes.slice(0, mostLines).map((index) => corpus[index]);
  return [
    `${heading}\n`,
    ...lines.map(({ file, line, utterance }) => printable(`  ${file}:${line}: ${utterance}`)),
    ...(indexes.length > mostLines
      ? [`  and ${numeral(indexes.length - mostLines)} more, which --json lists`]
      : []),
  ].join("\n");
}

export function noiseCount({ noise }: Weighted): string {
  return noise.length === 0
    ? "No line was judged to be noise."
    : `It judged ${counted(noise.length, "line")} to be noise.`;
}

/** The lines that the model does not account for, in groups. */
export function leftOut({ noise, skipped }: Weighted): { heading: string; indexes: readonly number[] }[] {
  return [
    { heading: "No candidate seems to be the meaning of these:", indexes: noise },
    { heading: "These took too long to weigh, so nothing was learned from them:", indexes: skipped },
  ].filter(({ indexes }) => indexes.length > 0);
}

export function leftOutText(report: Report, learned: Weighted): string {
  return leftOut(learned)
    .map(({ heading, indexes }) => listed(report, indexes, heading))
    .join("\n\n");
}
