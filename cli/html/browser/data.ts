// What a page holds of a run. Unknowns, words, lines and trees are numbered, to keep it small.

/** Some texts, of which only the first few may be kept. */
export interface Sample {
  readonly texts: readonly string[];
  readonly count: number;
}

/** An unknown's values from some step on, and those that it lost there. With no values, it is not set. */
export interface Change {
  readonly unknown: number;
  readonly values: Sample;
  readonly lost: Sample;
}

export interface LineData {
  readonly utterance: string;
  /** Its file and line. */
  readonly place: string;
  readonly meanings: Sample;
  readonly words: readonly number[];
  readonly conflicts?: boolean;
}

export interface StepData {
  readonly line: number;
  readonly pass?: number;
  /** How things stand after it. */
  readonly outcome: string;
  /** There is no model by now, or the hypothesis gives the utterance no analysis. */
  readonly unexplained?: boolean;
  readonly changes: readonly Change[];
  readonly tree?: number;
}

export interface TreeData {
  readonly svg: string;
  /** That of its root, if the theory gives it. */
  readonly meaning?: string;
}

export interface RunData {
  /** Whether it holds one hypothesis, so that a value that is lost is a culprit. */
  readonly revises: boolean;
  readonly unknowns: readonly string[];
  readonly parameters: readonly number[];
  /** Each has an unknown for each column of the lexicon, or null. */
  readonly words: readonly { readonly word: string; readonly unknowns: readonly (number | null)[] }[];
  /** The values that hold before the first step, and which of them are the prior's. */
  readonly start: readonly Change[];
  readonly given: readonly number[];
  readonly lines: readonly LineData[];
  readonly steps: readonly StepData[];
  readonly trees: readonly TreeData[];
}
