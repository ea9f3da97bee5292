// JSON, whole or a value to a line, with the line and the likely cause of a fault.
import { InputError } from "../engine/errors.ts";
import { entriesOf, lineAt } from "../grammars/lines.ts";

const deepest = 100;

/** A string, which is a key if a colon follows, or a bracket. A lazy match needs no stack, however many escapes it passes. */
const landmark = /"[^]*?(?<!\\)(?:\\\\)*(?:"\s*:|"|\\?$)|[[\]{}]/g;

/** Slips of typing, as seen from where the parser stops. Its own words for them do not say what to do. */
const slips: readonly (readonly [RegExp, string])[] = [
  [/[“”‘’']/y, 'its quotation marks must be plain double ones, as in "text"'],
  [/(?<=,\s*)[\]}]/y, "a comma may not come before a closing bracket"],
  [/[^\S \t\r\n]|[\u200b\u2060]/y, "it has a non-breaking or invisible space in place of a plain one"],
  [/#|\/[/*]/y, "it may not have a comment here"],
  [/\s*$/y, "it ends before its brackets and quotation marks are closed"],
];

/** `subject`, such as "the model", starts a complaint. */
export function parseJson(text: string, subject: string, firstLine: number = 1): unknown {
  const source = text.replace(/^\uFEFF/, " ");
  const fault = (message: string, position: number): InputError =>
    new InputError(`${subject} ${message}`, firstLine - 1 + (lineAt(source, position) ?? 1));
  const repeat = firstRepeat(source, fault);
  let value: unknown;
  try {
    value = JSON.parse(source);
  } catch (error) {
    const { cause, position } = diagnosis(source, (error as Error).message);
    throw fault(`is not valid JSON: ${cause}`, position);
  }
  // The parser would keep the last value, and say nothing.
  if (repeat) throw fault(`has ${repeat.key} twice`, repeat.position);
  return value;
}

interface Key {
  readonly key: string;
  readonly position: number;
}

/** The first key that its object already has. Throws if the brackets go too deep. */
function firstRepeat(
  source: string,
  fault: (message: string, position: number) => InputError,
): Key | undefined {
  const open: (Set<string> | undefined)[] = [];
  let repeat: Key | undefined;
  // Unlike `matchAll`, `test` makes no object for each match, and a corpus has millions.
  const scanner = new RegExp(landmark);
  for (let start = 0; scanner.test(source); start = scanner.lastIndex) {
    const position = scanner.lastIndex - 1;
    const sign = source[position];
    if (sign === "{" || sign === "[") open.push(sign === "{" ? new Set() : undefined);
    else if (sign === "}" || sign === "]") open.pop();
    else if (sign === ":") {
      const [keys, key] = [open.at(-1), source.slice(source.indexOf('"', start), position).trimEnd()];
      if (keys?.has(key)) repeat ??= { key, position };
      keys?.add(key);
    }
    if (open.length > deepest) throw fault(`is nested more than ${deepest} deep`, position);
  }
  return repeat;
}

function diagnosis(source: string, message: string): { cause: string; position: number } {
  const position = positionIn(source, message);
  const isHere = (sign: RegExp): boolean =>
    Object.assign(new RegExp(sign), { lastIndex: position }).test(source);
  const [, cause] = slips.find(([sign]) => isHere(sign)) ?? [];
  return { cause: cause ?? message.replace(/\s+/g, " "), position };
}

/** The parser gives a position, or else the character at fault and an excerpt of ten on each side of it. */
function positionIn(source: string, message: string): number {
  const [, character, cut, excerpt] = /^Unexpected token '(.+?)', (\.{3})?"(.*)"/s.exec(message) ?? [];
  if (excerpt === undefined)
    return Number(/ at position (\d+)/.exec(message)?.[1] ?? source.trimEnd().length);
  return cut ? source.indexOf(excerpt) + 10 : source.indexOf(character);
}

/** The value on each line, but for blank ones and comments. A comma may follow it, as in an array. */
export function* jsonLinesOf(
  text: string,
  whatIsNext = (): string => "this line",
): Generator<{ value: unknown; line: number }> {
  for (const { content, line } of entriesOf(text)) {
    if (content === "{" || content === "[")
      throw new InputError(
        "each line must be one whole JSON object or array, with no line break in it",
        line,
      );
    yield { value: parseJson(content.replace(/,$/, ""), whatIsNext(), line), line };
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An object's fields by their names in lower case, without those that are null. Any other value has none. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  const fields: Record<string, unknown> = Object.create(null);
  if (isRecord(value))
    for (const key of Object.keys(value))
      if (value[key] !== null) fields[key.trim().toLowerCase()] = value[key];
  return fields;
}

/** The text of a string, a number or a truth value. */
export const scalarText = (value: unknown): string | undefined =>
  value === undefined || typeof value === "object" ? undefined : String(value);

/** Whether the first line that is no comment opens an object. */
export function looksLikeJson(text: string): boolean {
  for (const { content } of entriesOf(text)) if (content !== "[") return /^[\s[]*\{/.test(content);
  return false;
}
