// The right answers, against which a model is scored.
import { InputError } from "../engine/errors.ts";
import type { Meaning } from "../grammars/meanings/meaning.ts";
import { readWordMeaning } from "../grammars/meanings/words.ts";
import { readJsonLines } from "./json-lines.ts";
import { readLexiconTable } from "./lexicon-table.ts";
import { type CorpusFormat, type CorpusLine, isJson, observationOf, rowsOf } from "./read.ts";
import { wordsOf } from "./words.ts";

export interface LexiconEntry {
  readonly word: string;
  readonly meaning: Meaning;
}

function nonEmpty<T>(items: T[], what: string): T[] {
  if (items.length === 0) throw new InputError(`the file has no ${what}`);
  return items;
}

/** Reads a corpus with one meaning on each line: its `gold`, or else its only candidate. */
export function readGold(
  text: string,
  format?: CorpusFormat,
  spelling?: (meaning: string) => string,
): CorpusLine[] {
  const cache = new Map<string, string>();
  const lines = Array.from(rowsOf(text, format), (row) => {
    const meanings = [...new Set(row.gold?.length ? row.gold : row.meanings)];
    if (meanings.length !== 1 || row.sentences.length !== 1)
      throw new InputError(
        'to be scored, a line needs one utterance, and one meaning or a "gold" one',
        row.line,
      );
    return observationOf({ line: row.line, sentences: row.sentences, meanings }, cache, spelling);
  });
  return nonEmpty(lines, "utterances");
}

/** Reads a lexicon, which is laid out as a corpus whose utterances are single words. Meanings may have variables. */
export function readLexicon(text: string, format?: CorpusFormat): LexiconEntry[] {
  const [read, example] = isJson(text, format)
    ? [readJsonLines, '{"word": "cow", "meaning": "cow"}']
    : [readLexiconTable, "cow,cow"];
  const entries = Array.from(read(text)).flatMap(({ line, sentences, meanings }) => {
    const words = wordsOf(sentences.join(" "));
    if (words.length !== 1 || meanings.length === 0)
      throw new InputError(`an entry needs one word and its meaning, as in ${example}`, line);
    try {
      return meanings.map((meaning) => ({ word: words[0], meaning: readWordMeaning(meaning) }));
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, line) : error;
    }
  });
  return nonEmpty(entries, "entries");
}
