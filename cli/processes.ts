// What the supervisor of a job and that of a sweep both know of child processes.

/** The longest delay that `setTimeout` takes. */
const longestDelay = 2 ** 31 - 1;

export function after(seconds: number, then: () => void): NodeJS.Timeout {
  return setTimeout(then, Math.min(seconds * 1000, longestDelay));
}

/** Judges by how a process ended and what it last printed. The system sends SIGKILL when the machine's memory runs out. */
export function ranOutOfMemory(signal: NodeJS.Signals | null, lastWords: string): boolean {
  return (
    signal === "SIGKILL" || /out of memory|\bOOM\b|bad_alloc|invalid (size|array length)/i.test(lastWords)
  );
}
