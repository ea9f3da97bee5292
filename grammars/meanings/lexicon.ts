import { addTo } from "../../engine/multimap.ts";
import type { Meaning } from "./meaning.ts";
import { isGround, mayOccurIn } from "./parts.ts";

/** Some words, and what they mean. */
export class Lexicon {
  readonly words: readonly string[];
  private readonly byName = new Map<string, Meaning[]>();

  constructor(entries: readonly (readonly [string, Meaning])[]) {
    this.words = entries.map(([word]) => word);
    for (const meaning of new Set(entries.map(([, meaning]) => meaning)))
      addTo(this.byName, meaning.name, meaning);
  }

  /** Whether one of them could head a phrase with this meaning. */
  hasHeadFor(meaning: Meaning): boolean {
    return this.byName.get(meaning.name)?.some((head) => fillsTo(head, meaning)) ?? false;
  }
}

/** Those of some words whose meanings could be parts of a whole. */
export function lexiconWithin(
  whole: Meaning,
  words: readonly string[],
  meanings: readonly (Meaning | undefined)[],
): Lexicon {
  return new Lexicon(
    meanings.flatMap((meaning, index) =>
      meaning && mayOccurIn(meaning, whole) ? [[words[index], meaning] as const] : [],
    ),
  );
}

/** Whether filling some of a head's variables could give a meaning. */
function fillsTo(head: Meaning, meaning: Meaning): boolean {
  if (head.kind === "variable") return meaning.kind === "variable" || isGround(meaning);
  if (isGround(head)) return head === meaning;
  return (
    head.name === meaning.name &&
    head.args.length === meaning.args.length &&
    head.args.every((arg, index) => fillsTo(arg, meaning.args[index]))
  );
}
