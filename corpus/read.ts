import { InputError, ProgramError } from "../engine/errors.ts";
import type { Observation } from "../engine/theory.ts";
import { atMost, onLine } from "../grammars/lines.ts";
import type { Meaning } from "../grammars/meanings/meaning.ts";
import { mostCandidates, scenario } from "../perception/scenario.ts";
import type { Sighting } from "../perception/scenes.ts";
import { readDelimited } from "./delimited.ts";
import { looksLikeJson } from "./json.ts";
import { readJsonLines } from "./json-lines.ts";
import { meaningIn } from "./meanings.ts";
import type { Row } from "./row.ts";
import { isProse, readSentences } from "./sentences.ts";
import { mostWords, wordsIn } from "./words.ts";

/** An observation, and where it came from. */
export interface CorpusLine extends Observation<Meaning> {
  /** From 1. */
  readonly line: number;
  /** As it was written. */
  readonly utterance: string;
}

export type CorpusFormat = "jsonl" | "csv";

/** What a meaning's text goes through before it is read. */
export type Spelling = (meaning: string) => string;

const [mostScenes, mostStates] = [1000, 1000];

/**
 * Reads a corpus in JSON Lines, in CSV with commas, semicolons or tabs, or as plain sentences. By default, text that starts with
 * a JSON object is JSON Lines. Throws `InputError`, with the line, for anything that it cannot read.
 */
export function readCorpus(text: string, format?: CorpusFormat, spelling?: Spelling): CorpusLine[] {
  const corpus = observationsOf(rowsOf(text, format), spelling);
  const bare = corpus.find(({ meanings }) => meanings.length === 0);
  if (bare !== undefined && corpus.some(({ meanings }) => meanings.length > 0))
    throw new InputError(
      "the utterance has no meanings, though others have: give it at least one candidate",
      bare.line,
    );
  return corpus;
}

export function isJson(text: string, format: CorpusFormat | undefined): boolean {
  if (format === undefined) return looksLikeJson(text);
  if (format !== "jsonl" && format !== "csv")
    throw new ProgramError(`a corpus has the format "jsonl" or "csv", not ${JSON.stringify(format)}`);
  return format === "jsonl";
}

export function rowsOf(text: string, format: CorpusFormat | undefined): Iterable<Row> {
  return (isJson(text, format) ? readJsonLines : isProse(text) ? readSentences : readDelimited)(text);
}

export function observationsOf(rows: Iterable<Row>, spelling: Spelling = String): CorpusLine[] {
  const cache = new Map<string, string>();
  const corpus = Array.from(rows, (row) => onLine(row.line, () => observationOf(row, cache, spelling)));
  if (corpus.length === 0) throw new InputError("the corpus is empty: it has no utterances");
  return corpus;
}

function observationOf(row: Row, cache: Map<string, string>, spelling: Spelling): CorpusLine {
  const { line, meanings, scenes } = row;
  const utterance = row.sentences.join(" ");
  const sentences = row.sentences.map((sentence) => wordsIn(sentence, cache));
  if (scenes !== undefined) return { line, utterance, ...scenarioOf(sentences, scenes) };
  atMost(mostCandidates, meanings.length, "the utterance", "candidate meanings");
  return {
    line,
    utterance,
    words: sentences[0],
    meanings: meanings.map((text) => meaningIn(spelling(text))),
  };
}

function scenarioOf(sentences: string[][], scenes: NonNullable<Row["scenes"]>): Observation<Meaning> {
  atMost(mostWords, sentences.flat().length, "the utterance", "words");
  atMost(mostScenes, scenes.length, "the utterance", "scenes");
  const sightings = scenes.map((scene) => scene.map(sightingOf));
  const held = new Set(sightings.flat().flatMap(({ state, holds }) => (holds ? state : [])));
  atMost(mostStates, held.size, "the utterance", "different states in its scenes");
  const observation = scenario(sentences, sightings);
  if (observation.meanings.length === 0)
    throw new InputError("no state holds in any scene, so there is nothing to describe");
  return observation;
}

function sightingOf(text: string): Sighting {
  const state = text.replace(/^\s*(not\s|[¬~])/i, "");
  return { state: meaningIn(state), holds: state === text };
}
