import { printable } from "./printable.ts";
import { widthOf } from "./width.ts";

/** Lines up rows of cells in columns, by the width that a terminal gives them. */
export function table(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  const line = (row: readonly string[]): string =>
    row
      .map((cell, column) =>
        column === row.length - 1 ? cell : cell + " ".repeat(widths[column] - widthOf(cell)),
      )
      .join("  ");
  return cells.map((row) => `  ${line(row).trimEnd()}`).join("\n");
}
