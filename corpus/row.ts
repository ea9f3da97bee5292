/** One observation as a file spells it. */
export interface Row {
  /** From 1. */
  readonly line: number;
  readonly utterance: string;
  readonly meanings: readonly string[];
}

export const lineBreak = /\r\n|\n|\r/;
