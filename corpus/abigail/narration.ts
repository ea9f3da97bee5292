// Timed utterances, and the corpus that they make with a movie's events.
import { InputError } from "../../engine/errors.ts";
import { atMost, onLine } from "../../grammars/lines.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { distinct } from "../../perception/abigail/components.ts";
import { defaultFps, type Movie } from "../../perception/abigail/movie.ts";
import type { Interval } from "../../perception/abigail/times.ts";
import type { Watched } from "../../perception/abigail/watch.ts";
import { fieldsOf, jsonLinesOf, looksLikeJson, scalarText } from "../json.ts";
import type { CorpusLine } from "../read.ts";
import { refuseSheetErrors, utteranceHeading } from "../row.ts";
import { tableIn } from "../table.ts";
import { wordsIn, wordsOf } from "../words.ts";

/** A sentence, and the frames that it may be about. */
export interface Utterance extends Interval {
  readonly utterance: string;
  /** From 1. */
  readonly line: number;
}

type Fields = Readonly<Record<string, unknown>>;

const headings = {
  start: /^(from|start|begin|onset)([ _](time|frame))?$/,
  end: /^(to|end|stop|offset)([ _](time|frame))?$/,
  frame: /^(frame|at|time)$/,
};

const time = /^([\d.,e+]+)\s?(s|secs?|seconds?)?$/i;

const mostUtterances = 100_000;

/** A number of frames, or of seconds if it ends in s. */
function frameIn(value: unknown, fps: number): number {
  const [, digits, seconds] = time.exec(scalarText(value)?.trim() ?? "") ?? [];
  const amount = Number(digits?.replace(",", "."));
  if (seconds !== undefined && Number.isFinite(amount * fps)) return Math.round(amount * fps);
  // 1,000 and 1.000 could each be read in two ways.
  if (seconds === undefined && Number.isInteger(amount) && !/[.,]\d{3}$/.test(digits)) return amount;
  throw new InputError(
    `${JSON.stringify(value)} is not a time: give a whole frame, such as 45, or seconds, such as 1.5s`,
  );
}

function utteranceOf(fields: Fields, line: number, movie: Movie): Utterance {
  const field = (heading: RegExp): unknown =>
    Object.entries(fields).find(([key, value]) => heading.test(key) && value !== "")?.[1];
  const utterance = field(utteranceHeading);
  if (typeof utterance !== "string") throw new InputError('the line needs an "utterance" with some words');
  refuseSheetErrors([utterance], line);
  wordsIn(utterance);
  return { utterance, line, ...intervalOf(Object.values(headings).map(field), movie) };
}

/** One time stands for a second on each side of it. */
function intervalOf(times: readonly unknown[], { fps = defaultFps, frames }: Movie): Interval {
  const [from, to, frame] = times.map((time) => (time === undefined ? undefined : frameIn(time, fps)));
  const [start, end] = from !== undefined && to !== undefined ? [from, to] : [frame ?? from];
  if (start === undefined) throw new InputError('the line needs its time: "from" and "to", or "frame"');
  if (start >= frames.length)
    throw new InputError(`frame ${start} is past the end of the movie, whose last is ${frames.length - 1}`);
  if (end === undefined) return { start: Math.max(0, start - Math.round(fps)), end: start + Math.round(fps) };
  if (end < start) throw new InputError(`it ends at frame ${end}, before it starts at ${start}`);
  return { start, end };
}

/** Without a header, one or two times come first, and then the utterance. */
function* rowsIn(text: string): Generator<{ value: Fields; line: number }> {
  // There is room for titles and headers, so that the count of utterances has the last word.
  const { records, separator } = tableIn(text, 2 * mostUtterances);
  const isTimed = ([first = ""]: readonly string[]): boolean => /^[\d.,]/.test(first) && time.test(first);
  const isHeader = (cells: readonly string[]): boolean =>
    cells.some((cell) => utteranceHeading.test(cell)) && !cells.some((cell) => /^\d/.test(cell));
  const top = records.findIndex(({ cells }) => isHeader(cells) || isTimed(cells));
  let header: string[] | undefined;
  for (const { cells, line } of records.slice(top >= 0 && isHeader(records[top].cells) ? top : 0)) {
    if (isHeader(cells) && cells.filter(Boolean).length > 1) {
      header = cells.map((cell) => cell.toLowerCase());
      continue;
    }
    const names =
      header ?? (cells[1] === "" || isTimed(cells.slice(1)) ? ["from", "to", "text"] : ["frame", "text"]);
    // An utterance in the last column may have the separator in it.
    const last = cells
      .slice(names.length - 1)
      .filter(Boolean)
      .join(`${separator} `);
    const named = cells.slice(0, names.length - 1).map((cell, index) => [names[index], cell]);
    yield { line, value: Object.fromEntries([...named, [names.at(-1), last]]) };
  }
}

/** Reads JSON Lines or a table. Throws `InputError`, with the line, for anything that it cannot read. */
export function readNarration(text: string, movie: Movie): Utterance[] {
  const rows: Iterable<{ value: unknown; line: number }> = looksLikeJson(text)
    ? jsonLinesOf(text)
    : rowsIn(text);
  const narration = Array.from(rows, ({ value, line }, index) => {
    atMost(mostUtterances, index + 1, "the narration", "utterances", line);
    return onLine(line, () => utteranceOf(fieldsOf(value), line, movie));
  });
  if (narration.length === 0) throw new InputError("the narration is empty: it has no utterances");
  return narration;
}

/** Each utterance may mean any event that goes on in its frames. Where nothing does, it has no meanings. */
export function narrate({ events }: Watched, narration: readonly Utterance[]): CorpusLine[] {
  return narration.map(({ utterance, line, start, end }) => {
    const current = events.filter((event) => event.start <= end && start <= event.end);
    const meanings: Meaning[] = distinct(current.flatMap(({ meanings }) => meanings));
    return { utterance, line, words: wordsOf(utterance), meanings };
  });
}
