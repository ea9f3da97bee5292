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
    const utterance = field(record, "utterance");
    const given = field(record, "meanings") ?? field(record, "meaning") ?? [];
    const meanings = typeof given === "string" ? [given] : given;
    if (typeof utterance !== "string")
      throw new InputError(`"utterance" must be a string, as in ${example}`, line);
    if (!Array.isArray(meanings) || !meanings.every((meaning) => typeof meaning === "string"))
      throw new InputError(`"meanings" must be an array of strings, as in ${example}`, line);
    yield { line, utterance, meanings };
  }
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
