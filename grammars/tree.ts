import type { Tree } from "../engine/theory.ts";

/** A node's label with its index, as in `D2_1`. */
export function indexedLabel({ label, index }: Tree): string {
  return index === undefined ? label : `${label}_${index}`;
}

/** A tree in labelled brackets, such as `[P1 [P0 to] [D2_1 t]]`. */
export function brackets(tree: Tree): string {
  const [label, items] = [indexedLabel(tree), [...(tree.slots ?? []), ...tree.children.map(brackets)]];
  return items.length === 0 ? label : `[${label} ${items.join(" ")}]`;
}

/** The tree of an observation, which may have several sentences. */
export function together(sentences: readonly Tree[]): Tree {
  return sentences.length === 1 ? sentences[0] : { label: "utterance", children: sentences };
}

export const leaf = (label: string): Tree => ({ label, children: [] });
