/** One observation as a file spells it. */
export interface Row {
  /** From 1. */
  readonly line: number;
  /** One, or with scenes, several. */
  readonly sentences: readonly string[];
  readonly meanings: readonly string[];
  /** What it gives as the true meaning, for scoring. */
  readonly gold?: readonly string[];
  /** In place of meanings: the states that each scene shows. */
  readonly scenes?: readonly (readonly string[])[];
}

export const lineBreak = /\r\n|\n|\r/;

export const utteranceHeading = /^(utterance|sentence|text|words)s?$/i;

/** An utterance may start with a hashtag, but not with a # that stands alone. */
export const commentStart = /^#+(\s|$)/;
