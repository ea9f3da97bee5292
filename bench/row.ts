export const modes = ["compiled", "replay"] as const;
export const peers = ["SWI-Prolog", "clingo", "tau-prolog"] as const;
export const systems = [...modes, ...peers] as const;

/** A way to run ambling's programs. */
export type Mode = (typeof modes)[number];
export type Peer = (typeof peers)[number];
export type System = Mode | Peer;

export interface Cost {
  readonly seconds: number;
  /** Peak resident memory of a whole command; undefined without GNU time. */
  readonly megabytes?: number;
}

export interface Result extends Cost {
  /** Must be the same in every run of every system in the row. */
  readonly answer: string;
  /** Shown beside the answer, and not compared. */
  readonly remark?: string;
}

/** One run, in a fresh process. */
export type Trial = () => Result;

/** A system that has no sensible encoding of a row has no trial. */
export type Trials = Partial<Record<System, Trial>>;

export interface Row {
  /** Filters are matched against this. */
  readonly name: string;
  readonly trials: Trials;
  /** What ambling's speed is divided by: a peer in this row, or ambling in an earlier row. */
  readonly against?: Peer | Row;
}

export interface Group {
  readonly rows: readonly Row[];
  /** Geometric means of the rows' ratios, each against something `factor` times as fast as their peer. */
  readonly means?: readonly { readonly against: string; readonly factor: number }[];
}

/** Seconds after which a search or a learner is given up. */
export const timeout = 120;

/** Thrown by a trial that cannot be run here. */
export class Skipped extends Error {}

export class TimedOut extends Error {}
