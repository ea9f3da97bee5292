import { type ChildProcess, fork } from "node:child_process";
import { after, ranOutOfMemory } from "../processes.ts";
import { CommandError, Status } from "../status.ts";
import type { Task } from "./plan.ts";
import { type Measured, outOfMemory, timedOut } from "./record.ts";
import { allowanceOf } from "./request.ts";
import type { Brief } from "./worker.ts";

/** What a worker says of a task. After `lost` it is of no more use; `halt` is why the whole sweep must stop. */
export type Reply =
  | { readonly isStarted: true }
  | { readonly measured: Measured }
  | { readonly lost: Measured }
  | { readonly halt: string };

/** A run has this long past its timeout to stop by itself, which saves its curve and its worker. */
const graceSeconds = 1;
/** These come from a user or a scheduler, and say nothing of the run. */
const interruptions = ["SIGINT", "SIGTERM", "SIGHUP"];

/** Does one run at a time on a worker, and starts another when that one is lost. */
export class Lane {
  private readonly entry: URL;
  private readonly brief: Brief;
  private child: ChildProcess | undefined;

  constructor(entry: URL, brief: Brief) {
    this.entry = entry;
    this.brief = brief;
  }

  run(task: Task): Promise<Measured> {
    const { seconds, megabytes } = allowanceOf(this.brief.request);
    const child = (this.child ??= this.start());
    let timer: NodeJS.Timeout | undefined;
    let lastWords = "";
    return new Promise<Measured>((resolve, reject) => {
      const lose = (measured: Measured): void => {
        this.close();
        resolve(measured.outcome === "out-of-memory" ? outOfMemory(megabytes) : measured);
      };
      child.stderr!.on("data", (chunk) => (lastWords = (lastWords + chunk).slice(-20_000)));
      child.on("message", (reply: Reply) => {
        if ("measured" in reply) resolve(reply.measured);
        else if ("lost" in reply) lose(reply.lost);
        else if ("halt" in reply) reject(new CommandError(`the sweep stopped before its end: ${reply.halt}`));
        else timer = after(seconds + graceSeconds, () => lose(timedOut(seconds)));
      });
      child.on("error", ({ message }) =>
        reject(new CommandError(`cannot start a worker: ${message}`, Status.limit)),
      );
      child.on("close", (code, signal) => {
        if (interruptions.includes(signal!))
          reject(new CommandError(`the sweep stopped before its end: a worker got ${signal}`, Status.limit));
        else if (ranOutOfMemory(signal, lastWords)) lose(outOfMemory(megabytes));
        else lose({ outcome: "error", message: `its process ended with ${signal ?? `status ${code}`}` });
      });
      // A worker that has ended is reported when it closes.
      child.send(task, () => {});
    }).finally(() => {
      clearTimeout(timer);
      child.stderr!.removeAllListeners("data");
      child.removeAllListeners("message").removeAllListeners("close").removeAllListeners("error");
    });
  }

  close(): void {
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }

  private start(): ChildProcess {
    const child = fork(this.entry, {
      execArgv: [...process.execArgv, "--expose-gc"],
      // What a learner prints would be mixed with that of other runs, and with the report.
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    child.send(this.brief, () => {});
    return child;
  }
}
