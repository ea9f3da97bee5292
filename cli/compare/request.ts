/** Whole numbers, with both ends. */
export interface Range {
  readonly first: number;
  readonly last: number;
}

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly of: number;
}

/** The arguments of `ambling compare`. */
export interface CompareRequest {
  readonly corpora: readonly string[];
  readonly theory?: string;
  readonly learners?: readonly string[];
  readonly strategies?: readonly string[];
  readonly seeds?: Range;
  readonly orders?: Range;
  readonly prior?: string;
  readonly set?: Readonly<Record<string, string>>;
  readonly model?: string;
  /** `--timeout` and `--memory`. */
  readonly seconds?: number;
  readonly megabytes?: number;
  readonly passes?: number;
  readonly steps?: number;
  readonly jobs?: number;
  readonly out?: string;
  readonly shard?: Shard;
  readonly merge?: readonly string[];
  readonly csv?: string;
  readonly table?: string;
  readonly html?: string;
  readonly json?: boolean;
}

export const defaults = {
  theory: "davra",
  learners: ["exact", "version-space", "revision"],
  seconds: 60,
  megabytes: 2048,
  passes: 100,
} as const;

/** What a run may take of the machine. */
export interface Allowance {
  readonly seconds: number;
  readonly megabytes: number;
}

export function allowanceOf(request: CompareRequest): Allowance {
  const { seconds = defaults.seconds, megabytes = defaults.megabytes } = request;
  return { seconds, megabytes };
}
