// The cells of CSV and TSV, whatever they hold.
import { CsvError, type Info, parse } from "csv-parse/sync";
import { InputError } from "../engine/errors.ts";
import { atMost, linesOf } from "../grammars/lines.ts";
import { commentStart, sheetError } from "./row.ts";

export interface Cells {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table {
  /** As they were written. */
  readonly lines: readonly string[];
  readonly separator: string;
  /** Without blank rows and comments. */
  readonly records: readonly Cells[];
}

/** How many rows are looked at to find the separator and the header. */
export const sample = 50;

/** Excel's way to name the separator, on the first line. */
const declaration = /^\uFEFF?"?sep=([^"\w\r\n])/i;

const notClosed = "a double quote on this line is not closed";

export const looksLikeMeaning = (cell: string): boolean => /^[^\s(]+\s*\(/.test(cell);

export function tableIn(text: string, mostRows: number = Infinity): Table {
  const [, declared] = declaration.exec(text) ?? [];
  const lines = Array.from(linesOf(text.replace(/^\uFEFF/, "")), ({ raw }) => raw);
  if (declared) lines[0] = "";
  const separator = declared ?? separatorOf(lines);
  return {
    lines,
    separator,
    records: recordsOf(straightened(lines.join("\n"), separator), separator, mostRows),
  };
}

/** The separator that most lines have outside quotes and parentheses. A comma loses a tie, as utterances have them too. */
function separatorOf(all: readonly string[]): string {
  const lines = all
    .filter((line) => line !== "" && !commentStart.test(line))
    .slice(0, sample)
    .map(outsideBrackets);
  const score = (separator: string): number => lines.filter((line) => line.includes(separator)).length;
  return ["\t", ";", ","].reduce((best, separator) => (score(separator) > score(best) ? separator : best));
}

function outsideBrackets(line: string): string {
  let depth = 0;
  return line
    .trimEnd()
    .replace(/"[^"]*"|“[^“”]*”/g, "")
    .replace(/[(),]/g, (mark) => {
      if (mark !== ",") depth = Math.max(0, depth + (mark === "(" ? 1 : -1));
      return depth === 0 ? mark : "";
    });
}

/** A word processor curls the quotes around a cell. Those inside straight ones are a part of its text. */
function straightened(text: string, separator: string): string {
  if (!text.includes("“")) return text;
  const curled = new RegExp(
    `"[^"\\n]*"|(?<=(?:^|[\\${separator}]) ?)“([^"“”\\n]*)”(?= *(?:[\\${separator}]|$))`,
    "gm",
  );
  return text.replace(curled, (whole, inside?: string) => (inside === undefined ? whole : `"${inside}"`));
}

/** With no space after its #, a row is still a comment if it has no meanings, or is a header. */
function isComment([first, ...others]: readonly string[]): boolean {
  if (!first.startsWith("#") || sheetError.test(first)) return false;
  const isData = (cell: string): boolean =>
    looksLikeMeaning(cell) || /^(?!meaning|candidate)\S+$/i.test(cell);
  return (
    commentStart.test(first) || /^#(utterance|sentence|text|word)s?$/i.test(first) || !others.some(isData)
  );
}

function recordsOf(text: string, delimiter: string, mostRows: number): Cells[] {
  const records: Cells[] = [];
  let [end, blanks] = [0, 0];
  // The parser tells where a row ends, and how many blank lines it has skipped in all.
  const startOf = (skipped: number): number => end + 1 + skipped - blanks;
  const swallowsRows = (cell: string): boolean =>
    cell.includes("\n") && (cell.includes(delimiter) || cell.includes('"')) && !looksLikeMeaning(cell);
  const take = (fields: string[], { lines, empty_lines: skipped }: Info): null => {
    const line = startOf(skipped);
    // The parser keeps the quotes of a field that has spaces after them.
    const cells = fields.map((field) => field.replace(/^"([^"]*)"\s+$/, "$1").trim());
    if (cells.some(swallowsRows)) throw new InputError(notClosed, line);
    if (cells.some((cell) => cell !== "") && !isComment(cells)) records.push({ line, cells });
    atMost(mostRows, records.length, "the table", "rows", line);
    [end, blanks] = [lines, skipped];
    return null;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      skip_empty_lines: true,
      on_record: take,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(
      error.code === "CSV_QUOTE_NOT_CLOSED" ? notClosed : error.message,
      startOf(Number(error.empty_lines)),
    );
  }
  return records;
}
