import type { DerivationTree } from "../../engine/forest/derivations.ts";
import type { Database } from "../../engine/prolog/database.ts";
import { Frozen } from "../../engine/prolog/patterns.ts";
import { Struct } from "../../engine/prolog/tau.ts";
import { isAtom, itemsOf } from "../../engine/prolog/terms.ts";
import type { Tree } from "../../engine/theory.ts";
import { leaf, together } from "../tree.ts";

/** A phrase, and how many words of the utterance are left before it and after it. */
interface Phrase {
  readonly tree: Tree;
  readonly before: number;
  readonly after: number;
}

/** Each call of a tabled grammar rule is a node, whose leaves are the words that no rule inside it took. */
export function treeOf(database: Database, derivation: DerivationTree): Tree {
  return together(phrasesIn(database, derivation).map(({ tree }) => tree));
}

function phrasesIn(database: Database, { args, value, children }: DerivationTree): Phrase[] {
  const inner = children.flatMap((child) => phrasesIn(database, child));
  const goal = args[0] instanceof Frozen && value instanceof Frozen ? (value.pattern as Struct) : undefined;
  if (goal === undefined || !database.tabledRules.has(goal.indicator)) return inner;
  const [words, rest] = goal.args.slice(-2).map(itemsOf);
  if (words === undefined || rest === undefined) return inner;
  const parts: Tree[] = [];
  let left = words.length;
  const takeWords = (until: number): void => {
    for (; left > until; left--) {
      const word = words[words.length - left];
      parts.push(leaf(isAtom(word) ? word.id : database.write(word)));
    }
  };
  for (const { tree, before, after } of inner) {
    takeWords(before);
    parts.push(tree);
    left = Math.min(left, after);
  }
  takeWords(rest.length);
  if (parts.length === 0) parts.push(leaf("∅"));
  const label =
    goal.args.length === 2 ? goal.id : database.write(new Struct(goal.id, goal.args.slice(0, -2)));
  return [{ tree: { label, children: parts }, before: words.length, after: rest.length }];
}
