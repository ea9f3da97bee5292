import { InputError } from "../engine/errors.ts";
import type { Observation } from "../engine/theory.ts";
import type { Meaning } from "../grammars/meanings/meaning.ts";
import { deepestInFile, readMeaning } from "../grammars/meanings/read.ts";
import { mostCandidates, scenario } from "../perception/scenario.ts";
import type { Sighting } from "../perception/scenes.ts";
import { readDelimited } from "./delimited.ts";
import { readJsonLines } from "./json-lines.ts";
import type { Row } from "./row.ts";
import { isProse, readSentences } from "./sentences.ts";
import { wordsOf } from "./words.ts";

/** An observation, and where it came from. */
export interface CorpusLine extends Observation<Meaning> {
  /** From 1. */
  readonly line: number;
  /** As it was written. */
  readonly utterance: string;
}

export type CorpusFormat = "jsonl" | "csv";

export const mostWords = 500;
const mostScenes = 1000;
const inCorpus = { ground: true, maxDepth: deepestInFile };

/**
 * Reads a corpus in JSON Lines, in CSV with commas, semicolons or tabs, or as plain sentences. By default, text that starts with
 * a JSON object is JSON Lines. Throws `InputError`, with the line, for anything that it cannot read.
 */
export function readCorpus(
  text: string,
  format?: CorpusFormat,
  spelling?: (meaning: string) => string,
): CorpusLine[] {
  const cache = new Map<string, string>();
  const corpus = Array.from(rowsOf(text, format), (row) => observationOf(row, cache, spelling));
  if (corpus.length === 0) throw new InputError("the corpus is empty: it has no utterances");
  const bare = corpus.find(({ meanings }) => meanings.length === 0);
  if (bare !== undefined && corpus.some(({ meanings }) => meanings.length > 0))
    throw new InputError(
      "the utterance has no meanings, though others have: give it at least one candidate",
      bare.line,
    );
  return corpus;
}

export function isJson(text: string, format: CorpusFormat | undefined): boolean {
  return format === undefined
    ? /^[\s[]*\{/.test(text.slice(0, 100_000).replace(/^[ \t]*(#|\/\/).*/gm, ""))
    : format === "jsonl";
}

export function rowsOf(text: string, format: CorpusFormat | undefined): Iterable<Row> {
  return (isJson(text, format) ? readJsonLines : isProse(text) ? readSentences : readDelimited)(text);
}

/** The lines of one file share a `cache`, from token to word. A meaning goes through `spelling` before it is read. */
export function observationOf(
  row: Row,
  cache: Map<string, string>,
  spelling = (meaning: string): string => meaning,
): CorpusLine {
  const { line, meanings, scenes } = row;
  const utterance = row.sentences.join(" ");
  try {
    const sentences = row.sentences.map((sentence) => wordsOf(sentence, cache));
    if (sentences.some((words) => words.length === 0)) throw new InputError("the utterance has no words");
    atMost(
      mostWords,
      sentences.reduce((sum, { length }) => sum + length, 0),
      "words",
    );
    atMost(mostCandidates, meanings.length, "candidate meanings");
    if (scenes === undefined)
      return {
        line,
        utterance,
        words: sentences[0],
        meanings: meanings.map((meaning) => readMeaning(spelling(meaning), inCorpus)),
      };
    atMost(mostScenes, scenes.length, "scenes");
    const observation = scenario(
      sentences,
      scenes.map((scene) => scene.map(sightingOf)),
    );
    if (observation.meanings.length === 0)
      throw new InputError("no state holds in any scene, so there is nothing to describe");
    return { line, utterance, ...observation };
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, line) : error;
  }
}

function atMost(limit: number, count: number, things: string): void {
  if (count > limit)
    throw new InputError(`the utterance has more than ${limit.toLocaleString("en")} ${things}`);
}

function sightingOf(text: string): Sighting {
  const state = text.replace(/^\s*(not\s|[¬~])/i, "");
  return { state: readMeaning(state, inCorpus), holds: state === text };
}
