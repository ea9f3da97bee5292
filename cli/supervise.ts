import { Worker } from "node:worker_threads";
import type { Progress } from "../learners/learner.ts";
import { ProgressLine } from "./progress.ts";
import { CommandError, type Result, Status } from "./status.ts";

/** What a job can tell its supervisor while it runs. */
export interface Reporter {
  progress(progress: Progress): void;
  /** A result that is right, to be used if a limit stops the job before it has a better one. */
  provisional(result: Result): void;
}

export type Message =
  { readonly progress: Progress } | { readonly provisional: Result } | { readonly result: Result };

export interface Bounds {
  /** In seconds. */
  readonly timeout?: number;
  /** In megabytes of heap. */
  readonly memory?: number;
}

/** The longest delay that `setTimeout` takes. */
const longestDelay = 2 ** 31 - 1;

/**
 * Runs a command's job on a worker thread, so that it can be stopped whatever it is doing, and so that
 * running out of memory is an event and not a crash. Ctrl-C keeps its default meaning.
 */
export function supervise(command: string, request: object, { timeout, memory }: Bounds): Promise<Result> {
  const worker = new Worker(new URL("./worker.js", import.meta.url), {
    workerData: { command, request },
    resourceLimits: { maxOldGenerationSizeMb: memory, stackSizeMb: 16 },
  });
  const line = new ProgressLine(process.stderr);
  let fallback: Result | undefined;
  let timer: NodeJS.Timeout | undefined;
  return new Promise<Result>((resolve, reject) => {
    const stop = (cause: string): void =>
      fallback
        ? resolve({ ...fallback, notes: [...fallback.notes, cause] })
        : reject(new CommandError(`${cause} before the work was done, so there is no result`, Status.limit));
    if (timeout !== undefined)
      timer = setTimeout(stop, Math.min(timeout * 1000, longestDelay), `reached the timeout of ${timeout} s`);
    worker.on("message", (message: Message) => {
      if ("result" in message) resolve(message.result);
      else if ("progress" in message) line.update(message.progress);
      else fallback = message.provisional;
    });
    worker.on("error", (error: NodeJS.ErrnoException) =>
      error.code === "ERR_WORKER_OUT_OF_MEMORY" ? stop("ran out of memory") : reject(error),
    );
  }).finally(() => {
    clearTimeout(timer);
    line.close();
    void worker.terminate();
  });
}
