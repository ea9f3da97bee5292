import { extname } from "node:path";
import { readModel, writeModel } from "../../corpus/model-file.ts";
import { type CorpusFormat, readCorpus } from "../../corpus/read.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import { type Conflict, findConflict } from "../../learners/conflict.ts";
import type { Learned } from "../../learners/learner.ts";
import { checkOutput, readFile } from "../files.ts";
import { counted, numeral } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { jsonReport } from "./json.ts";
import type { Report, SourceLine } from "./report.ts";
import { choicesOf, type LearnRequest } from "./request.ts";
import { conflictText, learnedText } from "./text.ts";

const formats: Record<string, CorpusFormat> = { ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl" };

/** `--all` lists no more than this many propositions in all. */
const mostListed = 5_000_000n;

/** The `learn` command. */
export async function learn(request: LearnRequest, reporter: Reporter): Promise<Result> {
  const { theory, learner, strategy } = choicesOf(request);
  const { corpora, out, seed, trace, json } = request;
  if (out !== undefined) checkOutput(out, corpora);
  const prior =
    request.prior === undefined ? undefined : readFile(request.prior, (text) => readModel(theory, text));
  const corpus = corpora.flatMap(readLines);
  // The worker's bound on memory takes the place of the bound on tables.
  const options = { prior, limits: { tableSize: Infinity }, onProgress: reporter.progress };
  const learned = learner.run(theory, corpus, { ...options, strategy, seed, trace });
  const report: Report = {
    request,
    theory,
    corpus,
    learned,
    models: request.all ? listed(learned) : undefined,
  };
  if (learned.count > 0n) {
    const output = json ? jsonReport(report) : await learnedText(report);
    return {
      status: Status.done,
      output,
      notes: [],
      files: out === undefined ? [] : [modelFile(out, report, prior)],
    };
  }
  const noModel = (conflict: Conflict | undefined): Result => ({
    status: Status.noResult,
    output: json ? jsonReport(report, conflict) : conflictText(report, conflict),
    notes: out === undefined ? [] : [`there is no model, so ${out} was not written`],
  });
  reporter.provisional(noModel(undefined));
  return noModel(
    findConflict(theory, corpus, {
      ...options,
      onConflict: (conflict) => reporter.provisional(noModel(conflict)),
    }),
  );
}

function readLines(file: string): SourceLine[] {
  const lines = readFile(file, (text) => readCorpus(text, formats[extname(file).toLowerCase()]));
  return lines.map(({ line, utterance, words, meanings }) => ({ file, line, utterance, words, meanings }));
}

function listed({ count, possible, models }: Learned): Model[] {
  if (count * BigInt(possible.size) <= mostListed) return models();
  throw new CommandError(
    `there are ${counted(count, "model")}, too many for --all to list: leave it out to see the possible values`,
    Status.limit,
  );
}

/** The file keeps what the prior says of words that are not in this corpus. */
function modelFile(
  path: string,
  { theory, learned }: Report,
  prior: Model | undefined,
): NonNullable<Result["files"]>[number] {
  const text = writeModel(theory, learned.first()!.merge(prior ?? []), learned);
  if (learned.count === 1n) return { path, text };
  return {
    path,
    text,
    note: `${path} holds only one of ${numeral(learned.count)} models; its "open" field lists where they differ`,
  };
}
