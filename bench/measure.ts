import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Measurement {
  readonly seconds: number;
  /** Peak resident memory; undefined without GNU time. */
  readonly megabytes: number | undefined;
  readonly output: string;
}

const gnuTime = "/usr/bin/time";
const hasGnuTime = existsSync(gnuTime) && spawnSync(gnuTime, ["--version"]).status === 0;

export function isInstalled(command: string): boolean {
  return spawnSync(command, ["--version"]).error === undefined;
}

/** Runs a whole command, and gives the run with the median wall time. */
export function measure(command: readonly string[], folder: string, runs = 1, statuses = [0]): Measurement {
  const report = join(folder, "time.txt");
  const [file, ...args] = hasGnuTime ? [gnuTime, "-q", "-f", "%M", "-o", report, ...command] : command;
  const measurements = Array.from({ length: runs }, (): Measurement => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(file, args, { encoding: "utf8", maxBuffer: Infinity });
    const seconds = (performance.now() - start) / 1000;
    if (!statuses.includes(status!))
      throw new Error(`${command.join(" ")} ended with status ${status}\n${stderr}`);
    return {
      seconds,
      megabytes: hasGnuTime ? Number(readFileSync(report, "utf8")) / 1024 : undefined,
      output: stdout,
    };
  });
  return measurements.sort((a, b) => a.seconds - b.seconds)[runs >> 1];
}
