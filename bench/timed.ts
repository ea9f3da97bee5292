import { setTimeout } from "node:timers/promises";

/** What a process that times its own search prints, as JSON. */
export interface Timed {
  readonly seconds: number;
  /** A count, and perhaps a checksum. */
  readonly tally: readonly number[];
}

/** Prints the CPU time of `work`, on all threads, and the tally of its result, which is not timed. */
export async function printTimed<T>(
  work: () => T | Promise<T>,
  tally: (result: T) => number[] | Promise<number[]>,
): Promise<void> {
  // The threads that loaded the code go on compiling and collecting for a moment.
  await setTimeout(200);
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  const timed: Timed = { seconds: (user + system) / 1e6, tally: await tally(result) };
  console.log(JSON.stringify(timed));
}
