// Reads a tree off a derivation. A call of `phrase` has its head alone, or a sister and then the rest of it.
import type { DerivationTree } from "../../engine/forest/derivations.ts";
import type { Tree } from "../../engine/theory.ts";
import type { Meaning } from "../meanings/meaning.ts";
import type { Span } from "../span.ts";
import { leaf, together } from "../tree.ts";
import type { Phrase } from "./parts.ts";

const partsOf = ({ children }: DerivationTree): DerivationTree[] =>
  children.filter(({ name }) => name === "phrase" || name === "word");

/** A call of `word` has its text where one of `phrase` has its span. */
const wordsOf = ({ args }: DerivationTree): Span | string => args[1] as Span | string;

function isSisterFirst(
  { steps }: Phrase,
  whole: Span,
  sister: DerivationTree,
  rest: DerivationTree,
): boolean {
  const [near, far] = [wordsOf(sister), wordsOf(rest)];
  if (whole.length === 0)
    return steps.some(
      (step) => step.side === "initial" && step.sister === sister.args[0] && step.rest === rest.args[0],
    );
  if (typeof near !== "string" && near.length < whole.length) return near.start === whole.start;
  if (typeof far !== "string" && far.length < whole.length) return far.start > whole.start;
  return near === whole.words[0];
}

/** The parts into which the parser cuts a rule have no name, and their children join the phrase's. */
export function treeOf(derivation: DerivationTree, withMeanings: boolean): Tree {
  const nodesOf = (call: DerivationTree): Tree[] => {
    const meaning = withMeanings ? String(call.args[2] as Meaning) : undefined;
    if (call.name === "word")
      return [{ label: call.args[0] as string, meaning, children: [leaf(call.args[1] as string)] }];
    const [phrase, words] = call.args as [Phrase, Span];
    const parts = partsOf(call);
    if (parts.length === 2 && !isSisterFirst(phrase, words, parts[0], parts[1])) parts.reverse();
    const children = parts.flatMap(nodesOf);
    if (phrase.name === undefined) return children;
    return [{ label: phrase.name, meaning, children: children.length > 0 ? children : [leaf("ε")] }];
  };
  return together(partsOf(derivation).flatMap(nodesOf));
}
