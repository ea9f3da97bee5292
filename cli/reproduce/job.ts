import { existsSync } from "node:fs";
import { join } from "node:path";
import { makeFolder, readFile } from "../files.ts";
import { methodFor } from "../learn/method.ts";
import { study } from "../learn/study.ts";
import { learnedText } from "../learn/text.ts";
import { nameIn } from "../names.ts";
import { counted } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { table } from "../table.ts";
import { chapter3Experiment } from "./chapter-3.ts";
import { davraExperiment } from "./davra.ts";
import { corpusOf, type Experiment, type Trace } from "./experiment.ts";
import { kenuniaExperiment } from "./kenunia.ts";
import { maimra1990Experiment } from "./maimra-1990.ts";
import { maimraExperiment } from "./maimra.ts";
import { versionSpaceExperiment } from "./version-space.ts";

export interface ReproduceRequest {
  readonly name?: string;
  readonly trace?: boolean;
  readonly export?: string;
  readonly json?: boolean;
}

interface Row {
  readonly experiment: string;
  readonly result: string;
  readonly unit: string;
  readonly published: number;
  readonly ours: number;
  readonly matches: boolean;
  /** Facts that were published and not found, and the reverse. */
  readonly missing: readonly string[];
  readonly extra: readonly string[];
  readonly remark: string | undefined;
  readonly milliseconds: number;
}

const experiments: Record<string, Experiment> = {
  "chapter-3": chapter3Experiment,
  maimra: maimraExperiment,
  "maimra-1990": maimra1990Experiment,
  davra: davraExperiment,
  "version-space": versionSpaceExperiment,
  kenunia: kenuniaExperiment,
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
  const rows = names.flatMap((name, done) => {
    reporter.progress({ stage: "experiments", done, total: names.length });
    return rowsOf(name);
  });
  const traces = request.trace
    ? await Promise.all(names.flatMap((name) => experiments[name].traces).map(traceText))
    : undefined;
  const matches = rows.every((row) => row.matches);
  return {
    status: matches ? Status.done : Status.noResult,
    output: request.json
      ? `${JSON.stringify({ matches, results: rows, traces })}\n`
      : (traces ?? []).join("") + tableText(rows),
    notes: [],
    files,
  };
}

function rowsOf(experiment: string): Row[] {
  let start = performance.now();
  return Array.from(experiments[experiment].compare(), ({ result, unit, remark, ...facts }) => {
    const [published, ours] = [new Set(facts.published), new Set(facts.ours)];
    const missing = [...published].filter((fact) => !ours.has(fact));
    const extra = [...ours].filter((fact) => !published.has(fact));
    const milliseconds = Math.round(performance.now() - start);
    start = performance.now();
    return {
      experiment,
      result,
      unit,
      published: published.size,
      ours: ours.size,
      matches: missing.length + extra.length === 0,
      missing,
      extra,
      remark,
      milliseconds,
    };
  });
}

function tableText(rows: readonly Row[]): string {
  const cells = rows.map(({ experiment, result, unit, published, ours, matches, milliseconds }) => [
    experiment,
    result,
    counted(published, unit),
    String(ours),
    matches ? "yes" : "NO",
    `${milliseconds} ms`,
  ]);
  const notes = rows.flatMap(({ result, missing, extra, remark }) => [
    ...(remark === undefined ? [] : [`${result}: ${remark}\n`]),
    ...missing.map((fact) => `${result}: published, not found: ${fact}\n`),
    ...extra.map((fact) => `${result}: found, not published: ${fact}\n`),
  ]);
  const verdict = `${rows.filter(({ matches }) => matches).length} of ${counted(rows.length, "result")} reproduced.`;
  return `${table([["experiment", "result", "published", "ours", "same", "time"], ...cells])}\n\n${notes.join("")}${verdict}\n`;
}

async function traceText({ theory, corpora, learner = "exact", prior }: Trace): Promise<string> {
  const corpus = corpora.flatMap((file) => corpusOf(file).map((line) => ({ ...line, file })));
  const request = { corpora, theory: theory.name, learner, trace: true, prior: prior && "prior.json" };
  return learnedText(study({ request, method: await methodFor(request), theory, corpus }, { prior }));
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
