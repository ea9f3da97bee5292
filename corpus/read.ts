import { InputError } from "../engine/errors.ts";
import type { Observation } from "../engine/theory.ts";
import type { Meaning } from "../grammars/meanings/meaning.ts";
import { deepestInFile, readMeaning } from "../grammars/meanings/read.ts";
import { readDelimited } from "./delimited.ts";
import { readJsonLines } from "./json-lines.ts";
import type { Row } from "./row.ts";
import { wordsOf } from "./words.ts";

/** An observation, and where it came from. */
export interface CorpusLine extends Observation<Meaning> {
  /** From 1. */
  readonly line: number;
  /** As it was written. */
  readonly utterance: string;
}

export type CorpusFormat = "jsonl" | "csv";

const mostWords = 500;
const mostCandidates = 5000;
const inCorpus = { ground: true, maxDepth: deepestInFile };

/**
 * Reads a corpus in JSON Lines, or in CSV with commas, semicolons or tabs. By default, text that starts with
 * a JSON object is JSON Lines. Throws `InputError`, with the line, for anything that it cannot read.
 */
export function readCorpus(text: string, format?: CorpusFormat): CorpusLine[] {
  const isJson = format === undefined ? /^[\s[]*\{/.test(text) : format === "jsonl";
  const cache = new Map<string, string>();
  const corpus = Array.from(isJson ? readJsonLines(text) : readDelimited(text), (row) =>
    observationOf(row, cache),
  );
  if (corpus.length === 0) throw new InputError("the corpus is empty: it has no utterances");
  return corpus;
}

function observationOf({ line, utterance, meanings }: Row, cache: Map<string, string>): CorpusLine {
  const words = wordsOf(utterance, cache);
  if (words.length === 0) throw new InputError("the utterance has no words", line);
  if (words.length > mostWords) throw new InputError(`the utterance has more than ${mostWords} words`, line);
  if (meanings.length === 0)
    throw new InputError("the utterance has no meanings: give it at least one candidate", line);
  if (meanings.length > mostCandidates)
    throw new InputError(
      `the utterance has more than ${mostCandidates.toLocaleString("en")} candidate meanings`,
      line,
    );
  try {
    return { line, utterance, words, meanings: meanings.map((meaning) => readMeaning(meaning, inCorpus)) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, line) : error;
  }
}
