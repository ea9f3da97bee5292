// The right answers, against which a model is scored.
import { InputError } from "../engine/errors.ts";
import { onLine } from "../grammars/lines.ts";
import type { Meaning } from "../grammars/meanings/meaning.ts";
import { readWordMeaning } from "../grammars/meanings/words.ts";
import { readJsonLines } from "./json-lines.ts";
import { readLexiconTable } from "./lexicon-table.ts";
import { retyped } from "./meanings.ts";
import { type CorpusFormat, type CorpusLine, isJson, observationsOf, rowsOf, type Spelling } from "./read.ts";
import type { Row } from "./row.ts";
import { wordsOf } from "./words.ts";

export interface LexiconEntry {
  readonly word: string;
  readonly meaning: Meaning;
}

/** Reads a corpus with one meaning on each line: its `gold`, or else its only candidate. */
export function readGold(text: string, format?: CorpusFormat, spelling?: Spelling): CorpusLine[] {
  return observationsOf(Array.from(rowsOf(text, format), scored), spelling);
}

function scored({ line, sentences, meanings: candidates, gold = [] }: Row): Row {
  if (gold === "unreadable") throw new InputError('the gold meaning must be text, such as "RUN(john)"', line);
  const meanings = [...new Set(gold.length > 0 ? gold : candidates)];
  if (meanings.length !== 1 || sentences.length !== 1)
    throw new InputError('to be scored, a line needs one utterance, and one meaning or a "gold" one', line);
  return { line, sentences, meanings };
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
    return onLine(line, () =>
      meanings.map((text) => ({ word: words[0], meaning: readWordMeaning(retyped(text)) })),
    );
  });
  if (entries.length === 0) throw new InputError("the lexicon is empty: it has no entries");
  return entries;
}
