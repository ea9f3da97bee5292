import { LimitError } from "../../engine/limits.ts";

/** The processor time of this process, in milliseconds. Unlike the clock's, it is the same on a busy machine. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** In milliseconds. The processor time is slower to read than the clock. */
const betweenReadings = 10;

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
  let [now, advanced, readAt] = [start, start, performance.now()];
  try {
    return work((hasAdvanced) => {
      if (performance.now() - readAt > betweenReadings) [now, readAt] = [processorTime(), performance.now()];
      if (hasAdvanced) advanced = now;
      if (now - start > milliseconds || now - advanced > stall) throw new LimitError("time", milliseconds);
    });
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}
