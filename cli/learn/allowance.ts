import { LimitError } from "../../engine/limits.ts";

/** The processor time of this process, in milliseconds. Unlike the clock's, it is the same on a busy machine. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The result of work that can be done without, unless it reaches a limit. It must call `check` often. */
export function within<T>(milliseconds: number, work: (check: () => void) => T): T | undefined {
  const deadline = processorTime() + milliseconds;
  try {
    return work(() => {
      if (processorTime() > deadline) throw new LimitError("time", milliseconds);
    });
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}
