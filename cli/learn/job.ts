import { type Origin, readModel, writeModel } from "../../corpus/model-file.ts";
import type { Objection } from "../../engine/principles.ts";
import type { Conflict } from "../../learners/conflict.ts";
import { checkCorpus, readLines } from "../corpora.ts";
import { checkOutput, readFile } from "../files.ts";
import { isFileName } from "../names.ts";
import { originOf } from "../parse/origin.ts";
import { numeral } from "../printable.ts";
import { cutShort, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { loadTheory } from "../theories.ts";
import { isWorden } from "../worden/choice.ts";
import { conflictIn, conflictText, objectionsIn } from "./conflict.ts";
import { jsonReport } from "./json.ts";
import { adviceOn, checkPair, methodFor } from "./method.ts";
import type { Report } from "./report.ts";
import type { GivenLearnRequest, LearnRequest } from "./request.ts";
import { study } from "./study.ts";
import { learnedText, stoppedText } from "./text.ts";

type File = NonNullable<Result["files"]>[number];

/** The `learn` command. */
export async function job(given: GivenLearnRequest, reporter: Reporter): Promise<Result> {
  if (
    isWorden({
      theory: given.theory ?? (isWorden({ theory: given.learner }) ? given.learner : undefined),
      model: given.prior,
    })
  )
    return (await import("../worden/learn.ts")).learn(given, reporter);
  const request = { ...given, theory: given.theory ?? "davra", learner: given.learner ?? "exact" };
  const { corpora, out, html } = request;
  checkOutputs(request);
  const method = await methodFor(request);
  const theory = await loadTheory(request.theory, request.set, request.prior);
  checkPair(method, theory);
  const origin = out === undefined ? {} : originOf(request, out);
  const prior =
    request.prior === undefined ? undefined : readFile(request.prior, (text) => readModel(theory, text));
  const corpus = corpora.flatMap((file) => readLines(file));
  checkCorpus(theory, corpus);
  // The command's bound on memory takes the place of the bound on tables.
  const limits = { tableSize: Infinity, passes: request.passes, steps: request.steps };
  const options = { prior, limits, onProgress: reporter.progress };
  const provide = (result: Result): void => reporter.provisional(withoutPage(result, html));
  reporter.advise(adviceOn(method));
  const report = study({ request, method, theory, corpus }, options, (first) =>
    provide(resultOf(first, origin)),
  );
  if (!report.stop) reporter.advise(undefined);
  let conflict: Conflict | undefined;
  if (!report.learned.isConsistent) {
    const onConflict = (conflict?: Conflict): void => provide(resultOf(report, origin, conflict));
    onConflict();
    conflict = conflictIn(report, { ...options, onConflict });
    onConflict(conflict);
  }
  const result = resultOf(report, origin, conflict, request.json ? [] : objectionsIn(report, conflict));
  if (html === undefined) return result;
  provide(result);
  reporter.progress({ stage: "making the page", done: 0 });
  const { learnPage } = await import("../html/run.ts");
  return { ...result, files: [...(result.files ?? []), { path: html, text: learnPage(report, conflict) }] };
}

function checkOutputs({ corpora, prior, theory, learner, strategy, out, html }: LearnRequest): void {
  const programs = [theory, learner, strategy ?? ""].filter(isFileName);
  const taken = [...corpora, ...programs];
  // A model keeps all of its prior, so it may take the prior's place.
  if (out !== undefined) checkOutput(out, taken);
  if (html !== undefined) checkOutput(html, [...taken, ...[prior, out].filter((path) => path !== undefined)]);
}

function resultOf(
  report: Report,
  origin: Origin,
  conflict?: Conflict,
  objections?: readonly Objection[],
): Result {
  const { out, json, trace } = report.request;
  if (report.stop) {
    const output = json && trace ? jsonReport(report) : stoppedText(report);
    return { status: Status.limit, output, notes: [cutShort(report.stop.message).message] };
  }
  if (!report.learned.isConsistent)
    return {
      status: Status.noResult,
      output: json ? jsonReport(report, conflict) : conflictText(report, conflict, objections),
      notes: out === undefined ? [] : [`there is no model, so ${out} was not written`],
    };
  const output = json ? jsonReport(report) : learnedText(report);
  const { noise = [], skipped = [] } = report.learned;
  if (noise.length + skipped.length === report.corpus.length)
    return {
      status: skipped.length > 0 ? Status.limit : Status.noResult,
      output,
      notes: [`no line was learned from${out === undefined ? "" : `, so ${out} was not written`}`],
    };
  return {
    status: Status.done,
    output,
    notes: [],
    files: out === undefined ? [] : [modelFile(out, report, origin)],
  };
}

/** What is left of a result if a limit comes before its page is made. A command that owes a page is not done. */
function withoutPage(result: Result, html: string | undefined): Result {
  if (html === undefined) return result;
  const status = result.status === Status.done ? Status.limit : result.status;
  return { ...result, status, notes: [...result.notes, `${html} was not written`] };
}

/** The file keeps what the prior says of words that are not in this corpus. */
function modelFile(path: string, { theory, learned, prior }: Report, origin: Origin): File {
  const { count, possible, isUnique, weights, model = learned.first!()! } = learned;
  const rivals = count === undefined ? undefined : { count, possible };
  const text = writeModel(theory, model.merge(prior ?? []), rivals, { ...origin, weights });
  if (count === 1n || isUnique || weights) return { path, text };
  const note =
    count === undefined
      ? `${isUnique === false ? "holds only one of several models" : "holds one model, and there may be others"}: --learner exact counts them`
      : `holds only one of ${numeral(count)} models; its "open" field lists where they differ`;
  return { path, text, note: `${path} ${note}` };
}
