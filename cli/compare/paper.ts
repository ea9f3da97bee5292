// The summary of a comparison as a table for a paper.
import { extname } from "node:path";
import { escaped } from "../latex.ts";
import { numeral, printable } from "../printable.ts";
import { CommandError } from "../status.ts";
import { figures } from "./record.ts";
import type { Comparison } from "./summary.ts";
import { figureCell, figuresIn, headline, legend } from "./text.ts";

type Rows = readonly (readonly string[])[];

function latexTable([head, ...body]: Rows, caption: string): string[] {
  // A heading's words, and a median and its range, are stacked so that the table fits a page.
  const stacked = (cell: string, isHead: boolean): string => {
    const parts = cell.split(isHead ? /(?<=\S{3}) / : / (?=\()/).map((part) => `{${escaped(part)}}`);
    return parts.length === 1 ? parts[0] : `\\begin{tabular}{@{}r@{}}${parts.join("\\\\")}\\end{tabular}`;
  };
  const line = (row: readonly string[]): string =>
    `    ${row.map((cell, column) => (column === 0 ? `{${escaped(cell)}}` : stacked(cell, row === head))).join(" & ")} \\\\`;
  return [
    "\\begin{table}",
    "  \\centering\\scriptsize\\setlength{\\tabcolsep}{3pt}",
    `  \\makebox[\\linewidth]{\\begin{tabular}{l${"r".repeat(head.length - 1)}}`,
    ...["    \\hline", line(head), "    \\hline", ...body.map(line), "    \\hline"],
    "  \\end{tabular}}",
    `  \\caption{${escaped(caption)}}`,
    "\\end{table}",
  ];
}

function markdownTable([head, ...body]: Rows, caption: string): string[] {
  const plain = (text: string): string => printable(text).replace(/[\\`*_[\]<>|~&$]/g, "\\$&");
  const line = (row: readonly string[]): string => `| ${row.map(plain).join(" | ")} |`;
  return [line(head), `| --- |${" ---: |".repeat(head.length - 1)}`, ...body.map(line), "", plain(caption)];
}

const formats: Record<string, typeof latexTable> = { ".tex": latexTable, ".md": markdownTable };

/** What writes the table in the format that a file's name asks for: a row for each contender. */
export function tableWriterFor(path: string): (comparison: Comparison) => string {
  const format = formats[extname(path).toLowerCase()];
  if (format === undefined)
    throw new CommandError(
      `${path}: name the table .tex for LaTeX or .md for Markdown; --csv writes the runs`,
    );
  return (comparison) => {
    const shown = figuresIn(comparison.standings);
    const rows = comparison.standings.map((standing) => [
      standing.label,
      `${numeral(standing.outcomes.done ?? 0)} of ${numeral(standing.records.length)}`,
      ...shown.map((name) => figureCell(standing, name)),
    ]);
    const head = ["learner", "runs done", ...shown.map((name) => figures[name])];
    return `${format([head, ...rows], `${headline(comparison)} ${legend(comparison)}`).join("\n")}\n`;
  };
}
