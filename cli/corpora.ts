import { extname } from "node:path";
import { type CorpusFormat, type CorpusLine, readCorpus, type Spelling } from "../corpus/read.ts";
import { InputError } from "../engine/errors.ts";
import type { Theory } from "../engine/theory.ts";
import type { Meaning } from "../grammars/meanings/meaning.ts";
import { readFile } from "./files.ts";
import { CommandError } from "./status.ts";

export interface SourceLine extends CorpusLine {
  readonly file: string;
}

const formats: Record<string, CorpusFormat> = { ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl" };

export const formatOf = (file: string): CorpusFormat | undefined => formats[extname(file).toLowerCase()];

/** Refuses a corpus that the theory cannot read, at the first line that shows it. */
export function checkCorpus(theory: Theory<Meaning>, corpus: readonly SourceLine[]): void {
  checkMeanings(theory, corpus);
  if (theory.check) for (const line of corpus) atLine(line, () => theory.check!(line));
}

/** Does some work on a line, and puts its file and number before any complaint about it. */
export function atLine<T>({ file, line }: SourceLine, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new CommandError(`${file}:${line}: ${error.message}`) : error;
  }
}

/** The lines of a corpus file. */
export function readLines(file: string, spelling?: Spelling): SourceLine[] {
  const lines = readFile(file, (text) => readCorpus(text, formatOf(file), spelling));
  return lines.map((line) => Object.assign(line, { file }));
}

/** A corpus may go without meanings only as a whole, and only under a theory that can do without. */
function checkMeanings(theory: Theory<Meaning>, corpus: readonly SourceLine[]): void {
  const bare = corpus.find(({ meanings }) => meanings.length === 0);
  if (bare === undefined || (theory.withoutMeanings && corpus.every(({ meanings }) => meanings.length === 0)))
    return;
  const cause = theory.withoutMeanings ? "though others have" : `which ${theory.name} needs`;
  throw new CommandError(
    `${bare.file}:${bare.line}: the utterance has no meanings, ${cause}: give it at least one candidate`,
  );
}
