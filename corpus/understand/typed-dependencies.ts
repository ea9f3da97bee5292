// Stanford typed dependencies, basic or collapsed: nsubj(flew-2, bird-1).
import { InputError } from "../../engine/errors.ts";
import { linesOf } from "../../grammars/lines.ts";
import type { Dependency, Parse, Token } from "../../grammars/understand/dependencies.ts";

/** A prime marks a copy of a word, which is taken for the word. */
const dependency = /(?<![\w:])([\w:]+)\s*\(\s*(\S{1,200}?)-(\d+)'*\s*,\s*(\S{1,200}?)-(\d+)'*\s*\)/g;

/** What is left of one that lacks a part. */
const damaged = /(^|[\s"])[a-z][\w:]*\(|\S-\d+'*,\s*\S{1,200}-\d/;

export const looksTyped = (text: string): boolean =>
  /^\W*[\w:]+(\([^\s()]+, ?[^\s()]+\)| ?\(\s*\S+-\d)/m.test(text.slice(0, 10_000));

interface Row {
  readonly label: string;
  readonly head: Token;
  readonly dependent: Token;
  readonly line: number;
}

/** The dependencies between blank lines. Lines that have none, such as headings and trees, are passed over. */
function blocksOf(text: string, firstLine: number): Row[][] {
  const blocks: Row[][] = [[]];
  for (const { content, line } of linesOf(text, firstLine)) {
    if (content === "" && blocks.at(-1)!.length > 0) blocks.push([]);
    if (content.startsWith("#")) continue;
    if (damaged.test(content.replace(dependency, "")))
      throw new InputError(
        "write a dependency with the places of its words, as in nsubj(flew-2, bird-1)",
        line,
      );
    for (const [, label, ...ends] of content.matchAll(dependency)) {
      const [head, dependent] = [0, 2].map((at) => ({ text: ends[at], position: Number(ends[at + 1]) }));
      blocks.at(-1)!.push({ label, head, dependent, line });
    }
  }
  return blocks.filter(({ length }) => length > 0);
}

class Draft {
  private readonly tokens = new Map<number, Token>();
  private readonly placed = new Set<number>();
  private readonly dependencies: Dependency[] = [];
  private line: number | undefined;

  /** Whether some rows can only be of another sentence. */
  rejects(rows: readonly Row[]): boolean {
    return rows.some(
      ({ head, dependent }) =>
        this.placed.has(dependent.position) || this.rival(head) || this.rival(dependent),
    );
  }

  add({ label, head, dependent, line }: Row): void {
    this.line ??= line;
    this.placed.add(dependent.position);
    const token = this.known(dependent, line);
    if (head.position > 0) this.dependencies.push({ label, head: this.known(head, line), dependent: token });
  }

  get parse(): Parse {
    const words = [...this.tokens.values()].sort((a, b) => a.position - b.position);
    return {
      // A collapsed parse has no token for a preposition.
      text: words
        .map(({ text, position }, at) =>
          at > 0 && position > words[at - 1].position + 1 ? `… ${text}` : text,
        )
        .join(" "),
      dependencies: this.dependencies,
      line: this.line,
    };
  }

  private rival({ text, position }: Token): string | undefined {
    const other = this.tokens.get(position)?.text;
    return other?.toLowerCase() === text.toLowerCase() ? undefined : other;
  }

  private known(token: Token, line: number): Token {
    const { text, position } = token;
    const rival = this.rival(token);
    if (rival)
      throw new InputError(
        `word ${position} is both "${rival}" and "${text}": put a blank line between sentences`,
        line,
      );
    return this.tokens.get(position) ?? this.tokens.set(position, token).get(position)!;
  }
}

/** A blank line starts a new sentence, unless what follows it fits the sentence before. */
export function readTypedDependencies(text: string, firstLine: number = 1): Parse[] {
  const drafts: Draft[] = [];
  for (const rows of blocksOf(text, firstLine)) {
    if (drafts.at(-1)?.rejects(rows) ?? true) drafts.push(new Draft());
    for (const row of rows) drafts.at(-1)!.add(row);
  }
  if (drafts.length === 0)
    throw new InputError("there are no dependencies, such as nsubj(flew-2, bird-1)", firstLine);
  return drafts.map(({ parse }) => parse);
}
