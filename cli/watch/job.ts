import { basename } from "node:path";
import { writeMovie } from "../../corpus/abigail/movie-file.ts";
import { narrate, readNarration } from "../../corpus/abigail/narration.ts";
import type { CorpusLine } from "../../corpus/read.ts";
import type { Movie } from "../../perception/abigail/movie.ts";
import { framesIn } from "../../perception/abigail/times.ts";
import { verbs as builtIn } from "../../perception/abigail/verbs/verbs.ts";
import { describe, type Edge, watch, type Watched } from "../../perception/abigail/watch.ts";
import { checkOutput, readFile } from "../files.ts";
import { isModule } from "../modules.ts";
import { nameIn } from "../names.ts";
import { counted, printable } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";
import { table } from "../table.ts";
import { movieOf, verbsIn } from "./sources.ts";

export interface WatchRequest {
  readonly movie: string;
  readonly only?: string;
  readonly verbs?: string;
  readonly graph?: boolean;
  readonly models?: boolean;
  readonly narration?: string;
  readonly out?: string;
  readonly save?: string;
  readonly html?: string;
  readonly seed?: number;
  readonly tolerance?: number;
  readonly json?: boolean;
}

/** So many utterances that nothing goes on in are named, and the rest are counted. */
const mostNotes = 5;

function checkFiles({ movie, verbs, narration, out, save, html }: WatchRequest): void {
  if (out !== undefined && narration === undefined)
    throw new CommandError("--out writes the corpus of a --narration. To write the movie, use --save");
  for (const path of [out, save])
    if (path !== undefined && (isModule(path) || /\.[ct]sv$/i.test(path)))
      throw new CommandError(`${path}: it would be in JSON Lines, so name it .jsonl`);
  const paths = [movie, verbs, narration].filter((path) => path !== undefined);
  for (const path of [out, save, html].filter((path) => path !== undefined)) {
    checkOutput(path, paths);
    paths.push(path);
  }
}

/** The names in `--only`, in any letter case. "pick up" is "pick-up". */
function chosenFrom(names: readonly string[], only: string): string[] {
  const spelled = (name: string): string => name.trim().toLowerCase().replace(/\s+/g, "-");
  const choices = Object.fromEntries(names.map((name) => [spelled(name), name]));
  return only.split(",").map((name) => choices[nameIn(choices, "verb", spelled(name))]);
}

const summaryOf = ({ frames }: Movie, { objects, events }: Watched): string =>
  `${counted(events.length, "event")} in ${counted(frames.length, "frame")}, with ${counted(objects.length, "object")}`;

function eventsText(movie: Movie, watched: Watched): string {
  const names = watched.objects.map(({ name }) => printable(name)).join(", ");
  const rows = watched.events.map((event) => [`${event.start}-${event.end}`, describe(event)]);
  const events = rows.length > 0 ? `\n${table([["frames", "event"], ["------", "-----"], ...rows])}\n` : "";
  return `${summaryOf(movie, watched)}: ${names}.\n${events}`;
}

const edgesText = (edges: readonly Edge[]): string =>
  edges.map(({ text }) => `${printable(text)}\n`).join("");

const recordOf = ({ utterance, meanings }: CorpusLine): object => ({ utterance, meanings });

const corpusText = (corpus: readonly CorpusLine[]): string =>
  corpus.map((line) => `${JSON.stringify(recordOf(line))}\n`).join("");

function outputOf(
  request: WatchRequest,
  movie: Movie,
  watched: Watched,
  corpus?: readonly CorpusLine[],
): string {
  const graph = request.graph ? watched.graph : undefined;
  const models = request.models ? watched.models : undefined;
  if (request.json) {
    const { objects, events, cutShort } = watched;
    const frames = movie.frames.length;
    return `${JSON.stringify({ frames, objects, events, cutShort, graph, models, corpus: corpus?.map(recordOf) })}\n`;
  }
  if (graph || models) return edgesText([...(graph ?? []), ...(models ?? [])]);
  return corpus && request.out === undefined ? corpusText(corpus) : eventsText(movie, watched);
}

function notesOn(path: string | undefined, lines: readonly CorpusLine[]): string[] {
  const idle = lines.filter(({ meanings }) => meanings.length === 0);
  return [
    ...idle
      .slice(0, mostNotes)
      .map(({ line }) => `${path}:${line}: no event goes on in its frames, so it is left out`),
    ...(idle.length > mostNotes ? [`${counted(idle.length, "utterance")} in all are left out`] : []),
  ];
}

function doubtsAbout({ cutShort }: Watched): string[] {
  if (cutShort.length === 0) return [];
  const frames = counted(framesIn(cutShort), "frame");
  return [
    `in ${frames}, first in frame ${cutShort[0].start}, so many figures touch that the search for joints and ` +
      "layers stopped at its bound: there may be a simpler grouping into objects",
  ];
}

/** The `watch` command. */
export async function job(request: WatchRequest): Promise<Result> {
  const { only, narration: spoken, out, save, html } = request;
  checkFiles(request);
  const source = await movieOf(request.movie, request.seed);
  const movie = { ...source, tolerance: request.tolerance ?? source.tolerance };
  const narration = spoken === undefined ? [] : readFile(spoken, (text) => readNarration(text, movie));
  const verbs = request.verbs === undefined ? {} : await verbsIn(request.verbs);
  const names = Object.keys({ ...builtIn, ...verbs });
  const kept = only === undefined ? names : chosenFrom(names, only);
  const all = watch(movie, { verbs });
  const watched = { ...all, events: all.events.filter(({ verb }) => kept.includes(verb)) };
  const lines = narrate(watched, narration);
  const corpus = spoken === undefined ? undefined : lines.filter(({ meanings }) => meanings.length > 0);

  const files = [];
  if (save !== undefined) files.push({ path: save, text: writeMovie(movie) });
  if (out !== undefined && corpus!.length > 0)
    files.push({
      path: out,
      text: corpusText(corpus!),
      note: `wrote ${counted(corpus!.length, "utterance")} to ${out}`,
    });
  if (html !== undefined) {
    const { playerPage } = await import("./page.ts");
    const heading = { title: basename(request.movie), summary: summaryOf(movie, watched) };
    files.push({ path: html, text: playerPage(heading, movie, watched, narration) });
  }
  return {
    status: corpus?.length === 0 ? Status.noResult : Status.done,
    output: outputOf(request, movie, watched, corpus),
    notes: [...doubtsAbout(watched), ...notesOn(spoken, lines)],
    files,
  };
}
