// The "weights" field of a model file.
import { InputError } from "../engine/errors.ts";
import { asSeen, asTyped, keepingApart } from "../grammars/typography.ts";
import { fieldsOf, isRecord } from "./json.ts";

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

/** Sums of larger numbers could overflow. */
const largest = 1e100;

const isNumber = (value: unknown): value is number => typeof value === "number" && Math.abs(value) <= largest;

const isCount = (pair: unknown): boolean =>
  Array.isArray(pair) && typeof pair[0] === "string" && isNumber(pair[1]) && pair[1] > 0;

const isRow = (row: unknown): row is PrintedRow =>
  Array.isArray(row) &&
  typeof row[0] === "string" &&
  (row[1] === null || typeof row[1] === "string") &&
  Array.isArray(row[2]) &&
  row[2].every(isCount);

/** Throws `InputError`, at `line`, unless the field is as `weightsText` writes it. */
export function checkedWeights(
  field: unknown,
  propositions: object,
  line: number | undefined,
): PrintedWeights {
  const { counts, features = {} } = fieldsOf(field);
  if (!Array.isArray(counts) || !counts.every(isRow))
    throw new InputError(
      'the "counts" of "weights" must be rows such as ["meaning", "cow", [["cow", 8]]]',
      line,
    );
  if (!isRecord(features) || !Object.values(features).every(isNumber))
    throw new InputError('the "features" of "weights" must be an object of numbers', line);
  return respelled({ counts, features: features as Record<string, number> }, propositions);
}

/** The weights must spell words and meanings as the propositions do once they are read, or the two would not meet. */
function respelled({ counts, features }: PrintedWeights, propositions: object): PrintedWeights {
  // If no word has a curled apostrophe, any that is here belongs to the name of a meaning.
  const respell = Object.keys(propositions).some((key) => /[‘’]/.test(key)) ? asTyped : asSeen;
  const subjects = keepingApart(
    counts.map(([, subject]) => subject ?? ""),
    respell,
  );
  return {
    counts: counts.map(([name, subject, values]) => [
      name,
      subject && subjects(subject),
      renamed(values, asSeen),
    ]),
    features: Object.fromEntries(renamed(Object.entries(features), respell)),
  };
}

function renamed(pairs: PrintedRow[2], respell: (name: string) => string): PrintedRow[2] {
  const spell = keepingApart(
    pairs.map(([name]) => name),
    respell,
  );
  return pairs.map(([name, weight]) => [spell(name), weight]);
}

/** JSON with a row to a line, indented as a field of a model file. */
export function weightsText({ counts, features }: PrintedWeights): string {
  const rows = counts.map((row) => `\n      ${JSON.stringify(row)}`).join(",");
  const weights = JSON.stringify(features, null, 2).replaceAll("\n", "\n    ");
  return `{\n    "counts": [${rows}\n    ],\n    "features": ${weights}\n  }`;
}
