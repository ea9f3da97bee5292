import { OrderedMap } from "immutable";
import { InputError } from "../engine/errors.ts";
import { show } from "../engine/show.ts";
import { readValue, type Vocabulary } from "../engine/theory.ts";
import { type Model, printModel } from "../engine/unknowns/model.ts";
import type { Unknown } from "../engine/unknowns/unknown.ts";
import { lineAt } from "../grammars/lines.ts";
import { asSeen, keepingApart } from "../grammars/typography.ts";
import { fieldsOf, isRecord, parseJson, scalarText } from "./json.ts";
import { checkedWeights, type PrintedWeights, weightsText } from "./weights.ts";
import { normalizeWord } from "./words.ts";

export const currentFormat = 1;

/** For a model that is one of several: their number, and the values of the unknowns in which they differ. */
export interface Rivals {
  readonly count: bigint;
  readonly possible: OrderedMap<Unknown, readonly unknown[]>;
}

/** A theory that is not built in: its text in Prolog, or its module, by a path from the model's folder. */
export type Source = { readonly prolog: string } | { readonly path: string; readonly sha256: string };

/** What it takes to use a model, beyond its propositions and what its theory says of itself. */
export interface Origin {
  readonly source?: Source;
  readonly options?: Readonly<Record<string, string>>;
  /** From the weighted learner. The propositions are then the heaviest values. */
  readonly weights?: PrintedWeights;
}

/** What a model file says besides its propositions. */
export interface Heading extends Origin {
  readonly theory: string | undefined;
  /** For a model that is one of several: their number, and the names of the unknowns in which they differ. */
  readonly oneOf: bigint | undefined;
  readonly open: ReadonlySet<string>;
}

/** The text of a model file. */
export function writeModel(theory: Vocabulary, model: Model, rivals?: Rivals, origin: Origin = {}): string {
  const doubt = rivals !== undefined &&
    rivals.count > 1n && {
      oneOf: String(rivals.count),
      open: printPossible(rivals.possible.filter((values) => values.length > 1)),
    };
  const options = { ...origin.options, ...theory.options };
  const fields = {
    format: currentFormat,
    theory: theory.name,
    source: origin.source,
    options: Object.keys(options).length > 0 ? options : undefined,
    ...doubt,
    propositions: printModel(model),
  };
  const text = JSON.stringify(fields, null, 2);
  return origin.weights
    ? `${text.slice(0, -2)},\n  "weights": ${weightsText(origin.weights)}\n}\n`
    : `${text}\n`;
}

/** Possible values as a flat object of strings: `{ "category(to)": ["N", "P", "V"] }`. */
export function printPossible(possible: Rivals["possible"]): Record<string, string[]> {
  return Object.fromEntries(Array.from(possible, ([unknown, values]) => [String(unknown), values.map(show)]));
}

/** Reads a model file for a theory. Throws `InputError`, with the line where there is one. */
export function readModel(theory: Vocabulary, text: string): Model {
  return readPropositions(theory, Object.entries(fieldsIn(text, theory.name).propositions), text);
}

/** Reads pairs of an unknown's name and its printed value. `text` is the file that they are from, for a fault's line. */
export function readPropositions(
  theory: Vocabulary,
  pairs: readonly (readonly [string, unknown])[],
  text: string = "",
): Model {
  // A model may hold two words that differ only in typography, such as a curled apostrophe. Neither is lost.
  const spell = keepingApart(
    pairs.flatMap(([key]) => partsOf(key).word ?? []),
    normalizeWord,
  );
  return OrderedMap<Unknown, unknown>().withMutations((model) => {
    for (const [key, printed] of pairs)
      readProposition(text, key, printed, (valueText) => {
        const unknown = unknownNamed(theory, key, spell);
        const value = readValue(theory, unknown, valueText);
        if (model.has(unknown) && show(model.get(unknown)) !== show(value))
          throw new InputError(`${unknown} already has another value`);
        model.set(unknown, value);
      });
  });
}

/** Reads the value of one key of a file, and puts the key and its line on any complaint. */
export function readProposition<T>(
  text: string,
  key: string,
  printed: unknown,
  read: (value: string) => T,
): T {
  try {
    if (typeof printed !== "string") throw new InputError("its value must be a string");
    return read(asSeen(printed));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${key}: ${error.message}`, lineOfKey(text, key));
  }
}

/** The options of the theory that a model file is for. Throws `InputError` as `readModel` does. */
export function readOptions(theory: string, text: string): Record<string, string> {
  return fieldsIn(text, theory).options;
}

/** Reads what a model file says of its theory and its rivals. Throws `InputError` as `readModel` does. */
export function readHeading(text: string): Heading {
  const { theory, source, options, oneof, open, weights, propositions } = fieldsIn(text);
  if (source !== undefined && !isSource(source))
    throw new InputError(
      '"source" must have the text "prolog", or a "path" and its "sha256"',
      lineOfKey(text, "source"),
    );
  const [oneOf] = /^\d+$/.exec(scalarText(oneof) ?? "") ?? [];
  return {
    theory,
    source,
    options,
    weights:
      weights === undefined ? undefined : checkedWeights(weights, propositions, lineOfKey(text, "weights")),
    oneOf: oneOf === undefined ? undefined : BigInt(oneOf),
    open: new Set(isRecord(open) ? Object.keys(open) : []),
  };
}

/** The fields of a model file, by their names in lower case. */
interface Fields extends Record<string, unknown> {
  readonly theory: string | undefined;
  readonly options: Record<string, string>;
  readonly propositions: object;
}

const isSource = (value: unknown): value is Source =>
  isRecord(value) &&
  ("prolog" in value ? [value.prolog] : [value.path, value.sha256]).every((part) => typeof part === "string");

export function fieldsIn(text: string, wanted?: string): Fields {
  if (text.trim() === "") throw new InputError("the model file is empty");
  const fields = fieldsOf(parseJson(text, "the model"));
  const { format = currentFormat, theory: named, options = {}, propositions } = fields;
  const fault = (key: string, message: string): InputError => new InputError(message, lineOfKey(text, key));
  if (scalarText(format) !== String(currentFormat))
    throw fault(
      "format",
      `the model has format ${JSON.stringify(format)}, and this version of ambling reads format ${currentFormat}`,
    );
  if (named !== undefined && typeof named !== "string")
    throw fault("theory", '"theory" must be a name, such as "davra"');
  const theory = named?.trim() || undefined;
  if (theory !== undefined && wanted !== undefined && theory.toLowerCase() !== wanted.trim().toLowerCase())
    throw fault("theory", `the model is for the theory ${JSON.stringify(theory)}, not ${wanted}`);
  if (!isRecord(propositions))
    throw fault(
      "propositions",
      'a model file needs "propositions", such as {"propositions": {"head": "initial"}}',
    );
  const settings = Object.entries(fieldsOf(options)).map(([name, value]) => [name, scalarText(value)]);
  if (!isRecord(options) || settings.some(([, value]) => value === undefined))
    throw fault("options", '"options" must be an object of strings, such as {"empties": "4"}');
  return { ...fields, theory, options: Object.fromEntries(settings), propositions };
}

const lineOfKey = (text: string, key: string): number | undefined =>
  lineAt(text, text.indexOf(JSON.stringify(key)));

function partsOf(key: string): { name?: string; word?: string } {
  const [, name, subject] = /^([^(]*)\((.*)\)$/su.exec(key.trim()) ?? [];
  return { name: name?.trim(), word: subject?.trim().toLowerCase().normalize("NFC") };
}

function unknownNamed(theory: Vocabulary, key: string, spell: (word: string) => string): Unknown {
  const { name, word: written } = partsOf(key);
  const word = written === undefined ? undefined : spell(written);
  const candidates = [...theory.parameters, ...(word === undefined ? [] : theory.unknownsOf(word))];
  const wanted = normalizeWord(word === undefined ? key.trim() : `${name}(${word})`);
  const found =
    candidates.find((unknown) => String(unknown) === key) ??
    candidates.find((unknown) => normalizeWord(String(unknown)) === wanted);
  if (found !== undefined) return found;
  throw new InputError(
    `${theory.name} has no such unknown. It has ${[...theory.parameters, ...theory.unknownsOf("WORD")].join(", ")}`,
  );
}
