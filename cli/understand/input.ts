import { existsSync } from "node:fs";
import { readSentences, type SentenceLine } from "../../corpus/understand/sentences.ts";
import { looksTyped } from "../../corpus/understand/typed-dependencies.ts";
import { InputError } from "../../engine/errors.ts";
import { readFile, readStandardInput } from "../files.ts";
import { sentencesIn } from "../sentences.ts";
import { CommandError } from "../status.ts";
import type { UnderstandRequest } from "./request.ts";

export interface Input {
  /** What to call it in messages. None for the command line. */
  readonly source?: string;
  readonly lines: readonly SentenceLine[];
}

function someSentences(text: string): SentenceLine[] {
  const lines = readSentences(text);
  if (lines.length === 0) throw new InputError("there is no sentence");
  return lines;
}

async function standardInput(): Promise<Input> {
  return { source: "standard input", lines: await readStandardInput(someSentences) };
}

const isFile = (argument: string): boolean => /^\S+\.\w+$/.test(argument) && existsSync(argument);

/** Typed dependencies are one parse, however they are quoted. */
function argumentsInput(given: readonly string[]): Input {
  const whole = given.join(" ");
  if (given.some(isFile)) throw new CommandError("give one file, and no other file or sentence");
  return { lines: (looksTyped(whole) ? [whole] : sentencesIn(given)).flatMap(someSentences) };
}

export async function inputOf({
  sentence,
  input,
  rules,
}: Pick<UnderstandRequest, "sentence" | "input" | "rules">): Promise<Input> {
  if (sentence.length > 0 && input !== undefined)
    throw new CommandError("give a sentence or --input, not both");
  if (sentence.length === 1 && isFile(sentence[0])) return inputOf({ sentence: [], input: sentence[0] });
  if (sentence.length > 0) return argumentsInput(sentence);
  if (input === "-") return standardInput();
  if (input !== undefined) return { source: input, lines: readFile(input, someSentences) };
  if (rules) return { lines: [] };
  if (process.stdin.isTTY) throw new CommandError("give a sentence, or --input FILE");
  return standardInput();
}
