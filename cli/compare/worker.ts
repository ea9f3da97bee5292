// A worker is a thread with a bounded heap, alone in a process, since one large allocation past the bound aborts the
// process. The process's own thread stays free to watch it.
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import type { Reply } from "./lane.ts";
import type { Task } from "./plan.ts";
import type { Measured, Sweep } from "./record.ts";
import { allowanceOf, type CompareRequest } from "./request.ts";

export interface Brief {
  readonly request: CompareRequest;
  readonly sweep: Sweep;
}

const watchMs = 50;
/** A process may grow by twice the bound on its heap and this much, for code and the collector's own spaces. */
const spareMegabytes = 128;

function host(brief: Brief): void {
  const { megabytes } = allowanceOf(brief.request);
  const thread = new Worker(new URL(import.meta.url), {
    workerData: brief,
    resourceLimits: { maxOldGenerationSizeMb: Math.ceil(megabytes) },
  });
  const post = (reply: Reply): void => void process.send!(reply);
  const lose = (lost: Measured): void => post({ lost });
  const outOfMemory: Measured = { outcome: "out-of-memory" };
  let most = Infinity;
  // Typed arrays lie outside the heap, and so outside its bound.
  setInterval(() => process.memoryUsage.rss() > most && lose(outOfMemory), watchMs);
  process.on("message", (task) => thread.postMessage(task));
  thread.on("message", (reply: Reply) => {
    if (most === Infinity) most = process.memoryUsage.rss() + (2 * megabytes + spareMegabytes) * 2 ** 20;
    post(reply);
  });
  thread.on("error", ({ code, message }: NodeJS.ErrnoException) =>
    lose(code === "ERR_WORKER_OUT_OF_MEMORY" ? outOfMemory : { outcome: "error", message }),
  );
  thread.on("exit", (code) => lose({ outcome: "error", message: `the run called process.exit(${code})` }));
}

async function work({ request, sweep }: Brief): Promise<void> {
  const [{ methodOf, sourceOf }, { failureOf, run }, { differenceOf, settingOf }] = await Promise.all([
    import("./plan.ts"),
    import("./run.ts"),
    import("./setting.ts"),
  ]);
  const post = (reply: Reply): void => parentPort!.postMessage(reply);
  // What a finished run left for later must not be blamed on the next.
  process.on("uncaughtException", () => {});
  const loading = settingOf(request);
  parentPort!.on("message", async ({ contender, identity }: Task) => {
    let isStarted = false;
    try {
      const setting = await loading;
      const changed = differenceOf(setting.sweep, sweep);
      if (changed !== undefined || sourceOf(contender) !== identity.source)
        return post({
          halt: `${changed ? `the ${changed}` : (contender.strategy ?? contender.learner)} has changed`,
        });
      const method = await methodOf(contender);
      post({ isStarted: (isStarted = true) });
      post({ measured: run(setting, method, identity, request) });
    } catch (error) {
      // These files were all read once before the sweep began.
      post(isStarted ? { measured: failureOf(error) } : { halt: (error as Error).message });
    }
  });
}

if (isMainThread) {
  // A run may never return, so it must not outlive the sweep.
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  process.once("message", host);
} else await work(workerData);
