import { projectFile } from "../files.ts";
import { measureSearch } from "../measure.ts";
import type { Result } from "../row.ts";
import { script } from "./ambling.ts";

/** Two goals, run in turn: `search` is timed, and `tally` binds the variable Tally to a list of numbers. */
export interface Query {
  readonly files: readonly string[];
  readonly search: string;
  readonly tally: string;
}

export const davraInProlog = projectFile("bench/peers/davra.pl");

/** The command that loads files, optimised and without the user's own settings, and proves a goal. */
export function swipl(goal: string, files: readonly string[] = []): string[] {
  return ["swipl", "-O", "-f", "none", "-g", goal, "-t", "halt", ...files];
}

export function searchBySwipl({ files, search, tally }: Query): Result {
  const goals = [
    "statistics(cputime, Start)",
    search,
    "statistics(cputime, End)",
    "Seconds is End - Start",
    tally,
    `format('{"seconds": ~6f, "tally": ~w}', [Seconds, Tally])`,
  ];
  return measureSearch(swipl(goals.join(", "), files));
}

export function searchByTau({ files, search, tally }: Query): Result {
  return measureSearch([...script("replay", "bench/peers/tau.mjs"), search, tally, ...files]);
}
