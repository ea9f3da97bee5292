// The entry of the process that `supervise` starts.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { jobOf } from "./commands.ts";
import { explained } from "./faults.ts";
import { resultOf } from "./status.ts";
import type { Message, Reporter } from "./supervise.ts";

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
  advise: (advice) => post({ advice }),
};

// A job never returns to the event loop, so another thread ends it if its supervisor is killed.
const watchdog = `setInterval(() => {
  try {
    if (process.ppid === ${supervisor} && process.kill(${supervisor}, 0)) return;
  } catch {}
  process.kill(process.pid, "SIGKILL");
}, 50)`;

try {
  new Worker(watchdog, { eval: true, execArgv: [] }).unref();
  const [[request], job] = await Promise.all([once(process, "message"), jobOf(command)]);
  post({ result: await job(request as never, reporter) });
} catch (error) {
  post({ result: resultOf(explained(error)) });
}
