// A grammar in the form that the parser walks: a phrase sheds its head's sisters one at a time, from the outside in.
import { addTo } from "../../engine/multimap.ts";
import { interned } from "../../engine/structure.ts";
import type { Side } from "../span.ts";

/** Something that covers a span. What is known of it starts as "nothing does", and `settle` fills it in. */
export abstract class Part {
  /** The fewest and the most words that it covers. */
  shortest = Infinity;
  longest = 0;
  /** Whether it may mean ⊥, and whether it may mean something. */
  silent = false;
  contentful = false;

  get [interned](): true {
    return true;
  }

  /** The ways to make it, each a head and perhaps a sister. A way with neither covers no words. */
  abstract ways(): readonly (readonly Part[])[];
}

/** A category of words. */
export class Lexical extends Part {
  readonly name: string;

  constructor(name: string, silent: boolean, contentful: boolean) {
    super();
    this.name = name;
    Object.assign(this, { shortest: 1, longest: 1, silent, contentful });
  }

  ways(): Part[][] {
    return [];
  }
}

/** A sister at one side, and what is left without it. */
export interface Step {
  readonly side: Side;
  readonly sister: Part;
  readonly rest: Part;
}

/** A phrase, a choice of categories, or the part of a phrase that holds its head. */
export class Phrase extends Part {
  /** The category, if this is a whole phrase. */
  readonly name: string | undefined;
  /** It is one of its heads alone, or takes one of its steps, or is empty. */
  readonly heads: Part[] = [];
  readonly steps: Step[] = [];
  mayBeEmpty = false;

  constructor(name?: string) {
    super();
    this.name = name;
  }

  ways(): Part[][] {
    return [
      ...this.heads.map((head) => [head]),
      ...this.steps.map(({ rest, sister }) => [rest, sister]),
      ...(this.mayBeEmpty ? [[]] : []),
    ];
  }
}

/** Past this many words, a length counts as unbounded. */
const longestCounted = 16;

/** Works out the lengths of some phrases and what they may mean, as a least fixed point. */
export function settle(phrases: readonly Phrase[]): void {
  const users = new Map<Part, Phrase[]>();
  for (const phrase of phrases) for (const part of new Set(phrase.ways().flat())) addTo(users, part, phrase);
  const pending = new Set(phrases);
  for (const phrase of pending) {
    pending.delete(phrase);
    if (improve(phrase)) for (const user of users.get(phrase) ?? []) pending.add(user);
  }
}

function improve(phrase: Phrase): boolean {
  const { shortest, longest, silent, contentful } = phrase;
  for (const parts of phrase.ways()) {
    if (parts.some((part) => part.shortest === Infinity)) continue;
    const most = parts.reduce((sum, part) => sum + part.longest, 0);
    phrase.shortest = Math.min(
      phrase.shortest,
      parts.reduce((sum, part) => sum + part.shortest, 0),
    );
    phrase.longest = Math.max(phrase.longest, most > longestCounted ? Infinity : most);
    phrase.silent ||= parts.every((part) => part.silent);
    phrase.contentful ||= parts.length > 0 && parts[0].contentful;
  }
  return (
    shortest !== phrase.shortest ||
    longest !== phrase.longest ||
    silent !== phrase.silent ||
    contentful !== phrase.contentful
  );
}
