import { InputError } from "../../engine/errors.ts";
import { numeral } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import type { TreeFormat } from "../trees/formats.ts";
import { hear, type HearingOptions, statusOf } from "./hearing.ts";
import { meaningIn, utterancesOfInput, wordsIn } from "./input.ts";
import type { ModelRequest } from "./options.ts";
import { type Entry, figuresOf, jsonOf, remarksOn, textOf } from "./output.ts";
import { candidatesFor, openFor, openModel, rivalsNotes, type Speaker } from "./speaker.ts";

interface ParseRequest extends ModelRequest {
  readonly utterance: readonly string[];
  readonly meaning?: readonly string[];
  readonly tree?: TreeFormat | "none";
  readonly trees?: number;
  readonly limit: number;
}

/** A result for one utterance, with the unknowns in it that the model's rivals set otherwise. */
type Reply = Result & { readonly open: readonly string[] };

const mostNotes = 20;

/** Of the statuses of several lines, the command has the last in this list. */
const gravity: readonly Status[] = [Status.done, Status.noResult, Status.limit, Status.badInput];

/** The `parse` command. */
export async function job(request: ParseRequest, reporter: Reporter): Promise<Result> {
  const speaker = await openModel(request);
  const reply = replier(request, speaker);
  if (request.utterance.length > 0) {
    const { open, notes, ...result } = reply(request.utterance.join(" "));
    return { ...result, notes: [...notes, ...rivalsNotes(speaker, new Set(open))] };
  }
  // A progress line would cut into the answers, and into what the user types.
  reporter.progress({ stage: "", done: 0 });
  process.stdout.on("error", () => {});
  let status: Status = Status.done;
  const notes: string[] = [];
  const open = new Set<string>();
  for await (const { utterance, line } of utterancesOfInput()) {
    const result = replyOrRefuse(reply, utterance, request);
    if (gravity.indexOf(result.status) > gravity.indexOf(status)) status = result.status;
    for (const note of result.notes) notes.push(`standard input:${line}: ${note}`);
    for (const name of result.open) open.add(name);
    if (!(await printed(result.output))) break;
  }
  const others = notes.length > mostNotes ? [`and ${numeral(notes.length - mostNotes)} more such notes`] : [];
  return {
    status,
    output: "",
    notes: [...notes.slice(0, mostNotes), ...others, ...rivalsNotes(speaker, open)],
  };
}

/** False if the reader has left, as `head` does. */
function printed(text: string): Promise<boolean> {
  return new Promise((resolve, reject) =>
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (error && error.code !== "EPIPE")
        reject(new CommandError(`cannot write the output: ${error.message}`));
      else resolve(!error);
    }),
  );
}

/** One bad line does not stop the others, and keeps its place among the lines of JSON. */
function replyOrRefuse(
  reply: (utterance: string) => Reply,
  utterance: string,
  { json }: ParseRequest,
): Reply {
  try {
    return reply(utterance);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const fields = { utterance, meanings: [], parsed: false, error: error.message };
    return {
      status: Status.badInput,
      output: json ? `${JSON.stringify(fields)}\n` : "",
      notes: [error.message],
      open: [],
    };
  }
}

function replier(request: ParseRequest, speaker: Speaker): (utterance: string) => Reply {
  const {
    json,
    steps,
    tree = json && request.trees === undefined ? "none" : json ? "brackets" : "drawing",
  } = request;
  const format = tree === "none" ? undefined : tree;
  const options: HearingOptions = {
    candidates: candidatesFor(speaker, request.meaning?.map(meaningIn) ?? []),
    mostMeanings: request.limit,
    mostTrees: format === undefined ? 0 : (request.trees ?? 1),
    steps,
  };
  if (
    speaker.theory.treeOf === undefined &&
    format !== undefined &&
    (request.tree ?? request.trees) !== undefined
  )
    throw new CommandError(`${speaker.theory.name} has no treeOf, so it gives no trees`);
  return (utterance) => {
    const words = wordsIn(utterance);
    const hearing = hear(speaker, words, options);
    const open = hearing.lacking.length > 0 ? [] : openFor(speaker, words);
    const entry: Entry = { utterance, hearing, open, hasMeanings: speaker.hasMeanings };
    const [status, remarks] = [statusOf(hearing), remarksOn(entry, steps)];
    const isFigure = format === "svg" || format === "latex";
    if (!json && !isFigure) return { status, open, output: textOf(entry, format, remarks), notes: [] };
    const output = json ? jsonOf(entry, format) : figuresOf(entry, format as "svg" | "latex");
    const isBlank = isFigure && hearing.treesEnd === "limit" && hearing.trees.length === 0;
    return { status: isBlank ? Status.limit : status, open, output, notes: remarks };
  };
}
