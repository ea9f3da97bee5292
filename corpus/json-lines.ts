// A corpus or a lexicon in JSON Lines.
import { InputError } from "../engine/errors.ts";
import { onLine } from "../grammars/lines.ts";
import { fieldsOf, isRecord, jsonLinesOf } from "./json.ts";
import type { Row } from "./row.ts";

type Fields = Readonly<Record<string, unknown>>;

const example = '{"utterance": "John ran", "meanings": ["RUN(john)"]}';

export function* readJsonLines(text: string): Generator<Row> {
  for (const { value, line } of jsonLinesOf(text)) yield onLine(line, () => rowOf(value, line));
}

function rowOf(value: unknown, line: number): Row {
  if (!isRecord(value)) throw new InputError(`each line must be one whole JSON object, such as ${example}`);
  const fields = fieldsOf(value);
  const sentences = sentencesIn(fields);
  const meanings = strings(fields.meanings ?? fields.meaning ?? fields.candidates ?? []);
  if (meanings === undefined)
    throw new InputError(`"meanings" must be an array of strings, as in ${example}`);
  const scenes = fields.scenes === undefined ? undefined : scenesIn(fields.scenes);
  if (scenes && meanings.length > 0) throw new InputError('give "meanings" or "scenes", not both');
  if (!scenes) refuseStrayMeanings(fields, meanings);
  return { line, sentences, meanings, scenes, gold: strings(fields.gold ?? []) ?? "unreadable" };
}

function sentencesIn(fields: Fields): string[] {
  const { utterance, utterances, sentence, sentences, word, text, scenes } = fields;
  const found = strings(utterance ?? utterances ?? sentences ?? word ?? sentence ?? text) ?? [];
  if (found.length === 0 || (found.length > 1 && scenes === undefined))
    throw new InputError(
      `"utterance" must be a string, as in ${example}, or with "scenes", an array of strings`,
    );
  if (scenes !== undefined && typeof utterance === "string" && /[.?!。]\s+\S/.test(utterance))
    throw new InputError('with "scenes", give the sentences as an array, such as ["John ran.", "Mary sat."]');
  return found;
}

/** Other fields are passed over, unless they are evidently the candidates. */
function refuseStrayMeanings(fields: Fields, meanings: readonly string[]): void {
  if (fields.meanings !== undefined && meanings.length > 0) return;
  const isStray = (key: string): boolean =>
    /^(meaning|candidate)[ _]?\d+$/.test(key) ||
    (meanings.length === 0 && !/^(utterance|sentence|text$|gold)/.test(key) && holdsTerms(fields[key]));
  const stray = Object.keys(fields).find(isStray);
  if (stray !== undefined)
    throw new InputError(`"${stray}" is not read: put every candidate in one array, named "meanings"`);
}

function holdsTerms(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : typeof value === "string" && /\S\(/.test(value);
}

/** A string, or an array of them. */
function strings(value: unknown): string[] | undefined {
  if (typeof value === "string") return [value];
  return Array.isArray(value) && value.every((item) => typeof item === "string") ? value : undefined;
}

function scenesIn(value: unknown): string[][] {
  const scenes = Array.isArray(value) ? value.map(strings) : [undefined];
  if (scenes.every((scene) => scene !== undefined)) return scenes;
  throw new InputError(
    '"scenes" must be an array of arrays of states, as in [["BE(cup, AT(john))"], ["not BE(cup, AT(john))"]]',
  );
}
