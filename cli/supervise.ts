import { type ChildProcess, fork } from "node:child_process";
import type { Progress } from "../learners/learner.ts";
import { after, ranOutOfMemory } from "./processes.ts";
import { ProgressLine } from "./progress.ts";
import { cutShort, type Result, resultOf, Status } from "./status.ts";

/** What a job can tell its supervisor while it runs. */
export interface Reporter {
  progress(progress: Progress): void;
  /** A result that is right, to be used if a limit stops the job before it has a better one. */
  provisional(result: Result): void;
  /** What the user could try, if a limit stops the job from now on. */
  advise(advice: string | undefined): void;
}

export type Message =
  | { readonly progress: Progress }
  | { readonly provisional: Result }
  | { readonly advice: string | undefined }
  | { readonly result: Result };

export interface Bounds {
  /** In seconds. */
  readonly timeout?: number;
  /** In megabytes of heap. */
  readonly memory?: number;
}

// The first forests of a corpus are large and live long. V8 may conclude that all will, and put the many small
// ones in its old generation, which costs a sixth more time and a third more memory.
const tuning = "--no-allocation-site-pretenuring";

/**
 * Starts a command's job in a child process, so that it can be stopped whatever it is doing. A thread would not
 * do: one large allocation past its limit aborts the whole process. The child loads its code, and waits for a request.
 */
export function startJob(command: string, memory?: number): ChildProcess {
  const heap = memory === undefined ? [] : [`--max-old-space-size=${Math.ceil(memory)}`];
  return fork(new URL("./child.js", import.meta.url), [command, String(process.pid)], {
    execArgv: [...process.execArgv, tuning, ...heap],
    // Node reads these certificates as it starts, which is slow, and a job uses no network.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, AMBLING_STDERR: "4" },
    stdio: ["inherit", "inherit", "pipe", "ipc", process.stderr.fd],
    serialization: "advanced",
  });
}

/** Gives a job its request, and waits for its result. Ctrl-C keeps its default meaning. */
export function supervise(child: ChildProcess, request: object, { timeout }: Bounds): Promise<Result> {
  const line = new ProgressLine(process.stderr);
  let fallback: Result | undefined;
  let advice: string | undefined;
  let timer: NodeJS.Timeout | undefined;
  let lastWords = "";
  return new Promise<Result>((resolve, reject) => {
    const stop = (cause: string): void =>
      resolve(fallback ? { ...fallback, notes: [...fallback.notes, cause] } : resultOf(cutShort(cause)));
    if (timeout !== undefined) timer = after(timeout, () => stop(`reached the timeout of ${timeout} s`));
    child.stderr!.on("data", (chunk) => (lastWords += chunk));
    child.on("message", (message: Message) => {
      if ("result" in message) resolve(message.result);
      else if ("progress" in message) line.update(message.progress);
      else if ("advice" in message) advice = message.advice;
      else fallback = message.provisional;
    });
    child.on("error", reject);
    child.on("close", (_, signal) => {
      if (ranOutOfMemory(signal, lastWords)) stop("ran out of memory");
      else reject(new Error(`the job ended with no result\n${lastWords}`));
    });
    if ((child.exitCode ?? child.signalCode) !== null) reject(new Error("the job ended before it began"));
    // A child that could not start is reported when it closes.
    child.send(request, () => {});
  })
    .then((result) => advised(result, advice))
    .finally(() => {
      clearTimeout(timer);
      line.close();
      child.kill("SIGKILL");
    });
}

/** The last note of a job that was stopped names the limit, and the advice goes on that line. */
function advised(result: Result, advice: string | undefined): Result {
  if (result.status !== Status.limit || advice === undefined) return result;
  return { ...result, notes: result.notes.with(-1, `${result.notes.at(-1)}. ${advice}`) };
}
