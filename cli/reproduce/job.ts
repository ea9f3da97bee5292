import { join } from "node:path";
import { checkOutput } from "../files.ts";
import { methodFor } from "../learn/method.ts";
import type { Report } from "../learn/report.ts";
import { study } from "../learn/study.ts";
import { learnedText } from "../learn/text.ts";
import { nameIn } from "../names.ts";
import { paragraph } from "../why/wording.ts";
import { type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { corpusOf, type Experiment, type Trace } from "./experiment.ts";
import { commandsFor, exported } from "./export.ts";
import type { Run } from "./page.ts";
import { resultsText, rowsOf } from "./results.ts";

export interface ReproduceRequest {
  readonly name?: string;
  readonly trace?: boolean;
  readonly export?: string;
  readonly html?: string;
  readonly json?: boolean;
}

const experiments: Record<string, () => Promise<Experiment>> = {
  "chapter-3": async () => (await import("./chapter-3.ts")).chapter3Experiment,
  maimra: async () => (await import("./maimra.ts")).maimraExperiment,
  "maimra-1990": async () => (await import("./maimra-1990.ts")).maimra1990Experiment,
  davra: async () => (await import("./davra.ts")).davraExperiment,
  "version-space": async () => (await import("./version-space.ts")).versionSpaceExperiment,
  kenunia: async () => (await import("./kenunia.ts")).kenuniaExperiment,
  abigail: async () => (await import("./abigail.ts")).abigailExperiment,
  worden: async () => (await import("./worden.ts")).wordenExperiment,
  understand: async () => (await import("./understand.ts")).understandExperiment,
};

/** The `reproduce` command. */
export async function job(request: ReproduceRequest, reporter: Reporter): Promise<Result> {
  const names =
    request.name === undefined ? Object.keys(experiments) : [nameIn(experiments, "experiment", request.name)];
  const chosen = new Map<string, Experiment>();
  for (const name of names) chosen.set(name, await experiments[name]());
  const exports = new Map(
    (request.export === undefined ? [] : [...chosen]).map(([name, experiment]) => [
      request.name === undefined ? join(request.export!, name) : request.export!,
      experiment,
    ]),
  );
  const files = [...exports].flatMap(([folder, experiment]) => exported(experiment, folder));
  const commands = [...exports].flatMap(([folder, experiment]) => commandsFor(experiment, folder));
  if (request.html !== undefined)
    checkOutput(
      request.html,
      files.map(({ path }) => path),
    );
  const rows = names.flatMap((name, done) => {
    reporter.progress({ stage: "experiments", done, total: names.length });
    return rowsOf(name, chosen.get(name)!.compare());
  });
  const runs: Run[] = [];
  for (const experiment of request.trace || request.html !== undefined ? names : [])
    for (const trace of chosen.get(experiment)!.traces)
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
      ? `${JSON.stringify({ matches, results: rows, traces, commands: commands.length > 0 ? commands : undefined })}\n`
      : [
          ...(traces ?? []).map((trace, index) => `${headingOf(runs[index])}${trace}`),
          resultsText(rows),
          commands.length === 0 ? "" : `\n${paragraph("To run the exported files:", commands)}`,
        ].join(""),
    notes: [],
    files: [...files, ...page],
  };
}

const headingOf = ({ experiment, report }: Run): string =>
  `== ${experiment}: ${report.request.corpora.join(", ")} ==\n\n`;

async function reportOf({ theory, corpora, learner = "exact", prior }: Trace): Promise<Report> {
  const corpus = corpora.flatMap((file) => corpusOf(file).map((line) => ({ ...line, file })));
  const request = { corpora, theory: theory.name, learner, trace: true, prior: prior && "prior.json" };
  return study({ request, method: await methodFor(request), theory, corpus }, { prior });
}
