// A lexicon in CSV or TSV. Unlike a corpus, it has rows that look like headers, as many meanings are bare names.
import { otherHeading, rejoined } from "./delimited.ts";
import { refuseSheetErrors, type Row, utteranceHeading } from "./row.ts";
import { type Cells, tableIn } from "./table.ts";

const wordHeading = /^(word|form|lemma|token)s?$/i;
const meaningHeading = /^(meaning|referent|sense|gold|true|correct)/i;

const namesWord = (cell: string): boolean => wordHeading.test(cell) || utteranceHeading.test(cell);

/** A row such as "word,word" is an entry. */
function isHeader({ cells }: Cells): boolean {
  const [first, second] = cells.map((cell) => cell.toLowerCase());
  return first !== second && (cells.some(namesWord) || /^(meaning|referent|sense)s?[ _]?1?$/.test(second));
}

/** Reads a word and its meanings from each row. A word whose cells are left empty means nothing. */
export function* readLexiconTable(text: string): Generator<Row> {
  const { separator, records } = tableIn(text);
  const top = records.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  const header = top >= 0 && isHeader(records[top]) ? records[top].cells : [];
  const column = Math.max(0, header.findIndex(namesWord));
  const namesMeanings = header.some((cell) => meaningHeading.test(cell));
  const isMeaning = (index: number, heading = header[index] ?? ""): boolean =>
    index !== column &&
    (namesMeanings && heading !== ""
      ? meaningHeading.test(heading)
      : index > column && !otherHeading.test(heading));
  for (const { line, cells } of records.slice(header.length > 0 ? top + 1 : 0)) {
    if (header.length > 0 && String(cells) === String(header)) continue;
    const whole = separator === "," ? rejoined(cells) : cells;
    const meanings = whole.filter((cell, index) => cell !== "" && isMeaning(index));
    const sentences = [whole[column] ?? ""];
    refuseSheetErrors([...sentences, ...meanings], line);
    if (meanings.length > 0 || whole.length === 1) yield { line, sentences, meanings };
  }
}
