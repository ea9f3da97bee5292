// A comparison for other programs.
import { figureNames, type RunRecord } from "./record.ts";
import type { Comparison } from "./summary.ts";

const columns = [
  "learner",
  "strategy",
  "seed",
  "order",
  "outcome",
  "models",
  ...figureNames.filter((name) => name !== "first"),
  "message",
  "first",
] as const;

export function comparisonJson({ sweep, records, standings }: Comparison): string {
  const { corpus, lines, theory, prior, runs } = sweep;
  const learners = standings.map(({ records, outcomes, figures }) => {
    const [{ learner, strategy }] = records;
    return { learner, strategy, runs: records.length, outcomes, ...figures };
  });
  const fieldsOf = (record: RunRecord): object =>
    Object.fromEntries(columns.map((name) => [name, record[name]]));
  const complete = records.length >= runs;
  return `${JSON.stringify({ corpus, lines, theory, prior, planned: runs, complete, learners, runs: records.map(fieldsOf) })}\n`;
}

/** A spreadsheet would run text that starts like a formula, unless an apostrophe comes first. */
function cellOf(value: string | number | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = /^(\s*[=+\-@]|[\t\r\n])/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function comparisonCsv({ records }: Comparison): string {
  const rows = records.map((record) => columns.map((name) => cellOf(record[name])));
  return [columns, ...rows].map((row) => `${row.join(",")}\n`).join("");
}
