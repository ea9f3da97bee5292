import { type Result, type Row, Skipped, type System, systems, TimedOut } from "./row.ts";

export type Cell = Result | "skipped" | "timed out" | "FAILED";

export interface Comparison {
  readonly cells: ReadonlyMap<System, Cell>;
  /** Why cells were skipped. */
  readonly notes: readonly string[];
  readonly failures: readonly string[];
}

/** A trial that takes more seconds than this is not repeated. */
export const slow = 20;

/** Runs a row's systems in turn, `runs` times round, and keeps each one's median run. */
export function compare(
  { name, trials }: Row,
  runs: number,
  skipped: ReadonlyMap<System, string>,
): Comparison {
  const results = new Map<System, Result[]>();
  const cells = new Map<System, Cell>();
  const notes: string[] = [];
  const failures: string[] = [];

  function attempt(system: System): void {
    const trial = trials[system];
    const earlier = results.get(system) ?? [];
    if (!trial || typeof cells.get(system) === "string" || earlier[0]?.seconds > slow) return;
    try {
      if (skipped.has(system)) throw new Skipped(skipped.get(system));
      const sorted = [...earlier, trial()].sort((a, b) => a.seconds - b.seconds);
      results.set(system, sorted);
      cells.set(system, sorted[sorted.length >> 1]);
    } catch (error) {
      if (error instanceof TimedOut) cells.set(system, "timed out");
      else if (error instanceof Skipped) {
        cells.set(system, "skipped");
        notes.push(error.message);
      } else {
        cells.set(system, "FAILED");
        failures.push(`${name}, ${system}: ${(error as Error).message}`);
      }
    }
  }

  for (let round = 0; round < runs; round++) systems.forEach(attempt);
  return { cells, notes, failures: [...failures, ...mismatches(name, results)] };
}

function mismatches(name: string, results: ReadonlyMap<System, readonly Result[]>): string[] {
  const given = [...results].flatMap(([system, list]) => list.map(({ answer }) => ({ system, answer })));
  if (given.every(({ answer }) => answer === given[0].answer)) return [];
  const accounts = new Set(given.map(({ system, answer }) => `${system} gave ${answer}`));
  return [`${name}: the answers differ: ${[...accounts].join("; ")}`];
}
