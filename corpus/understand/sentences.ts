import type { Sentence } from "../../grammars/understand/example.ts";
import { readSentences as readProse } from "../sentences.ts";
import { looksLikeConllu, readConllu } from "./conllu.ts";
import { looksTyped, readTypedDependencies } from "./typed-dependencies.ts";

export interface SentenceLine {
  readonly sentence: Sentence;
  readonly line: number | undefined;
}

/** Reads CoNLL-U, typed dependencies, or plain English with a sentence on each line. */
export function readSentences(text: string): SentenceLine[] {
  const read = looksTyped(text) ? readTypedDependencies : looksLikeConllu(text) ? readConllu : undefined;
  if (read) return read(text).map((parse) => ({ sentence: parse, line: parse.line }));
  return Array.from(readProse(text), ({ sentences: [sentence], line }) => ({ sentence, line }));
}
