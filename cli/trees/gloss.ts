import type { Tree } from "../../engine/theory.ts";

/** A drawing cuts a longer meaning short: each phrase repeats those below it, and the tree would be too wide to read. */
const longest = 60;

/** A node's meaning, unless its only child has the same. */
export function shownMeaning({ meaning, children }: Tree): string | undefined {
  if (meaning === undefined || (children.length === 1 && children[0].meaning === meaning)) return undefined;
  const characters = [...meaning];
  return characters.length <= longest ? meaning : `${characters.slice(0, longest - 1).join("")}…`;
}

/** The lines that a figure sets under a node's label. */
export function glossesOf(node: Tree): string[] {
  return [node.note, ...(node.slots ?? []), shownMeaning(node)].filter((line) => line !== undefined);
}
