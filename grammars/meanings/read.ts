import { InputError } from "../../engine/errors.ts";
import { atMost } from "../lines.ts";
import { constant, intern, type Meaning, none, variable } from "./meaning.ts";

export interface ReadOptions {
  /** Read `?0` and `⊥` as names like any other, as a corpus does. */
  readonly ground?: boolean;
  /** The deepest nesting to accept. With it, a term may have 1,000 arguments, as in a file. Default: any. */
  readonly maxDepth?: number;
}

/** The deepest nesting of a meaning in a file. */
export const deepestInFile = 1000;
const widestInFile = 1000;

/** A name in quotes, for those who must step over one. If it is not closed it takes the rest, so no search starts again. */
export const quotedName = /'[^]*?(?<!\\)(?:\\\\)*(?:'|\\?$)/.source;

const [open, close, comma, quote, doubleQuote] = [..."(),'\""].map((mark) => mark.charCodeAt(0));

function isSpace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13) || (code > 127 && /\s/.test(String.fromCharCode(code)));
}

function endsName(code: number): boolean {
  return (
    code === open ||
    code === close ||
    code === comma ||
    code === quote ||
    code === doubleQuote ||
    isSpace(code)
  );
}

class Reader {
  position = 0;
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** The next character that is not white space; -1 at the end. */
  peek(): number {
    for (const { text } = this; this.position < text.length; this.position++) {
      const code = text.charCodeAt(this.position);
      if (!isSpace(code)) return code;
    }
    return -1;
  }

  takes(mark: number): boolean {
    if (this.peek() !== mark) return false;
    this.position++;
    return true;
  }

  bareName(): string {
    const { text, position: start } = this;
    let end = start;
    while (end < text.length && !endsName(text.charCodeAt(end))) end++;
    if (end === start) throw this.expected("a name");
    this.position = end;
    return text.slice(start, end);
  }

  /** The rest of a name in quotes. A backslash keeps a quote or a backslash after it. */
  quotedName(): string {
    const { text, position: start } = this;
    while (this.position < text.length && text[this.position] !== "'")
      this.position += text[this.position] === "\\" ? 2 : 1;
    if (this.position >= text.length) throw this.expected("a closing quote");
    return text.slice(start, this.position++).replace(/\\(['\\])/g, "$1");
  }

  expected(what: string): InputError {
    const { text, position } = this;
    const excerpt =
      text.length <= 80
        ? text
        : `${position > 40 ? "…" : ""}${text.slice(Math.max(0, position - 40), position + 40)}…`;
    const place = position >= text.length ? "at its end" : `at character ${position + 1}`;
    return new InputError(`the meaning ${JSON.stringify(excerpt)} needs ${what} ${place}`);
  }
}

/** Reads a meaning as it is printed. Variables are numbered again, by first occurrence. */
export function readMeaning(
  text: string,
  { ground = false, maxDepth = Infinity }: ReadOptions = {},
): Meaning {
  const reader = new Reader(text);
  const widest = maxDepth === Infinity ? Infinity : widestInFile;
  const unfinished: { name: string; args: Meaning[] }[] = [];
  const variables = ground ? undefined : new Map<string, Meaning>();
  for (;;) {
    const quoted = reader.takes(quote);
    const name = quoted ? reader.quotedName() : reader.bareName();
    let meaning: Meaning;
    if (reader.takes(open)) {
      if (unfinished.length >= maxDepth)
        throw new InputError(`a meaning is nested more than ${maxDepth.toLocaleString("en")} deep`);
      if (!reader.takes(close)) {
        unfinished.push({ name, args: [] });
        continue;
      }
      meaning = intern("application", name, []);
    } else meaning = quoted || variables === undefined ? constant(name) : leaf(name, variables);
    if (meaning === none && unfinished.length > 0) throw new InputError("⊥ cannot be a part of a meaning");
    for (;;) {
      const parent = unfinished.at(-1);
      if (parent === undefined) {
        if (reader.peek() !== -1) throw reader.expected("to end");
        return meaning;
      }
      atMost(widest, parent.args.push(meaning), "a term", "arguments");
      if (reader.takes(comma)) break;
      if (!reader.takes(close)) throw reader.expected('"," or ")"');
      meaning = intern("application", parent.name, unfinished.pop()!.args);
    }
  }
}

function leaf(name: string, variables: Map<string, Meaning>): Meaning {
  if (name === "⊥") return none;
  if (!/^\?\d+$/.test(name)) return constant(name);
  if (!variables.has(name)) variables.set(name, variable(variables.size));
  return variables.get(name)!;
}
