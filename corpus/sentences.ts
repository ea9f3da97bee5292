import { InputError } from "../engine/errors.ts";
import { linesOf } from "../grammars/lines.ts";
import { commentStart, refuseSheetErrors, type Row, utteranceHeading } from "./row.ts";

const signsOfColumns = [
  /\t|^"?sep=/i,
  // A separator with no space after it, or after a quoted field.
  /[,;](?!["”](\s|$))\S|^"[^"]*"\s*[,;]/,
  // A term, or a last column that is one with a space in it.
  /[^\s(]\(|[,;]\s*[^\s(,;]+ \([^;]*\)"?$/,
  // A header.
  /[,;]\s*"?meaning(s|[ _]?1)?"?\s*([,;]|$)/i,
];

function* sentencesOf(text: string): Generator<{ line: number; sentence: string }> {
  for (const { raw, line } of linesOf(text)) {
    // A spreadsheet may leave separators after its one column.
    let end = raw.length;
    while (end > 0 && ",;\t ".includes(raw[end - 1])) end--;
    const sentence = raw.slice(0, end).trim();
    if (sentence !== "" && !commentStart.test(sentence)) yield { line, sentence };
  }
}

/** Whether text has only sentences, and no second column. Throws if it could be read either way. */
export function isProse(text: string): boolean {
  const lines: { line: number; bare: string }[] = [];
  for (const { line, sentence } of sentencesOf(text)) {
    const bare = sentence.replace(/^"[^"]*"$/, "");
    if (signsOfColumns.some((sign) => sign.test(bare))) return false;
    lines.push({ line, bare });
  }
  const isTable = (separator: string): boolean =>
    lines.length > 0 &&
    lines.every(
      ({ bare }) =>
        bare.includes(separator) &&
        bare
          .split(separator)
          .slice(1)
          .every((cell) => /^\S*[^\s.?!]$/.test(cell.trim())),
    );
  if (isTable(";")) return false;
  if (!isTable(",")) return true;
  throw new InputError(
    'what follows the comma could be a meaning or a part of the sentence: put the sentence in double quotes, or add the header "utterance,meaning"',
    lines[0].line,
  );
}

/** Reads a sentence on each line. The first may be a header. */
export function* readSentences(text: string): Generator<Row> {
  let isFirst = true;
  for (const { line, sentence } of sentencesOf(text)) {
    refuseSheetErrors([sentence], line);
    if (!isFirst || !utteranceHeading.test(sentence.replaceAll('"', "")))
      yield { line, sentences: [sentence], meanings: [] };
    isFirst = false;
  }
}
