// Timed utterances, and the corpus that they make with a movie's events.
import { InputError } from "../../engine/errors.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { distinct } from "../../perception/abigail/components.ts";
import { defaultFps, type Movie } from "../../perception/abigail/movie.ts";
import type { Interval } from "../../perception/abigail/times.ts";
import type { Watched } from "../../perception/abigail/watch.ts";
import { tableIn } from "../delimited.ts";
import { type CorpusLine, isJson } from "../read.ts";
import { lineBreak, utteranceHeading } from "../row.ts";
import { wordsOf } from "../words.ts";
import { jsonLinesOf, lowerKeys } from "./json.ts";

/** A sentence, and the frames that it may be about. */
export interface Utterance extends Interval {
  readonly utterance: string;
  /** From 1. */
  readonly line: number;
}

type Fields = Readonly<Record<string, unknown>>;

const headings = { start: /^(from|start)$/, end: /^(to|end)$/, frame: /^(frame|at|time)$/ };

const mostUtterances = 100_000;

/** A number of frames, or of seconds if it ends in s. */
function frameIn(value: unknown, fps: number, line: number): number {
  const [, digits, seconds] = /^([\d.,e+]+) ?(s|secs?|seconds?)?$/i.exec(String(value).trim()) ?? [];
  const amount = Number(digits?.replace(",", "."));
  if (seconds !== undefined && amount >= 0) return Math.round(amount * fps);
  // 1,000 and 1.000 could each be read in two ways.
  if (Number.isInteger(amount) && !/[.,]\d{3}$/.test(digits)) return amount;
  throw new InputError(
    `${JSON.stringify(value)} is not a time: give a whole frame, such as 45, or seconds, such as 1.5s`,
    line,
  );
}

function utteranceOf(fields: Fields, line: number, movie: Movie): Utterance {
  const { fps = defaultFps, frames } = movie;
  const field = (heading: RegExp): unknown =>
    Object.entries(fields).find(([key, value]) => heading.test(key) && (value ?? "") !== "")?.[1];
  const utterance = field(utteranceHeading);
  if (typeof utterance !== "string" || wordsOf(utterance).length === 0)
    throw new InputError('the line needs an "utterance" with some words', line);
  const times = [headings.start, headings.end, headings.frame]
    .map(field)
    .filter((time) => time !== undefined);
  if (times.length === 0) throw new InputError('the line needs its time: "from" and "to", or "frame"', line);
  const [start, end] = times.map((time) => frameIn(time, fps, line));
  if (start >= frames.length)
    throw new InputError(
      `frame ${start} is past the end of the movie, whose last is ${frames.length - 1}`,
      line,
    );
  if (end < start) throw new InputError(`it ends at frame ${end}, before it starts at ${start}`, line);
  const second = Math.round(fps);
  return end === undefined
    ? { utterance, line, start: Math.max(0, start - second), end: start + second }
    : { utterance, line, start, end };
}

/** Without a header, one or two times come first, and then the utterance. */
function rowsIn(text: string): { fields: Fields; line: number }[] {
  // A row that starts with one of these would be skipped as a comment.
  const broken = text.split(lineBreak).findIndex((row) => /^#(N\/A|[A-Z/0]+[!?])[,;\t]/.test(row));
  if (broken >= 0) throw new InputError("the first cell has a spreadsheet's error in it", broken + 1);
  const { records, separator } = tableIn(text);
  const headerAt = records.findIndex(
    ({ cells }) => cells.some((cell) => utteranceHeading.test(cell)) && !/^\d/.test(cells[0]),
  );
  const header = records[headerAt]?.cells.map((cell) => cell.toLowerCase());
  return records
    .slice(headerAt + 1)
    .filter(({ cells }) => cells.join().toLowerCase() !== header?.join())
    .map(({ cells, line }) => {
      const names =
        header ?? (/^[\d.,]* ?s?$/.test(cells[1] ?? "-") ? ["from", "to", "text"] : ["frame", "text"]);
      // An utterance in the last column may have the separator in it.
      const last = cells
        .slice(names.length - 1)
        .filter(Boolean)
        .join(`${separator} `);
      return {
        line,
        fields: Object.fromEntries(names.map((name, i) => [name, i === names.length - 1 ? last : cells[i]])),
      };
    });
}

/** Reads JSON Lines or a table. Throws `InputError`, with the line, for anything that it cannot read. */
export function readNarration(text: string, movie: Movie): Utterance[] {
  const rows = isJson(text, undefined) ? [] : rowsIn(text);
  if (isJson(text, undefined))
    jsonLinesOf(
      text,
      (value, line) => rows.push({ fields: lowerKeys(value) ?? {}, line }),
      () => "an utterance",
    );
  if (rows.length === 0) throw new InputError("the narration is empty: it has no utterances");
  if (rows.length > mostUtterances)
    throw new InputError(`the narration has more than ${mostUtterances.toLocaleString("en")} utterances`);
  return rows.map(({ fields, line }) => utteranceOf(fields, line, movie));
}

/** Each utterance may mean any event that goes on in its frames. Where nothing does, it has no meanings. */
export function narrate({ events }: Watched, narration: readonly Utterance[]): CorpusLine[] {
  return narration.map(({ utterance, line, start, end }) => {
    const current = events.filter((event) => event.start <= end && start <= event.end);
    const meanings: Meaning[] = distinct(current.flatMap(({ meanings }) => meanings));
    return { utterance, line, words: wordsOf(utterance), meanings };
  });
}
