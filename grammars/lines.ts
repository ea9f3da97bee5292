// What the readers of all line-based formats share: lines, limits, and the line of a fault.
import { InputError } from "../engine/errors.ts";

export interface Line {
  /** From 1. */
  readonly line: number;
  readonly raw: string;
  /** Without the white space at its ends. */
  readonly content: string;
}

export const lineBreak = /\r\n|\n|\r/;

const longestLine = 10_000_000;
const mostLines = 5_000_000;

/** Refuses a count past its limit, as in "the utterance has more than 500 words". */
export function atMost(limit: number, count: number, whole: string, things: string, line?: number): void {
  if (count > limit)
    throw new InputError(`${whole} has more than ${limit.toLocaleString("en")} ${things}`, line);
}

/** Each line when it is asked for, so that a fault near the top of a huge file is found at once. */
export function* linesOf(text: string, firstLine: number = 1): Generator<Line> {
  let line = firstLine;
  for (const [, raw, end] of text.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)) {
    atMost(longestLine, raw.length, "the line", "characters", line);
    if (raw !== "" || end !== "") atMost(mostLines, line, "the file", "lines", line);
    yield { line: line++, raw, content: raw.trim() };
    if (end === "") return;
  }
}

/** The lines that are neither blank nor comments. */
export function* entriesOf(text: string, comment: RegExp = /^(#|\/\/)/): Generator<Line> {
  for (const line of linesOf(text)) if (line.content !== "" && !comment.test(line.content)) yield line;
}

/** Does some work on a line, and puts its number on any complaint that lacks one. */
export function onLine<T>(line: number | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, error.line ?? line) : error;
  }
}

/** The line that a character is on. A search that failed gives a position with none. */
export function lineAt(text: string, position: number): number | undefined {
  if (!(position >= 0)) return undefined;
  let last = 1;
  for (const { index } of text.matchAll(/\r\n?|\n/g)) {
    if (index >= position) break;
    last++;
  }
  return last;
}
