import type { LexiconEntry } from "../../corpus/gold.ts";
import { show } from "../../engine/show.ts";
import { none } from "../../grammars/meanings/meaning.ts";
import { entriesOf } from "../../learners/weighted/entries.ts";
import type { Speaker } from "../parse/speaker.ts";
import { numeral } from "../printable.ts";
import { CommandError } from "../status.ts";
import { table } from "../table.ts";

export type Pair = readonly [word: string, meaning: string];

export interface LexiconScore {
  readonly precision: number;
  readonly recall: number;
  readonly f: number;
  /** The pairs that both have, that only the model has, and that only the gold lexicon has. */
  readonly shared: number;
  readonly extra: readonly Pair[];
  readonly missing: readonly Pair[];
}

/** A word that means nothing makes no pair. */
function pairsOf(entries: readonly (readonly [string, unknown])[]): Pair[] {
  return entries
    .map(([word, meaning]): Pair => [word, show(meaning)])
    .filter(([, meaning]) => meaning !== String(none));
}

export function scoreLexicon(
  { path, theory, model, heading: { weights } }: Speaker,
  entries: readonly LexiconEntry[],
): LexiconScore {
  const meanings = model.filter((_, { name, subject }) => name === "meaning" && typeof subject === "string");
  if (meanings.size === 0)
    throw new CommandError(`${path} has no meaning(word), so it has no lexicon to score`);
  const learned = weights === undefined ? [...meanings] : entriesOf(theory, weights, meanings);
  return scorePairs(
    pairsOf(learned.map(([{ subject }, meaning]) => [subject as string, meaning])),
    pairsOf(entries.map(({ word, meaning }) => [word, meaning])),
  );
}

export function scorePairs(learned: readonly Pair[], right: readonly Pair[]): LexiconScore {
  const [ours, gold] = [learned, right].map((pairs) => new Map(pairs.map((pair) => [pair.join(" "), pair])));
  const without = (a: typeof ours, b: typeof ours): Pair[] =>
    [...a].flatMap(([key, pair]) => (b.has(key) ? [] : [pair]));
  const [extra, missing] = [without(ours, gold), without(gold, ours)];
  const shared = ours.size - extra.length;
  const share = (whole: number): number => (shared === 0 ? 0 : shared / whole);
  return {
    precision: share(ours.size),
    recall: share(gold.size),
    f: share((ours.size + gold.size) / 2),
    shared,
    extra,
    missing,
  };
}

export function lexiconText(
  { precision, recall, f, shared, extra, missing }: LexiconScore,
  listsErrors: boolean,
): string {
  const list = (heading: string, pairs: readonly Pair[]): string =>
    listsErrors && pairs.length > 0 ? `${heading}\n${table(pairs)}\n\n` : "";
  const of = ({ length }: readonly Pair[]): string => `${numeral(shared)} of ${numeral(shared + length)}`;
  return (
    list("Not in the gold lexicon:", extra) +
    list("Not learned:", missing) +
    `Precision: ${precision.toFixed(2)} (${of(extra)})\nRecall: ${recall.toFixed(2)} (${of(missing)})\nF: ${f.toFixed(2)}\n`
  );
}
