/** The arguments of `ambling learn`. */
export interface LearnRequest {
  readonly corpora: readonly string[];
  readonly theory: string;
  readonly learner: string;
  readonly strategy?: string;
  readonly prior?: string;
  readonly set?: Readonly<Record<string, string>>;
  readonly out?: string;
  readonly html?: string;
  readonly all?: boolean;
  readonly trace?: boolean;
  readonly passes?: number;
  readonly steps?: number;
  readonly seed?: number;
  readonly json?: boolean;
}

/** The same before the defaults are filled in. */
export type GivenLearnRequest = Omit<LearnRequest, "theory" | "learner"> & Partial<LearnRequest>;
