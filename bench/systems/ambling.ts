import { projectFile } from "../files.ts";
import { measureCommand, measureSearch } from "../measure.ts";
import type { Possible } from "../possible.ts";
import { type Cost, type Mode, modes, Skipped, TimedOut, timeout, type Trial, type Trials } from "../row.ts";

/** What `node --import` loads in each mode. Replay runs the source, so the built-in theories are replayed too. */
export const hooks: Readonly<Record<Mode, string>> = {
  compiled: "ambling/register",
  replay: "../../test/support/register.js",
};

export const ambling = [process.execPath, projectFile("dist/cli/main.js")];

/** The command that runs a file of the project under a mode's hook. */
export function script(mode: Mode, file: string): string[] {
  return [process.execPath, "--import", import.meta.resolve(hooks[mode]), projectFile(file)];
}

/** A search by runner.ts, in each mode. */
export function searchTrials(...args: string[]): Trials {
  return Object.fromEntries(
    modes.map((mode) => [mode, () => measureSearch([...script(mode, "bench/runner.ts"), ...args])]),
  );
}

/** A trial of the built command, whose programs are compiled. */
export function commandTrials(trial: Trial): Trials {
  return { compiled: trial };
}

export interface Learned extends Cost {
  readonly possible: Possible;
  /** Missing if the learner does not count models. */
  readonly count?: string;
}

const statuses = { done: 0, badInput: 2, limit: 3 };

/** Measures the whole `ambling learn` command. */
export function learn(corpus: string, ...options: string[]): Learned {
  const command = [...ambling, "learn", corpus, "--json", `--timeout=${timeout}`, ...options];
  const { seconds, megabytes, status, stdout, stderr } = measureCommand(command, Object.values(statuses));
  if (status === statuses.badInput && stderr.includes("unknown learner")) throw new Skipped(stderr.trim());
  if (status === statuses.limit && seconds >= timeout) throw new TimedOut();
  if (status !== statuses.done) throw new Error(stderr.trim());
  return { ...JSON.parse(stdout), seconds, megabytes };
}
