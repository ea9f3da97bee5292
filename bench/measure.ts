import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { scratchFile } from "./files.ts";
import { type Cost, type Result, TimedOut, timeout } from "./row.ts";
import type { Timed } from "./timed.ts";

export interface Output {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

export type Measurement = Cost & Output;

const gnuTime = "/usr/bin/time";
const hasGnuTime = spawnSync(gnuTime, ["--version"]).status === 0;

export function isInstalled(command: string): boolean {
  return spawnSync(command, ["--version"]).error === undefined;
}

export function resolves(specifier: string): boolean {
  try {
    import.meta.resolve(specifier);
    return true;
  } catch {
    return false;
  }
}

/** Runs a command, which must end with one of the statuses. With `seconds`, it is stopped after so long. */
export function run(command: readonly string[], statuses: readonly number[] = [0], seconds?: number): Output {
  const [file, ...args] = command;
  const { status, signal, stdout, stderr, error } = spawnSync(file, args, {
    encoding: "utf8",
    maxBuffer: Infinity,
    timeout: seconds && seconds * 1000,
  });
  if ((error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT") throw new TimedOut();
  if (error) throw error;
  if (status === null || !statuses.includes(status))
    throw new Error(`${command.join(" ")} ended with ${signal ?? `status ${status}`}\n${stderr}`);
  return { status, stdout, stderr };
}

/** The wall time and peak memory of a whole command. */
export function measureCommand(command: readonly string[], statuses?: readonly number[]): Measurement {
  const report = scratchFile("time.txt");
  const start = performance.now();
  const output = run(hasGnuTime ? [gnuTime, "-q", "-f", "%M", "-o", report, ...command] : command, statuses);
  const seconds = (performance.now() - start) / 1000;
  return {
    ...output,
    seconds,
    megabytes: hasGnuTime ? Number(readFileSync(report, "utf8")) / 1024 : undefined,
  };
}

/** The result of a command that times its own search. */
export function measureSearch(command: readonly string[]): Result {
  const { seconds, tally }: Timed = JSON.parse(run(command, [0], timeout).stdout);
  return { seconds, answer: tallyText(tally) };
}

export function tallyText([count, checksum]: Timed["tally"]): string {
  return `${count.toLocaleString("en")} found${checksum === undefined ? "" : ` #${checksum}`}`;
}
