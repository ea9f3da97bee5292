import { CommandError, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { isWorden } from "../worden/choice.ts";
import { hear, type HearingOptions, statusOf } from "./hearing.ts";
import { meaningIn, wordsIn } from "./input.ts";
import { type ParseRequest, treeFormatOf } from "./options.ts";
import { replies, type Reply } from "./replies.ts";
import { type Entry, figuresOf, jsonOf, remarksOn, textOf } from "./output.ts";
import { candidatesFor, guessworkIn, openFor, openModel, rivalsNotes, type Speaker } from "./speaker.ts";

/** The `parse` command. */
export async function job(request: ParseRequest, reporter: Reporter): Promise<Result> {
  if (isWorden(request))
    return replies(request, reporter, (await import("../worden/parse.ts")).replier(request));
  const speaker = await openModel(request);
  const guesswork = request.meaning === undefined ? guessworkIn(speaker, "interpret") : undefined;
  return replies(request, reporter, replier(request, speaker, guesswork !== undefined), (open) =>
    rivalsNotes(speaker, open).concat(guesswork ?? []),
  );
}

function replier(request: ParseRequest, speaker: Speaker, isGuessed: boolean): (utterance: string) => Reply {
  const { json, steps } = request;
  const format = treeFormatOf(request);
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
    const entry: Entry = { utterance, hearing, open, isGuessed, hasMeanings: speaker.hasMeanings };
    const [status, remarks] = [statusOf(hearing), remarksOn(entry, steps)];
    const isFigure = format === "svg" || format === "latex";
    if (!json && !isFigure) return { status, open, output: textOf(entry, format, remarks), notes: [] };
    const output = json ? jsonOf(entry, format) : figuresOf(entry, format as "svg" | "latex");
    const isBlank = isFigure && hearing.treesEnd === "limit" && hearing.trees.length === 0;
    return { status: isBlank ? Status.limit : status, open, output, notes: remarks };
  };
}
