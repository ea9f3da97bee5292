// CoNLL-U, and CoNLL-X, which has the same columns.
import { InputError } from "../../engine/errors.ts";
import { atMost, linesOf } from "../../grammars/lines.ts";
import { mostWords, type Parse, type Token } from "../../grammars/understand/dependencies.ts";
import type { OpenCategory } from "../../grammars/understand/english/function-words.ts";

/** Universal and Penn tags. A function word is known by its spelling. */
const tags: readonly (readonly [RegExp, OpenCategory])[] = [
  [/^(NOUN|PROPN|NN.*)$/i, "noun"],
  [/^(VERB|AUX|VB.*)$/i, "verb"],
  [/^(ADJ|JJ.*)$/i, "adjective"],
  [/^(ADV|RB.*)$/i, "adverb"],
];

interface Row {
  readonly token: Token;
  readonly head: number;
  readonly label: string;
  readonly line: number;
}

export const looksLikeConllu = (text: string): boolean =>
  /^ *1(\t[^\t\r\n]*){7}|^ *1( +\S+){5} +\d+ +[a-zA-Z]/m.test(text);

function rowOf(content: string, line: number): Row {
  const cells = content.split(content.includes("\t") ? "\t" : / +/).map((cell) => cell.trim());
  const [id, text, lemma, universal, specific, , head, label] = cells;
  if (cells.length < 8)
    throw new InputError(`a word has 10 columns in CoNLL-U, but this has ${cells.length}`, line);
  if (!/^\d+$/.test(id) || text === "")
    throw new InputError("a word starts with its number and its form", line);
  if (!/^\d+$/.test(head)) throw new InputError(`the head in column 7 must be a number, not "${head}"`, line);
  const categoryOf = (tag: string): OpenCategory | undefined =>
    tags.find(([pattern]) => pattern.test(tag))?.[1];
  const category = categoryOf(universal) ?? categoryOf(specific);
  const token = { text, position: Number(id), category, lemma: /^_?$/.test(lemma) ? undefined : lemma };
  return { token, head: Number(head), label, line };
}

function parseOf(rows: readonly Row[], text: string | undefined): Parse {
  rows.forEach(({ token, head, line }, index) => {
    if (token.position !== index + 1)
      throw new InputError(`word ${index + 1} is numbered ${token.position}`, line);
    if (head > rows.length) throw new InputError(`the head is word ${head}, but there is no such word`, line);
  });
  for (const row of rows) {
    let above = row.head;
    for (let steps = 0; above > 0 && steps < rows.length; steps++) above = rows[above - 1].head;
    if (above > 0) throw new InputError("the heads go round in a circle", row.line);
  }
  return {
    text: text ?? rows.map(({ token }) => token.text).join(" "),
    dependencies: rows.flatMap(({ token, head, label }) =>
      head === 0 ? [] : { label, head: rows[head - 1].token, dependent: token },
    ),
    line: rows[0].line,
  };
}

/** A sentence starts at each word 1. Ranges (1-2), empty nodes (1.1) and enhanced dependencies are passed over. */
export function readConllu(text: string): Parse[] {
  const sentences: { rows: Row[]; text?: string }[] = [];
  let title: string | undefined;
  for (const { content, line } of linesOf(text)) {
    title = /^#\s*text\s*=\s*(.*)/.exec(content)?.[1] ?? title;
    const isHeading = sentences.length === 0 && !/^\d/.test(content);
    if (isHeading || /^(#|$|\d+[-.]\d+\s)/.test(content)) continue;
    const row = rowOf(content, line);
    if (row.token.position === 1 || sentences.length === 0) sentences.push({ rows: [], text: title });
    atMost(mostWords, sentences.at(-1)!.rows.push(row), "the sentence", "words", line);
    title = undefined;
  }
  if (sentences.length === 0) throw new InputError("there are no words in CoNLL-U here");
  return sentences.map(({ rows, text }) => parseOf(rows, text));
}
