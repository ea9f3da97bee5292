import { readModel, writeModel } from "../../corpus/model-file.ts";
import { type Conflict, findConflict } from "../../learners/conflict.ts";
import { checkCorpus, readLines } from "../corpora.ts";
import { checkOutput, readFile } from "../files.ts";
import { numeral } from "../printable.ts";
import { type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { loadTheory } from "../theories.ts";
import { jsonReport } from "./json.ts";
import type { Report } from "./report.ts";
import { methodFor } from "./method.ts";
import type { LearnRequest } from "./request.ts";
import { study } from "./study.ts";
import { conflictText, learnedText } from "./text.ts";

/** The `learn` command. */
export async function job(request: LearnRequest, reporter: Reporter): Promise<Result> {
  const { corpora, out, json } = request;
  const method = await methodFor(request);
  const theory = await loadTheory(request.theory, request.set, request.prior);
  if (out !== undefined)
    checkOutput(out, /\.cfg$/i.test(request.theory) ? [...corpora, request.theory] : corpora);
  const prior =
    request.prior === undefined ? undefined : readFile(request.prior, (text) => readModel(theory, text));
  const corpus = corpora.flatMap(readLines);
  checkCorpus(theory, corpus);
  // The command's bound on memory takes the place of the bound on tables.
  const limits = { tableSize: Infinity, passes: request.passes };
  const options = { prior, limits, onProgress: reporter.progress };
  const resultOf = (report: Report): Result => ({
    status: Status.done,
    output: json ? jsonReport(report) : learnedText(report),
    notes: [],
    files: out === undefined ? [] : [modelFile(out, report)],
  });
  const report = study({ request, method, theory, corpus }, options, (first) =>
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
