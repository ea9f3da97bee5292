import { InputError } from "../engine/errors.ts";

/** One observation as a file spells it. */
export interface Row {
  /** From 1. */
  readonly line: number;
  /** One, or with scenes, several. */
  readonly sentences: readonly string[];
  readonly meanings: readonly string[];
  /** What it gives as the true meaning, which only scoring needs to be text. */
  readonly gold?: readonly string[] | "unreadable";
  /** In place of meanings: the states that each scene shows. */
  readonly scenes?: readonly (readonly string[])[];
}

export const utteranceHeading = /^(utterance|sentence|text|words)s?$/i;

/** An utterance may start with a hashtag, but not with a # that stands alone. */
export const commentStart = /^#+(\s|$)/;

/** What a spreadsheet shows for a formula that failed. It takes a cell that starts with -, + or = for one. */
export const sheetError = /^(#(N\/A|NAME\?|ERROR!|(REF|VALUE|NUM|NULL|SPILL|CALC|DIV\/0)!)|Err:\d{3})$/;

export function refuseSheetErrors(cells: readonly string[], line: number): void {
  const error = cells.find((cell) => sheetError.test(cell));
  if (error !== undefined)
    throw new InputError(
      `${error} is a spreadsheet's error: format the cell as text, and type it again`,
      line,
    );
}
