import { extname } from "node:path";
import { readModel, writeModel } from "../../corpus/model-file.ts";
import { type CorpusFormat, readCorpus } from "../../corpus/read.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import { type Conflict, findConflict } from "../../learners/conflict.ts";
import type { Learned } from "../../learners/learner.ts";
import { checkOutput, readFile } from "../files.ts";
import { numeral } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { loadTheory } from "../theories.ts";
import { jsonReport } from "./json.ts";
import type { Report, SourceLine } from "./report.ts";
import { learnerFor, type LearnRequest } from "./request.ts";
import { type Learning, study } from "./study.ts";
import { conflictText, learnedText } from "./text.ts";

const formats: Record<string, CorpusFormat> = { ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl" };

/** The `learn` command. */
export async function learn(request: LearnRequest, reporter: Reporter): Promise<Result> {
  const { corpora, out, json } = request;
  learnerFor(request);
  const theory = await loadTheory(request.theory);
  const [setting] = Object.keys(request.set ?? {});
  if (setting !== undefined)
    throw new CommandError(`unknown option "${setting}" for --set: ${theory.name} has no options`);
  if (out !== undefined)
    checkOutput(out, /\.cfg$/i.test(request.theory) ? [...corpora, request.theory] : corpora);
  const prior =
    request.prior === undefined ? undefined : readFile(request.prior, (text) => readModel(theory, text));
  const corpus = corpora.flatMap(readLines);
  checkMeanings({ request, theory, corpus });
  // The command's bound on memory takes the place of the bound on tables.
  const options = { prior, limits: { tableSize: Infinity }, onProgress: reporter.progress };
  const report = study({ request, theory, corpus }, options);
  if (report.learned.isConsistent) {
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
  return lines.map((line) => Object.assign(line, { file }));
}

/** A corpus may go without meanings only as a whole, and only under a theory that can do without. */
function checkMeanings({ theory, corpus }: Learning): void {
  const bare = corpus.find(({ meanings }) => meanings.length === 0);
  if (bare === undefined || (theory.withoutMeanings && corpus.every(({ meanings }) => meanings.length === 0)))
    return;
  const cause = theory.withoutMeanings ? "though others have" : `which ${theory.name} needs`;
  throw new CommandError(
    `${bare.file}:${bare.line}: the utterance has no meanings, ${cause}: give it at least one candidate`,
  );
}

/** The file keeps what the prior says of words that are not in this corpus. */
function modelFile(
  path: string,
  report: Report,
  prior: Model | undefined,
): NonNullable<Result["files"]>[number] {
  const learned = report.learned as Learned;
  const text = writeModel(report.theory, learned.first()!.merge(prior ?? []), learned);
  if (learned.count === 1n) return { path, text };
  return {
    path,
    text,
    note: `${path} holds only one of ${numeral(learned.count)} models; its "open" field lists where they differ`,
  };
}
