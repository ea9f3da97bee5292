import type { Cell, Comparison } from "./compare.ts";
import { type Group, type Mode, modes, type Result, type Row, systems } from "./row.ts";

const columns: readonly (readonly [title: string, width: number])[] = [
  ["Row", 36],
  ["Answer", 32],
  ...systems.map((system) => [system, 16] as const),
  ["Against", 18],
  ...modes.map((mode) => [`${mode} ×`, 10] as const),
];

const line = (texts: readonly string[]): string =>
  `| ${columns.map(([, width], index) => texts[index].padEnd(width)).join(" | ")} |`;

const resultIn = (cell: Cell | undefined): Result | undefined =>
  typeof cell === "object" ? cell : undefined;

function cellText(cell: Cell | undefined): string {
  if (typeof cell !== "object") return cell ?? "–";
  const { seconds, megabytes } = cell;
  const time = seconds < 1 ? `${Number((seconds * 1000).toPrecision(3))} ms` : `${seconds.toFixed(2)} s`;
  return megabytes === undefined ? time : `${time}, ${Math.round(megabytes)} MB`;
}

function answerText({ cells, failures }: Comparison): string {
  if (failures.length > 0) return "FAILED";
  const result = [...cells.values()].map(resultIn).find(Boolean);
  return [result?.answer, result?.remark].filter(Boolean).join(", ");
}

const ratioText = (ratio: number): string => (Number.isNaN(ratio) ? "" : `${Number(ratio.toPrecision(3))}×`);

const geometricMean = (ratios: readonly number[]): number =>
  Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);

/** A Markdown table that is written a line at a time, as its rows are measured. */
export class Table {
  readonly header = [
    line(columns.map(([title]) => title)),
    line(columns.map(([, width]) => "-".repeat(width))),
  ];
  private readonly measured = new Map<Row, Comparison>();

  add(row: Row, comparison: Comparison): string {
    this.measured.set(row, comparison);
    return line([
      row.name,
      answerText(comparison),
      ...systems.map((system) => cellText(comparison.cells.get(system))),
      (typeof row.against === "object" ? row.against.name : row.against) ?? "",
      ...modes.map((mode) => ratioText(this.ratio(row, mode))),
    ]);
  }

  /** The lines of a group's means, over the rows that were measured. A missing ratio leaves no mean. */
  means({ rows, means = [] }: Group): string[] {
    const measured = rows.filter((row) => this.measured.has(row));
    if (measured.length < 2) return [];
    return means.map(({ against, factor }) =>
      line([
        `geometric mean of ${measured.length}`,
        "",
        ...systems.map(() => ""),
        against,
        ...modes.map((mode) =>
          ratioText(geometricMean(measured.map((row) => this.ratio(row, mode))) / factor),
        ),
      ]),
    );
  }

  /** How many times as fast ambling is as what the row is set against; NaN if either was not measured. */
  private ratio(row: Row, mode: Mode): number {
    const { against } = row;
    if (against === undefined) return NaN;
    const theirs =
      typeof against === "object" ? this.cells(against)?.get(mode) : this.cells(row)?.get(against);
    return (resultIn(theirs)?.seconds ?? NaN) / (resultIn(this.cells(row)?.get(mode))?.seconds ?? NaN);
  }

  private cells(row: Row): Comparison["cells"] | undefined {
    return this.measured.get(row)?.cells;
  }
}
