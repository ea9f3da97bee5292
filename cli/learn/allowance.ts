import { LimitError } from "../../engine/limits.ts";

/** The processor time of this process, in milliseconds. Unlike the clock's, it is the same on a busy machine. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Throws `LimitError` once the time is up. */
export type Check = (hasAdvanced?: boolean) => void;

/**
 * The result of work that can be done without, unless it reaches a limit. It must call `check` often. It has so many
 * milliseconds in all, and no more than `stall` of them between one advance and the next.
 */
export function within<T>(
  milliseconds: number,
  work: (check: Check) => T,
  stall: number = Infinity,
): T | undefined {
  const start = processorTime();
  let advanced = start;
  try {
    return work((hasAdvanced) => {
      const now = processorTime();
      if (hasAdvanced) advanced = now;
      if (now - start > milliseconds || now - advanced > stall) throw new LimitError("time", milliseconds);
    });
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}
