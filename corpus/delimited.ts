import { CsvError, type Info, parse } from "csv-parse/sync";
import { InputError } from "../engine/errors.ts";
import { commentStart, lineBreak, type Row, utteranceHeading } from "./row.ts";

export interface Cells {
  readonly line: number;
  readonly cells: readonly string[];
}

const meaningHeading = /^(meaning|candidate)/i;
/** Columns that hold no candidate. The gold meaning must never reach a learner. */
export const otherHeading =
  /^(gold.*|true.*|correct.*|count|freq|frequency|id|line|speaker|notes?|comments?|source|gloss|translation|date|time)$/i;
const goldHeading = /^(gold|(gold|true|correct)[ _-]?meaning)$/i;
/** How many lines are looked at to find the separator and the header. */
const sample = 50;

/** The rows of CSV or TSV, but for blank ones and comments. `body` is the text after any "sep=". */
export function tableIn(text: string): { body: string; separator: string; records: Cells[] } {
  const declared = /^"?sep=([,;\t])"?[^\r\n]*/i.exec(text);
  const body = text.slice(declared?.[0].length ?? 0);
  const separator = declared?.[1] ?? separatorOf(body);
  return { body, separator, records: recordsOf(body, separator) };
}

/** Reads CSV or TSV: the utterance, then a candidate meaning in each further column. */
export function* readDelimited(text: string): Generator<Row> {
  const { body, separator, records } = tableIn(text);
  const headerAt = records.findIndex(isHeader);
  const above = records.slice(0, Math.max(0, headerAt));
  const areTitles = headerAt >= 0 && !above.some(hasMeaning);
  if (!areTitles) refuseUnknownHeader(records);
  const lines = separator === "," ? body.split(lineBreak) : [];
  let header: readonly string[] = [];
  for (const [index, record] of records.entries()) {
    if (isHeader(record, index, records)) header = record.cells;
    else if (!areTitles || index > headerAt)
      yield checked(rowOf(record, header, separator), lines[record.line - 1]);
  }
}

function hasMeaning({ cells }: Cells): boolean {
  return cells.slice(1).some(looksLikeMeaning);
}

function looksLikeMeaning(cell: string): boolean {
  return /^[^\s(]+\s*\(/.test(cell);
}

/** A row that names an utterance column, and either names a meaning column or has only titles above it. */
function isHeader({ cells }: Cells, index: number, records: readonly Cells[]): boolean {
  const namesMeaning = index === 0 && /^meanings?[ _]?1?$/i.test(cells[1] ?? "");
  if (!namesMeaning && !cells.some((cell) => utteranceHeading.test(cell))) return false;
  if (cells.some((cell) => looksLikeMeaning(cell) && !meaningHeading.test(cell))) return false;
  const isTitle = ({ cells }: Cells): boolean => cells.filter(Boolean).length === 1;
  return (
    cells.some((cell) => meaningHeading.test(cell)) ||
    (index < sample && records.slice(0, index).every(isTitle))
  );
}

/** The separator that most lines have outside quotes and parentheses. A comma loses a tie, as utterances have them too. */
function separatorOf(text: string): string {
  const lines = text.split(/[\r\n]+/, sample).map(outsideBrackets);
  const score = (separator: string): number => lines.filter((line) => line.includes(separator)).length;
  return ["\t", ";", ","].reduce((best, separator) => (score(separator) > score(best) ? separator : best));
}

function outsideBrackets(line: string): string {
  let depth = 0;
  return line
    .trimEnd()
    .replace(/"[^"]*"/g, "")
    .replace(/[(),]/g, (mark) => {
      if (mark !== ",") depth = Math.max(0, depth + (mark === "(" ? 1 : -1));
      return depth === 0 ? mark : "";
    });
}

function isComment(cells: readonly string[]): boolean {
  return commentStart.test(cells[0]) || (cells[0].startsWith("#") && !cells.some(looksLikeMeaning));
}

function recordsOf(text: string, delimiter: string): Cells[] {
  const records: Cells[] = [];
  let line = 1;
  const take = (fields: string[], { lines }: Info): null => {
    // The parser keeps the quotes of a field that has spaces after them.
    const cells = fields.map((field) => field.replace(/^"([^"]*)"\s+$/, "$1").trim());
    if (
      cells.some(
        (cell) =>
          lineBreak.test(cell) && (cell.includes(delimiter) || cell.includes('"')) && !looksLikeMeaning(cell),
      )
    )
      throw new InputError("a double quote on this line is not closed", line);
    if (cells.some((cell) => cell !== "") && !isComment(cells)) records.push({ line, cells });
    line = lines + 1;
    return null;
  };
  try {
    parse(text.replace(/\r\n?/g, "\n"), {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: take,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(
      error.code === "CSV_QUOTE_NOT_CLOSED" ? "a double quote on this line is not closed" : error.message,
      line,
    );
  }
  return records;
}

/** A first row that is unlike the others could be an observation or a heading, and a guess would be silent. */
function refuseUnknownHeader(records: readonly Cells[]): void {
  const [first, ...others] = records.slice(0, sample);
  if (others.length === 0 || hasMeaning(first) || !others.every(hasMeaning)) return;
  const [utterance, meaning] = first.cells;
  if (/\s/.test(utterance) && /^\S+$/.test(meaning ?? "")) return;
  throw new InputError(
    "this line has no meaning like those below it. If it is a title or a header, " +
      'remove it, or give the table a header that names its first column "utterance"',
    first.line,
  );
}

function rowOf({ line, cells }: Cells, header: readonly string[], separator: string): Row {
  const whole = separator === "," ? rejoined(cells) : cells;
  const column = Math.max(
    0,
    header.findIndex((heading) => utteranceHeading.test(heading)),
  );
  const isCandidate = (index: number): boolean =>
    meaningHeading.test(header[index] ?? "") || (index > column && !otherHeading.test(header[index] ?? ""));
  return {
    line,
    sentences: [whole[column] ?? ""],
    meanings: whole.filter((cell, index) => cell !== "" && isCandidate(index)),
    gold: whole.filter((cell, index) => cell !== "" && goldHeading.test(header[index] ?? "")),
  };
}

/** Refuses a row whose columns have evidently slipped. `source` is its text, if commas separate them. */
function checked(row: Row, source: string | undefined): Row {
  const {
    line,
    sentences: [utterance],
    meanings,
  } = row;
  if (/^[^\s(]+\(.*\)$/.test(utterance))
    throw new InputError(
      'a meaning stands in place of the utterance: put that first, or head its column "utterance"',
      line,
    );
  if (
    /^[^",]*, [^",(]+,/.test(source ?? "") &&
    !meanings[0]?.includes("(") &&
    meanings.some(looksLikeMeaning)
  )
    throw new InputError("the utterance may have a comma in it: show where it ends with double quotes", line);
  return row;
}

/** Mends meanings that were cut at their own commas, for want of quotes. */
export function rejoined(cells: readonly string[]): string[] {
  const whole: string[] = [];
  let depth = 0;
  for (const cell of cells) {
    const continues = depth > 0;
    whole.push(continues ? `${whole.pop()}, ${cell}` : cell);
    if (continues || looksLikeMeaning(cell))
      for (const [mark] of cell.matchAll(/'(?:\\.|[^'\\])*'|[()]/g))
        depth += mark === "(" ? 1 : mark === ")" ? -1 : 0;
    depth = Math.max(0, depth);
  }
  return whole;
}
