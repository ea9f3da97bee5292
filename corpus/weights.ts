// The "weights" field of a model file.
import { InputError } from "../engine/errors.ts";

/** An unknown's name and printed subject, then its printed values with how often each was used. */
type PrintedRow = readonly [
  name: string,
  subject: string | null,
  values: readonly (readonly [string, number])[],
];

export interface PrintedWeights {
  readonly counts: readonly PrintedRow[];
  readonly features: Readonly<Record<string, number>>;
}

const isCount = (pair: unknown): boolean =>
  Array.isArray(pair) && typeof pair[0] === "string" && Number.isFinite(pair[1]) && pair[1] > 0;

const isRow = (row: unknown): boolean =>
  Array.isArray(row) &&
  typeof row[0] === "string" &&
  (row[1] === null || typeof row[1] === "string") &&
  Array.isArray(row[2]) &&
  row[2].every(isCount);

/** Throws `InputError`, at `line`, unless the field is as `weightsText` writes it. */
export function checkedWeights(field: unknown, line: number | undefined): PrintedWeights {
  const { counts, features = {} } = Object(field);
  if (!Array.isArray(counts) || !counts.every(isRow))
    throw new InputError(
      'the "counts" of "weights" must be rows such as ["meaning", "cow", [["cow", 8]]]',
      line,
    );
  if (typeof features !== "object" || features === null || !Object.values(features).every(Number.isFinite))
    throw new InputError('the "features" of "weights" must be an object of numbers', line);
  return { counts, features };
}

/** JSON with a row to a line, indented as a field of a model file. */
export function weightsText({ counts, features }: PrintedWeights): string {
  const rows = counts.map((row) => `\n      ${JSON.stringify(row)}`).join(",");
  const weights = JSON.stringify(features, null, 2).replaceAll("\n", "\n    ");
  return `{\n    "counts": [${rows}\n    ],\n    "features": ${weights}\n  }`;
}
