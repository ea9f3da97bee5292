import { type ChildProcess, fork } from "node:child_process";
import type { Progress } from "../learners/learner.ts";
import { ProgressLine } from "./progress.ts";
import { cutShort, type Result } from "./status.ts";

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
  let timer: NodeJS.Timeout | undefined;
  let lastWords = "";
  return new Promise<Result>((resolve, reject) => {
    const stop = (cause: string): void =>
      fallback ? resolve({ ...fallback, notes: [...fallback.notes, cause] }) : reject(cutShort(cause));
    if (timeout !== undefined)
      timer = setTimeout(stop, Math.min(timeout * 1000, longestDelay), `reached the timeout of ${timeout} s`);
    child.stderr!.on("data", (chunk) => (lastWords += chunk));
    child.on("message", (message: Message) => {
      if ("result" in message) resolve(message.result);
      else if ("progress" in message) line.update(message.progress);
      else fallback = message.provisional;
    });
    child.on("error", reject);
    child.on("close", (_, signal) => {
      // SIGKILL is how the system ends a process when the machine's memory runs out.
      if (signal === "SIGKILL" || /out of memory|\bOOM\b|bad_alloc/i.test(lastWords))
        stop("ran out of memory");
      else reject(new Error(`the job ended with no result\n${lastWords}`));
    });
    if ((child.exitCode ?? child.signalCode) !== null) reject(new Error("the job ended before it began"));
    // A child that could not start is reported when it closes.
    child.send(request, () => {});
  }).finally(() => {
    clearTimeout(timer);
    line.close();
    child.kill("SIGKILL");
  });
}
