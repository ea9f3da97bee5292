import { availableParallelism, totalmem } from "node:os";
import { compareText } from "../../engine/show.ts";
import { checkOutput } from "../files.ts";
import { isFileName } from "../names.ts";
import { counted, numeral } from "../printable.ts";
import { CommandError, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { comparisonCsv, comparisonJson } from "./formats.ts";
import { Lane } from "./lane.ts";
import { Ledger } from "./ledger.ts";
import { tableWriterFor } from "./paper.ts";
import { planOf, shareOf, type Task } from "./plan.ts";
import { deservesMore, keyOf, labelOf, type RunRecord } from "./record.ts";
import { allowanceOf, type CompareRequest } from "./request.ts";
import { settingOf } from "./setting.ts";
import { type Comparison, comparisonOf } from "./summary.ts";
import { comparisonText } from "./text.ts";
import type { Brief } from "./worker.ts";

interface Gathered {
  readonly comparison: Comparison;
  readonly notes: readonly string[];
}

/** The `compare` command. */
export async function job(request: CompareRequest, reporter: Reporter): Promise<Result> {
  const { csv, table, html, json } = request;
  checkOutputs(request);
  const tableOf = table === undefined ? undefined : tableWriterFor(table);
  const { comparison, notes } = request.corpora.length > 0 ? await sweep(request, reporter) : merged(request);
  const files = csv === undefined ? [] : [{ path: csv, text: comparisonCsv(comparison) }];
  if (tableOf !== undefined) files.push({ path: table!, text: tableOf(comparison) });
  if (html !== undefined) {
    reporter.progress({ stage: "making the page", done: 0 });
    files.push({ path: html, text: (await import("./page.ts")).comparisonPage(comparison) });
  }
  return { status: Status.done, output: (json ? comparisonJson : comparisonText)(comparison), notes, files };
}

function checkOutputs(request: CompareRequest): void {
  const { corpora, theory = "", learners = [], strategies = [], prior, model, merge = [], out } = request;
  const programs = [theory, ...learners, ...strategies].filter(isFileName);
  const taken = [...corpora, ...programs, ...[prior, model].filter((path) => path !== undefined)];
  // `--out` only ever grows, so it may be among the files to merge.
  if (out !== undefined) checkOutput(out, taken);
  taken.push(...merge, ...(out === undefined ? [] : [out]));
  for (const path of [request.csv, request.table, request.html]) {
    if (path === undefined) continue;
    checkOutput(path, taken);
    taken.push(path);
  }
}

async function sweep(request: CompareRequest, reporter: Reporter): Promise<Gathered> {
  const { shard, out, seeds } = request;
  if (shard !== undefined && out === undefined)
    throw new CommandError("--shard needs --out, or its runs could not be merged with the others");
  const setting = await settingOf(request);
  const plan = await planOf(request, setting.theory);
  const brief = { request, sweep: { ...setting.sweep, runs: plan.length } };
  const ledger = new Ledger(request, brief.sweep);
  const recordOf = ({ identity }: Task): RunRecord | undefined => ledger.records.get(keyOf(identity));
  const share = shareOf(plan, shard);
  const tasks = share.filter(
    (task) => !recordOf(task) || deservesMore(recordOf(task)!, allowanceOf(request)),
  );
  let done = share.length - tasks.length;
  const notes = [...ledger.notes];
  if (done > 0) notes.push(`${numeral(done)} of ${counted(share.length, "run")} came from earlier results`);
  // Runs may end together, and the progress line is told of only some.
  const timer = setInterval(() => reporter.progress({ stage: "runs", done, total: share.length }), 200);
  await perform(tasks, brief, (record) => (ledger.add(record), done++)).finally(() => clearInterval(timer));
  const records = plan.flatMap((task) => recordOf(task) ?? []);
  const others = ledger.records.size - records.length;
  if (others > 0)
    notes.push(
      `the report leaves out ${counted(others, "earlier run")} of other learners, seeds or orders, or of a file since edited`,
    );
  if (seeds !== undefined && plan.every(({ identity }) => identity.seed === undefined))
    notes.push("--seeds had no effect, as none of these uses chance: --orders shuffles the corpus");
  return { comparison: comparisonOf(brief.sweep, records), notes };
}

async function perform(
  tasks: readonly Task[],
  brief: Brief,
  onRecord: (record: RunRecord) => void,
): Promise<void> {
  const allowed = allowanceOf(brief.request);
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20;
  const jobs =
    brief.request.jobs ??
    Math.max(1, Math.min(availableParallelism(), Math.floor(memory / allowed.megabytes)));
  const entry = new URL("./worker.js", import.meta.url);
  const lanes = Array.from({ length: Math.min(jobs, tasks.length) }, () => new Lane(entry, brief));
  const queue = tasks.values();
  let isOver = false;
  const drain = async (lane: Lane): Promise<void> => {
    for (const task of queue) {
      const measured = await lane.run(task);
      if (isOver) return;
      onRecord({ ...task.identity, ...measured, allowed, sweep: brief.sweep });
    }
    lane.close();
  };
  try {
    await Promise.all(lanes.map(drain));
  } finally {
    // The runs that this kills have not failed.
    isOver = true;
    for (const lane of lanes) lane.close();
  }
}

/** With no corpus there is nothing to run, and the files say what the sweep was. */
function merged(request: CompareRequest): Gathered {
  if (request.merge === undefined) throw new CommandError("give a corpus, or files of results after --merge");
  if (
    Object.keys(request).some(
      (field) => !["corpora", "merge", "out", "csv", "table", "html", "json"].includes(field),
    )
  )
    throw new CommandError(
      "without a corpus, --merge takes only --out, --csv, --table, --html and --json: name the corpus before it",
    );
  const ledger = new Ledger(request);
  const all = [...ledger.records.values()];
  if (all.length === 0) throw new CommandError(`there are no runs in ${request.merge.join(", ")}`);
  const latest = new Map(all.map((record) => [labelOf(record), record.source]));
  const records = all
    .filter((record) => latest.get(labelOf(record)) === record.source)
    .sort(
      (a, b) => compareText(labelOf(a), labelOf(b)) || a.order - b.order || (a.seed ?? 0) - (b.seed ?? 0),
    );
  const runs = records.reduce((most, { sweep }) => Math.max(most, sweep.runs), records.length);
  const notes = [...ledger.notes];
  if (records.length < all.length)
    notes.push(
      `the report leaves out ${counted(all.length - records.length, "run")} of a file that was later edited`,
    );
  if (records.length < runs)
    notes.push(
      `the sweep lacks ${numeral(runs - records.length)} of its ${numeral(runs)} runs: is a shard missing or unfinished?`,
    );
  return { comparison: comparisonOf({ ...records[0].sweep, runs }, records), notes };
}
