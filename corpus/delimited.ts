// A corpus in CSV or TSV: which rows are headers, and which columns are candidates.
import { InputError } from "../engine/errors.ts";
import { quotedName } from "../grammars/meanings/read.ts";
import { refuseSheetErrors, type Row, sheetError, utteranceHeading } from "./row.ts";
import { type Cells, looksLikeMeaning, sample, tableIn } from "./table.ts";

const meaningHeading = /^(meaning|candidate|alternative|distractor)/i;
/** Columns that hold no candidate. The gold meaning must never reach a learner. */
export const otherHeading =
  /^(gold.*|true.*|correct.*|count|freq|frequency|id|line|speaker|notes?|comments?|remarks?|source|gloss|translation|date|time)$/i;
const brackets = new RegExp(`${quotedName}|[()]`, "g");
const goldHeading = /^(gold|(gold|true|correct)[ _-]?meaning)$/i;

/** Reads CSV or TSV: the utterance, then a candidate meaning in each further column. */
export function* readDelimited(text: string): Generator<Row> {
  const { lines, separator, records: cut } = tableIn(text);
  const records = separator === "," ? cut.map(({ line, cells }) => ({ line, cells: rejoined(cells) })) : cut;
  const headerAt = records.findIndex(isHeader);
  const above = records.slice(0, Math.max(0, headerAt));
  const areTitles = headerAt >= 0 && !above.some(hasMeaning);
  refuseOneColumn(records.slice(0, sample));
  if (areTitles) refuseStrayColumn(records.slice(headerAt, headerAt + sample));
  else refuseUnknownHeader(records);
  let columns = columnsOf([]);
  for (const [index, record] of records.entries()) {
    if (isHeader(record, index, records)) columns = columnsOf(record.cells);
    else if (!areTitles || index > headerAt)
      yield checked(rowOf(record, columns), separator === "," ? lines[record.line - 1] : "");
  }
}

function hasMeaning({ cells }: Cells): boolean {
  return cells.slice(1).some(looksLikeMeaning);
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

/** Columns that are lined up with spaces or bars would pass for sentences with no meanings. */
function refuseOneColumn(records: readonly Cells[]): void {
  const joined = records.filter(
    ({ cells }) => /[^\s(]\(/.test(cells[0]) && /\)[\]}"| ]*$/.test(cells[0].slice(-9)),
  );
  if (joined.length > records.length / 2 && records.every(({ cells }) => !cells.slice(1).some(Boolean)))
    throw new InputError(
      "the utterance and its meanings are in one column: put a tab, a semicolon or a comma between them",
      joined[0].line,
    );
}

/** A column of ages or names, beside those that are headed as meanings, would pass for one of candidates. */
function refuseStrayColumn([{ line, cells: header }, ...rows]: readonly Cells[]): void {
  const kindOf = (cell: string): string =>
    looksLikeMeaning(cell) ? "term" : /^-?\d[\d.,:;/%-]*$/.test(cell) ? "number" : "name";
  const kindsIn = (index: number): string[] =>
    rows.flatMap(({ cells }) => (cells[index] ? kindOf(cells[index]) : []));
  const usual = new Set(
    header.flatMap((heading, index) => (meaningHeading.test(heading) ? kindsIn(index) : [])),
  );
  const { isCandidate } = columnsOf(header);
  const stray = header.find((heading, index) => {
    const kinds = heading !== "" && usual.size > 0 && isCandidate(index) ? kindsIn(index) : [];
    return kinds.length > 0 && kinds.every((kind) => kind !== "term" && !usual.has(kind));
  });
  if (stray !== undefined)
    throw new InputError(
      `the column "${stray}" is unlike the meanings: head it "meaning" to have it read, or "note" to have it skipped`,
      line,
    );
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

interface Columns {
  readonly utterance: number;
  isCandidate(index: number): boolean;
  isGold(index: number): boolean;
}

function columnsOf(header: readonly string[]): Columns {
  const utterance = Math.max(
    0,
    header.findIndex((heading) => utteranceHeading.test(heading)),
  );
  const isHeaded = (heading: RegExp, index: number): boolean => heading.test(header[index] ?? "");
  return {
    utterance,
    isCandidate: (index) =>
      isHeaded(meaningHeading, index) || (index > utterance && !isHeaded(otherHeading, index)),
    isGold: (index) => isHeaded(goldHeading, index),
  };
}

function rowOf({ line, cells }: Cells, { utterance, isCandidate, isGold }: Columns): Row {
  const sentences = [cells[utterance] ?? ""];
  const meanings = cells.filter((cell, index) => cell !== "" && isCandidate(index));
  const gold = cells.filter((cell, index) => cell !== "" && isGold(index));
  refuseSheetErrors([...sentences, ...meanings], line);
  return {
    line,
    sentences,
    meanings,
    gold: gold.some((cell) => sheetError.test(cell)) ? "unreadable" : gold,
  };
}

/** Refuses a row whose columns have evidently slipped. `source` is its text, if commas separate them. */
function checked(row: Row, source: string): Row {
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
  if (/^[^",]*, [^",(]+,/.test(source) && !meanings[0]?.includes("(") && meanings.some(looksLikeMeaning))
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
      for (const [mark] of cell.matchAll(brackets)) depth += mark === "(" ? 1 : mark === ")" ? -1 : 0;
    depth = Math.max(0, depth);
  }
  return whole;
}
