import { extname } from "node:path";
import { readModel, writeModel } from "../../corpus/model-file.ts";
import { type CorpusFormat, readCorpus } from "../../corpus/read.ts";
import { InputError } from "../../engine/errors.ts";
import { type Conflict, findConflict } from "../../learners/conflict.ts";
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
  const theory = await loadTheory(request.theory, request.set, request.prior);
  if (out !== undefined)
    checkOutput(out, /\.cfg$/i.test(request.theory) ? [...corpora, request.theory] : corpora);
  const prior =
    request.prior === undefined ? undefined : readFile(request.prior, (text) => readModel(theory, text));
  const corpus = corpora.flatMap(readLines);
  checkMeanings({ request, theory, corpus });
  if (theory.check) for (const line of corpus) atLine(line, () => theory.check!(line));
  // The command's bound on memory takes the place of the bound on tables.
  const limits = { tableSize: Infinity, passes: request.passes };
  const options = { prior, limits, onProgress: reporter.progress };
  const resultOf = (report: Report): Result => ({
    status: Status.done,
    output: json ? jsonReport(report) : learnedText(report),
    notes: [],
    files: out === undefined ? [] : [modelFile(out, report)],
  });
  const report = study({ request, theory, corpus }, options, (first) =>
    reporter.provisional(resultOf(first)),
  );
  if (report.learned.isConsistent) return resultOf(report);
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

function atLine({ file, line }: SourceLine, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw error instanceof InputError ? new CommandError(`${file}:${line}: ${error.message}`) : error;
  }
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
function modelFile(path: string, { theory, learned, prior }: Report): NonNullable<Result["files"]>[number] {
  const { count = 1n, possible, model = learned.first!()! } = learned;
  const text = writeModel(theory, model.merge(prior ?? []), { count, possible });
  if (count === 1n) return { path, text };
  return {
    path,
    text,
    note: `${path} holds only one of ${numeral(count)} models; its "open" field lists where they differ`,
  };
}
