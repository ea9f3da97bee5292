// The s-expressions of a training file.
import { InputError } from "../../engine/errors.ts";
import { atMost } from "../../grammars/lines.ts";
import type { Expression } from "../../grammars/understand/example.ts";
import type { Kind } from "../../grammars/understand/structure.ts";

const [deepest, mostParts] = [200, 1000];

const kinds = new Map<string, readonly [Kind, parts?: number]>([
  ["t", ["thing", 0]],
  ["d", ["derivative", 1]],
  ["r", ["relation", 2]],
  ["s", ["sequence"]],
]);

interface Token {
  readonly text: string;
  readonly line: number;
}

/** Word processors curl quotation marks. A comma is white space. */
const token = /\n|[()]|["“”][^]*?(?<!\\)(?:\\\\)*(?:["“”]|\\?$)|[;#].*|[^\s(),"“”]+/g;

const isQuoted = (text: string): boolean => /^["“”]/.test(text);

const typeIn = (label: string | string[]): string => (typeof label === "string" ? label : label.at(-1)!);

function tokensOf(text: string, firstLine: number): Token[] {
  const tokens: Token[] = [];
  let line = firstLine;
  for (const [found] of text.matchAll(token)) {
    if (isQuoted(found) && (!/.["“”]$/s.test(found) || /[()]/.test(found)))
      throw new InputError("a quotation mark is not closed", line);
    if (!/^[\n;#]/.test(found)) tokens.push({ text: found, line });
    line += found.split("\n").length - 1;
  }
  return tokens;
}

class Reader {
  private readonly tokens: readonly Token[];
  private readonly isDescription: boolean;
  private at = 0;

  constructor(tokens: readonly Token[], isDescription: boolean) {
    this.tokens = tokens;
    this.isDescription = isDescription;
  }

  all(): Expression[] {
    const expressions: Expression[] = [];
    while (this.at < this.tokens.length) {
      const expression = this.expression(0);
      atMost(mostParts, expressions.push(expression), "the example", "structures", expression.line);
    }
    return expressions;
  }

  private take(opening: Token): Token {
    if (this.at === this.tokens.length) throw new InputError("a ( is not closed", opening.line);
    return this.tokens[this.at++];
  }

  private expression(depth: number): Expression {
    const opening = this.tokens[this.at++];
    const { text, line } = opening;
    if (depth > deepest) throw new InputError(`the structure is nested more than ${deepest} deep`, line);
    if (text === ")") throw new InputError("a ) has no (", line);
    if (text !== "(") return this.bare(opening, depth);
    const letter = this.take(opening).text.toLowerCase();
    if (letter !== "*" && !kinds.has(letter))
      throw new InputError(`a structure starts with t, d, r, s or *, not with ${letter}`, line);
    const label = this.label(this.take(opening));
    const parts: Expression[] = [];
    while (this.take(opening).text !== ")") {
      this.at--;
      atMost(mostParts, parts.push(this.expression(depth + 1)), "the structure", "parts", line);
    }
    if (letter === "*" && parts.length > 0) throw new InputError("(* TYPE) has one type, and no parts", line);
    if (letter === "*") return { some: typeIn(label), line };
    const [kind, count = parts.length] = kinds.get(letter)!;
    if (parts.length !== count && !(this.isDescription && parts.length === 0))
      throw new InputError(
        `a ${kind} has ${["no parts", "one part", "two parts"][count]}, not ${parts.length}`,
        line,
      );
    return { kind, label, parts, line };
  }

  /** In a negative example a name stands for whatever has it. Inside a positive one it is a thing. */
  private bare(name: Token, depth: number): Expression {
    const { line } = name;
    const label = this.label(name);
    if (this.isDescription) return { some: typeIn(label), line };
    if (depth === 0)
      throw new InputError(`expected a structure in parentheses, but found ${name.text}`, line);
    return { kind: "thing", label, parts: [], line };
  }

  private label({ text, line }: Token): string | string[] {
    const types = text.slice(1, -1).replace(/\\(.)/g, "$1").match(/\S+/g);
    if (text === "(" || text === ")" || (isQuoted(text) && !types))
      throw new InputError('a structure needs a word or a "thread" after its letter', line);
    return isQuoted(text) ? types! : text;
  }
}

/** The expressions in a text that starts at some line of a file. Descriptions may leave things out. */
export function readExpressions(text: string, firstLine: number, areDescriptions: boolean): Expression[] {
  return new Reader(tokensOf(text, firstLine), areDescriptions).all();
}
