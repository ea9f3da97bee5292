import { InputError } from "../../engine/errors.ts";
import { atMost, linesOf } from "../lines.ts";
import { asTyped } from "../typography.ts";

/** The right side of a rule, as a regular expression over categories. */
export type Expression =
  | { readonly kind: "category"; readonly name: string; readonly isHead: boolean; readonly line: number }
  | { readonly kind: "sequence" | "choice"; readonly parts: readonly Expression[] }
  | { readonly kind: "repeat"; readonly part: Expression };

/** One alternative for a category. */
export interface Rule {
  readonly category: string;
  readonly body: Expression;
  readonly line: number;
}

/** A grammar file as it is written. Each declaration maps a category to its line. */
export interface Notation {
  readonly rules: readonly Rule[];
  readonly words: ReadonlyMap<string, number> | undefined;
  readonly meaningless: ReadonlyMap<string, number> | undefined;
}

const name = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_'′/-]*/u;
const token = new RegExp(String.raw`${name.source}|\.\.\.|\S`, "gu");
const isName = new RegExp(`^${name.source}$`, "u");
/** Word makes a dash of --, and of --> an arrow in a font of its own. */
const arrow = /(?<![-–—])[-–—]+>|=>|[→⟶➔\uf0e0]|::=/;
const empty = /^([εϵλØø∅]|[Ee]psilon|EPSILON)$/u;
/** Notations from elsewhere that would be read here as something else. */
const misleading: [RegExp, string][] = [
  [/\s\+|\+[\p{L}[(]/u, "+ means one or more, as in NP+: to join categories, put a space between them"],
  [/[\p{L}\p{N}]\[/u, "categories have no features: for an optional item, put a space before ["],
];
const nothing: Expression = { kind: "sequence", parts: [] };
const closing: Record<string, string> = { "(": ")", "[": "]" };
const limits = { characters: 100_000, items: 200, nesting: 50 };

/** Reads the text of a grammar file. Throws `InputError` with the line. */
export function readNotation(text: string): Notation {
  atMost(limits.characters, text.length, "the grammar", "characters");
  const rules: Rule[] = [];
  const declared: Record<string, Map<string, number>> = {};
  // Some keyboards give ˆ, which is a letter, for ^.
  for (const { content, line } of linesOf(asTyped(text).replaceAll("ˆ", "^"))) {
    const source = content.replace(/(#|%|\/\/).*/, "").trim();
    if (/^%\s*start\s+\S+$/.test(content))
      throw new InputError("there is no %start: put a rule for the root first", line);
    if (source === "") continue;
    const [, keyword, list] = /^(words|meaningless)\s*:(?!:=)(.*)/i.exec(source) ?? [];
    if (keyword === undefined) rules.push(...rulesOn(source, line, rules.at(-1)?.category));
    else {
      const names = (declared[keyword.toLowerCase()] ??= new Map());
      for (const category of list.split(/[\s,]+/).filter(Boolean))
        names.set(checkedName(category, line), line);
    }
  }
  if (rules.length === 0) throw new InputError("the grammar has no rules, such as S -> NP VP^");
  return { rules, words: declared.words, meaningless: declared.meaningless };
}

function checkedName(text: string, line: number): string {
  if (isName.test(text)) return text;
  throw new InputError(`"${text}" is not the name of a category`, line);
}

/** A line that starts with a bar goes on with the rule above. */
function rulesOn(source: string, line: number, above: string | undefined): Rule[] {
  const [left, right, extra] =
    source.startsWith("|") && above !== undefined ? [above, source.slice(1)] : source.split(arrow);
  if (right === undefined)
    throw new InputError(
      'this is neither a rule, such as S -> NP VP^, nor a list after "words:" or "meaningless:"',
      line,
    );
  if (extra !== undefined) throw new InputError("a line may have only one rule", line);
  for (const [pattern, advice] of misleading) if (pattern.test(right)) throw new InputError(advice, line);
  const category = checkedName(left.trim(), line);
  const tokens = right.match(token) ?? [];
  atMost(limits.items, tokens.filter((text) => isName.test(text)).length, "the rule", "items", line);
  const parser = new Parser(tokens, line);
  const alternatives = parser.alternatives(0);
  parser.expect(undefined);
  return alternatives.map((body) => {
    const [least, most] = headsIn(body);
    if (most > 1) throw new InputError("a phrase can have only one head (^)", line);
    if (least !== most)
      throw new InputError(
        "a head (^) cannot be optional: mark one for each way to read the rule, or none",
        line,
      );
    return { category, body, line };
  });
}

/** The fewest and the most heads that a phrase may have. */
function headsIn(expression: Expression): [number, number] {
  if (expression.kind === "category") return [Number(expression.isHead), Number(expression.isHead)];
  if (expression.kind === "repeat") return headsIn(expression.part)[1] > 0 ? [1, Infinity] : [0, 0];
  const counts = expression.parts.map(headsIn);
  if (expression.kind === "sequence") return counts.reduce(([a, b], [c, d]) => [a + c, b + d], [0, 0]);
  return counts.reduce(([a, b], [c, d]) => [Math.min(a, c), Math.max(b, d)]);
}

const optional = (part: Expression): Expression => ({ kind: "choice", parts: [nothing, part] });

class Parser {
  private readonly tokens: string[];
  private readonly line: number;

  constructor(tokens: readonly string[], line: number) {
    this.tokens = tokens.toReversed();
    this.line = line;
  }

  alternatives(depth: number): Expression[] {
    if (depth > limits.nesting)
      throw new InputError(`the rule is nested more than ${limits.nesting} deep`, this.line);
    const found: Expression[] = [];
    do {
      const parts: Expression[] = [];
      for (let item; (item = this.item(depth)) !== undefined;) parts.push(item);
      if (parts.length === 0) throw this.unexpected("a category, or ε for nothing,");
      found.push({ kind: "sequence", parts });
    } while (this.takes("|"));
    return found;
  }

  expect(wanted: string | undefined): void {
    if (this.tokens.at(-1) !== wanted)
      throw this.unexpected(wanted === undefined ? "the end of the rule" : `"${wanted}"`);
    this.tokens.pop();
  }

  private item(depth: number): Expression | undefined {
    const part = this.atom(depth);
    if (part === undefined) return undefined;
    if (this.takes("?")) return optional(part);
    if (this.takes("+")) return { kind: "repeat", part };
    return this.takes("*") || this.takes("...") || this.takes("…")
      ? optional({ kind: "repeat", part })
      : part;
  }

  private atom(depth: number): Expression | undefined {
    const text = this.tokens.at(-1) ?? "";
    if (empty.test(text) && this.takes(text)) return nothing;
    if (isName.test(text) && this.takes(text))
      return { kind: "category", name: text, isHead: this.takes("^"), line: this.line };
    if (!this.takes("(") && !this.takes("[")) return undefined;
    const group: Expression = { kind: "choice", parts: this.alternatives(depth + 1) };
    this.expect(closing[text]);
    const isRepeated = ["?", "+", "*", "...", "…"].includes(this.tokens.at(-1) ?? "");
    // Linguists write (X) for an optional X, and formal grammars for a plain X.
    if (text === "(" && group.parts.length === 1 && !isRepeated)
      throw new InputError(
        "parentheses only group alternatives or what is repeated: write [X] for an optional X",
        this.line,
      );
    return text === "[" ? optional(group) : group;
  }

  private takes(wanted: string): boolean {
    return this.tokens.at(-1) === wanted && this.tokens.pop() !== undefined;
  }

  private unexpected(wanted: string): InputError {
    const found = this.tokens.at(-1);
    const hint =
      found === '"' || found === "'" ? ": a grammar has no words, since their categories are learned" : "";
    return new InputError(
      `expected ${wanted} ${found === undefined ? "at the end of the line" : `in place of "${found}"`}${hint}`,
      this.line,
    );
  }
}
