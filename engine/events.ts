import { callsAt, type Position } from "./machine/position.ts";

/** A call of a function made by `nondet` or `tabled`. */
export interface NamedCall {
  readonly name: string;
  readonly args: readonly unknown[];
}

/** A branch that ended with no answer. */
export interface Failure {
  readonly type: "failure";
  readonly reason: string | undefined;
  /** How many calls, choices and tests the branch had reached. */
  readonly progress: number;
  /** The calls that were in progress, innermost first. */
  calls(): NamedCall[];
}

/** What a search tells its observer. `depth` counts the calls in progress. Replays are not reported. */
export type SearchEvent =
  | ({ readonly type: "call"; readonly depth: number } & NamedCall)
  | { readonly type: "choice"; readonly operator: string; readonly index: number; readonly depth: number }
  | Failure
  | { readonly type: "answer"; readonly value: unknown };

export type Observer = (event: SearchEvent) => void;

/** The work that a search has done so far. */
export interface Statistics {
  /** What the `steps` limit counts. */
  steps: number;
  /** Alternatives tried. */
  choices: number;
  failures: number;
  answers: number;
  /** Tabled calls that ran, and those that found their table there already. */
  tables: number;
  tableHits: number;
  /** Failed tabled calls that were stored, and the calls that they spared. */
  nogoods: number;
  nogoodHits: number;
  /** Times that backjumping dropped untried choices. */
  backjumps: number;
}

export function emptyStatistics(): Statistics {
  return {
    steps: 0,
    choices: 0,
    failures: 0,
    answers: 0,
    tables: 0,
    tableHits: 0,
    nogoods: 0,
    nogoodHits: 0,
    backjumps: 0,
  };
}

export function failureAt(position: Position, reason: string | undefined, progress: number): Failure {
  const calls = (): NamedCall[] =>
    callsAt(position).map(({ first, second }) => ({ name: first.name, args: second }));
  return { type: "failure", reason, progress, calls };
}
