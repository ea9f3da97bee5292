// The entry of the process that `supervise` starts.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { InputError, ProgramError } from "../engine/errors.ts";
import { LimitError } from "../engine/limits.ts";
import { CommandError, cutShort, type Result, Status } from "./status.ts";
import type { Message, Reporter } from "./supervise.ts";

type Job = (request: never, reporter: Reporter) => Result | Promise<Result>;

const jobs: Record<string, () => Promise<Job>> = {
  learn: async () => (await import("./learn/job.ts")).learn,
  reproduce: async () => (await import("./reproduce/job.ts")).reproduce,
  synthesize: async () => (await import("./synthesize/job.ts")).synthesizeCorpus,
};

const [command, supervisor] = process.argv.slice(2);
const post = (message: Message): void => void process.send!(message);
const quietMs = 100;
let last = { stage: "", time: 0 };

const reporter: Reporter = {
  progress(progress) {
    if (progress.stage === last.stage && Date.now() - last.time < quietMs) return;
    last = { stage: progress.stage, time: Date.now() };
    post({ progress });
  },
  provisional: (provisional) => post({ provisional }),
};

function failure(error: unknown): Result {
  const ending = (status: Status, note: string): Result => ({ status, output: "", notes: [note] });
  if (error instanceof CommandError) return ending(error.status, error.message);
  if (error instanceof InputError || error instanceof ProgramError)
    return ending(Status.badInput, error.message);
  // A RangeError is one of JavaScript's own limits: the size of a Map, of a string or of the stack.
  if (error instanceof LimitError || error instanceof RangeError) return failure(cutShort(error.message));
  throw error;
}

// A job never returns to the event loop, so another thread ends it if its supervisor is killed.
const watchdog = `setInterval(() => {
  try {
    if (process.ppid === ${supervisor} && process.kill(${supervisor}, 0)) return;
  } catch {}
  process.kill(process.pid, "SIGKILL");
}, 50)`;

try {
  new Worker(watchdog, { eval: true, execArgv: [] }).unref();
  const [[request], job] = await Promise.all([once(process, "message"), jobs[command]()]);
  post({ result: await job(request as never, reporter) });
} catch (error) {
  post({ result: failure(error) });
}
