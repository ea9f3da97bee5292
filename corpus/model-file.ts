import { OrderedMap } from "immutable";
import { InputError } from "../engine/errors.ts";
import { show } from "../engine/show.ts";
import { readValue, type Vocabulary } from "../engine/theory.ts";
import { type Model, printModel } from "../engine/unknowns/model.ts";
import type { Unknown } from "../engine/unknowns/unknown.ts";
import { lineBreak } from "./row.ts";
import { normalizeWord } from "./words.ts";

const currentFormat = 1;

/** For a model that is one of several: their number, and the values of the unknowns in which they differ. */
export interface Rivals {
  readonly count: bigint;
  readonly possible: OrderedMap<Unknown, readonly unknown[]>;
}

/** The text of a model file. */
export function writeModel(theory: Vocabulary, model: Model, rivals?: Rivals): string {
  const doubt = rivals !== undefined &&
    rivals.count > 1n && {
      oneOf: String(rivals.count),
      open: printPossible(rivals.possible.filter((values) => values.length > 1)),
    };
  return `${JSON.stringify({ format: currentFormat, theory: theory.name, options: theory.options, ...doubt, propositions: printModel(model) }, null, 2)}\n`;
}

/** Possible values as a flat object of strings: `{ "category(to)": ["N", "P", "V"] }`. */
export function printPossible(possible: Rivals["possible"]): Record<string, string[]> {
  return Object.fromEntries(Array.from(possible, ([unknown, values]) => [String(unknown), values.map(show)]));
}

/** Reads a model file for a theory. Throws `InputError`, with the line where there is one. */
export function readModel(theory: Vocabulary, text: string): Model {
  return OrderedMap<Unknown, unknown>().withMutations((model) => {
    for (const [key, printed] of Object.entries(fieldsIn(text, theory.name).propositions)) {
      try {
        const unknown = unknownNamed(theory, key);
        if (typeof printed !== "string") throw new InputError("its value must be a string");
        const value = readValue(theory, unknown, printed);
        if (model.has(unknown) && show(model.get(unknown)) !== show(value))
          throw new InputError(`${unknown} already has another value`);
        model.set(unknown, value);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw new InputError(`${key}: ${error.message}`, lineAt(text, text.indexOf(JSON.stringify(key))));
      }
    }
  });
}

/** The options of the theory that a model file is for. Throws `InputError` as `readModel` does. */
export function readOptions(theory: string, text: string): Record<string, string> {
  const { options } = fieldsIn(text, theory);
  if (typeof options !== "object" || Array.isArray(options))
    throw new InputError('"options" must be an object, such as {"empties": "4"}');
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [name.toLowerCase(), String(value)]),
  );
}

function fieldsIn(text: string, theory: string): { options: object; propositions: object } {
  const fields = Object.entries(parse(text) ?? {}).map(([key, value]) => [key.toLowerCase(), value]);
  const {
    format = currentFormat,
    theory: named = theory,
    options,
    propositions,
  } = Object.fromEntries(fields);
  if (String(format) !== String(currentFormat))
    throw new InputError(
      `the model has format ${JSON.stringify(format)}, and this version of ambling reads format ${currentFormat}`,
    );
  if (String(named).toLowerCase() !== theory.toLowerCase())
    throw new InputError(`the model is for the theory ${JSON.stringify(named)}, not ${theory}`);
  if (typeof propositions !== "object" || propositions === null || Array.isArray(propositions))
    throw new InputError('a model file needs "propositions", such as {"propositions": {"head": "initial"}}');
  return { options: options ?? {}, propositions };
}

function parse(text: string): object | null {
  if (text.trim() === "") throw new InputError("the model file is empty");
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    throw new InputError(
      `the model is not valid JSON: ${message.replace(/\s+/g, " ")}`,
      lineAt(text, Number(/position (\d+)/.exec(message)?.[1])),
    );
  }
}

function lineAt(text: string, position: number): number | undefined {
  return position >= 0 ? text.slice(0, position).split(lineBreak).length : undefined;
}

function unknownNamed(theory: Vocabulary, key: string): Unknown {
  const [, name, subject] = /^([^(]*)\((.*)\)$/su.exec(key.trim()) ?? [];
  const word = subject === undefined ? undefined : normalizeWord(subject.trim());
  const candidates = [...theory.parameters, ...(word === undefined ? [] : theory.unknownsOf(word))];
  const wanted = normalizeWord(word === undefined ? key.trim() : `${name.trim()}(${word})`);
  const found =
    candidates.find((unknown) => String(unknown) === key) ??
    candidates.find((unknown) => normalizeWord(String(unknown)) === wanted);
  if (found !== undefined) return found;
  throw new InputError(
    `${theory.name} has no such unknown. It has ${[...theory.parameters, ...theory.unknownsOf("WORD")].join(", ")}`,
  );
}
