import { InputError } from "../engine/errors.ts";
import { lineBreak, type Row } from "./row.ts";

const example = '{"utterance": "John ran", "meanings": ["RUN(john)"]}';

/** Reads one JSON object a line. Blank lines and lines that start with # or // are skipped. */
export function* readJsonLines(text: string): Generator<Row> {
  let line = 0;
  for (const raw of text.split(lineBreak)) {
    const source = raw.trim();
    line++;
    if (source === "" || source.startsWith("#") || source.startsWith("//")) continue;
    const record = objectOn(source, line);
    const sentences = strings(
      field(record, "utterance") ??
        field(record, "utterances") ??
        field(record, "sentences") ??
        field(record, "word"),
    );
    const meanings = strings(
      field(record, "meanings") ?? field(record, "meaning") ?? field(record, "candidates") ?? [],
    );
    const scenes = scenesIn(field(record, "scenes"), line);
    if (sentences === undefined || sentences.length === 0 || (sentences.length > 1 && scenes === undefined))
      throw new InputError(
        `"utterance" must be a string, as in ${example}, or with "scenes", an array of strings`,
        line,
      );
    if (meanings === undefined)
      throw new InputError(`"meanings" must be an array of strings, as in ${example}`, line);
    if (scenes !== undefined && meanings.length > 0)
      throw new InputError('give "meanings" or "scenes", not both', line);
    const stray =
      meanings.length === 0 &&
      !scenes &&
      Object.keys(record).find((key) => !/^(utterance|sentence|gold)/i.test(key) && holdsTerms(record[key]));
    if (stray)
      throw new InputError(
        `the line has no meanings, and "${stray}" is not read: name it "meanings" or "scenes"`,
        line,
      );
    if (scenes && typeof record.utterance === "string" && /[.?!。]\s+\S/.test(record.utterance))
      throw new InputError(
        'with "scenes", give the sentences as an array, such as ["John ran.", "Mary sat."]',
        line,
      );
    yield { line, sentences, meanings, scenes, gold: strings(field(record, "gold")) };
  }
}

function holdsTerms(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : typeof value === "string" && /\S\(/.test(value);
}

/** A string, or an array of them. */
function strings(value: unknown): string[] | undefined {
  if (typeof value === "string") return [value];
  return Array.isArray(value) && value.every((item) => typeof item === "string") ? value : undefined;
}

function scenesIn(value: unknown, line: number): string[][] | undefined {
  if (value === undefined) return undefined;
  const scenes = Array.isArray(value) ? value.map(strings) : [undefined];
  if (scenes.every((scene) => scene !== undefined)) return scenes;
  throw new InputError(
    '"scenes" must be an array of arrays of states, as in [["BE(cup, AT(john))"], ["not BE(cup, AT(john))"]]',
    line,
  );
}

function objectOn(source: string, line: number): Record<string, unknown> {
  if (!source.startsWith("{") || source === "{")
    throw new InputError(`each line must be one whole JSON object, such as ${example}`, line);
  try {
    return JSON.parse(source);
  } catch (error) {
    throw new InputError(`this line is not valid JSON: ${(error as Error).message}`, line);
  }
}

function field(record: Record<string, unknown>, name: string): unknown {
  return record[name] ?? Object.entries(record).find(([key]) => key.trim().toLowerCase() === name)?.[1];
}
