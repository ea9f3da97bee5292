import { existsSync } from "node:fs";
import { join } from "node:path";
import { checkOutput, makeFolder, readFile } from "../files.ts";
import { methodFor } from "../learn/method.ts";
import type { Report } from "../learn/report.ts";
import { study } from "../learn/study.ts";
import { learnedText } from "../learn/text.ts";
import { nameIn } from "../names.ts";
import { CommandError, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { chapter3Experiment } from "./chapter-3.ts";
import { davraExperiment } from "./davra.ts";
import { corpusOf, type Experiment, type Trace } from "./experiment.ts";
import { kenuniaExperiment } from "./kenunia.ts";
import { maimra1990Experiment } from "./maimra-1990.ts";
import { maimraExperiment } from "./maimra.ts";
import type { Run } from "./page.ts";
import { resultsText, rowsOf } from "./results.ts";
import { versionSpaceExperiment } from "./version-space.ts";
import { wordenExperiment } from "./worden.ts";

export interface ReproduceRequest {
  readonly name?: string;
  readonly trace?: boolean;
  readonly export?: string;
  readonly html?: string;
  readonly json?: boolean;
}

const experiments: Record<string, Experiment> = {
  "chapter-3": chapter3Experiment,
  maimra: maimraExperiment,
  "maimra-1990": maimra1990Experiment,
  davra: davraExperiment,
  "version-space": versionSpaceExperiment,
  kenunia: kenuniaExperiment,
  worden: wordenExperiment,
};

/** The `reproduce` command. */
export async function job(request: ReproduceRequest, reporter: Reporter): Promise<Result> {
  const names =
    request.name === undefined ? Object.keys(experiments) : [nameIn(experiments, "experiment", request.name)];
  const folder = request.export;
  const files =
    folder === undefined
      ? []
      : names.flatMap((name) => exported(name, request.name === undefined ? join(folder, name) : folder));
  if (request.html !== undefined)
    checkOutput(
      request.html,
      files.map(({ path }) => path),
    );
  const rows = names.flatMap((name, done) => {
    reporter.progress({ stage: "experiments", done, total: names.length });
    return rowsOf(name, experiments[name].compare());
  });
  const runs: Run[] = [];
  for (const experiment of request.trace || request.html !== undefined ? names : [])
    for (const trace of experiments[experiment].traces)
      runs.push({ experiment, report: await reportOf(trace) });
  const traces = request.trace ? runs.map(({ report }) => learnedText(report)) : undefined;
  const page =
    request.html === undefined
      ? []
      : [{ path: request.html, text: (await import("./page.ts")).reproducePage(rows, runs) }];
  const matches = rows.every((row) => row.matches);
  return {
    status: matches ? Status.done : Status.noResult,
    output: request.json
      ? `${JSON.stringify({ matches, results: rows, traces })}\n`
      : (traces ?? []).join("") + resultsText(rows),
    notes: [],
    files: [...files, ...page],
  };
}

async function reportOf({ theory, corpora, learner = "exact", prior }: Trace): Promise<Report> {
  const corpus = corpora.flatMap((file) => corpusOf(file).map((line) => ({ ...line, file })));
  const request = { corpora, theory: theory.name, learner, trace: true, prior: prior && "prior.json" };
  return study({ request, method: await methodFor(request), theory, corpus }, { prior });
}

/** An experiment's files. One that is there already, and has been edited, is never replaced. */
function exported(name: string, folder: string): NonNullable<Result["files"]> {
  const files = Object.entries(experiments[name].files()).map(([file, text]) => ({
    path: join(folder, file),
    text,
    note: `wrote ${join(folder, file)}`,
  }));
  const edited = files.find(({ path, text }) => existsSync(path) && readFile(path, (old) => old !== text));
  if (edited)
    throw new CommandError(
      `${edited.path} is there already, with other content: move it, or export to another folder`,
    );
  makeFolder(folder);
  return files;
}
