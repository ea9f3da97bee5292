// Stanford typed dependencies, basic or collapsed: nsubj(flew-2, bird-1).
import { InputError } from "../../engine/errors.ts";
import type { Dependency, Parse, Token } from "../../grammars/understand/dependencies.ts";
import { lineBreak } from "../row.ts";

/** A prime marks a copy of a word, which is taken for the word. */
const dependency = /(?<![\w:])([\w:]+)\s*\(\s*(\S{1,200}?)-(\d+)'*\s*,\s*(\S{1,200}?)-(\d+)'*\s*\)/g;

export const looksTyped = (text: string): boolean => /^\W*[\w:]+ ?\(\S+, ?\S+\)/m.test(text.slice(0, 10_000));

class Draft {
  readonly tokens = new Map<number, Token>();
  readonly dependencies: Dependency[] = [];
  readonly line: number;

  constructor(line: number) {
    this.line = line;
  }

  token(text: string, place: string, line: number): Token {
    const position = Number(place);
    const token = this.tokens.get(position) ?? { text, position };
    if (token.text.toLowerCase() !== text.toLowerCase())
      throw new InputError(
        `word ${position} is both "${token.text}" and "${text}": put a blank line between sentences`,
        line,
      );
    this.tokens.set(position, token);
    return token;
  }

  get parse(): Parse {
    const words = [...this.tokens.values()].sort((a, b) => a.position - b.position);
    return {
      text: words.map(({ text }) => text).join(" "),
      dependencies: this.dependencies,
      line: this.line,
    };
  }
}

/** Blank lines separate sentences. Lines with no dependency on them, such as headings and trees, are passed over. */
export function readTypedDependencies(text: string, firstLine: number = 1): Parse[] {
  const drafts: Draft[] = [];
  let draft: Draft | undefined;
  text.split(lineBreak).forEach((content, index) => {
    const line = firstLine + index;
    if (content.trim() === "") draft = undefined;
    if (content.trimStart().startsWith("#")) return;
    if (/(^|\s)[a-z][\w:]*\(/.test(content.replace(dependency, "")))
      throw new InputError(
        "write a dependency with the places of its words, as in nsubj(flew-2, bird-1)",
        line,
      );
    for (const [, label, head, headPlace, dependent, place] of content.matchAll(dependency)) {
      if (!draft) drafts.push((draft = new Draft(line)));
      const token = draft.token(dependent, place, line);
      if (Number(headPlace) > 0)
        draft.dependencies.push({ label, head: draft.token(head, headPlace, line), dependent: token });
    }
  });
  if (drafts.length === 0)
    throw new InputError("there are no dependencies, such as nsubj(flew-2, bird-1)", firstLine);
  return drafts.map(({ parse }) => parse);
}
