// Every binary tree over `size` leaves.
import { between, type Body, nondet } from "ambling";

type Tree = number | [Tree, Tree];

const tree = nondet(function* (from: number, to: number): Body<Tree> {
  if (to - from === 1) return from;
  const middle = yield* between(from + 1, to - 1);
  return [yield* tree(from, middle), yield* tree(middle, to)];
});

export const solve = nondet((size: number) => tree(0, size));

const depth = (node: Tree, side: 0 | 1): number =>
  typeof node === "number" ? 0 : 1 + depth(node[side], side);

/** The depths of the first leaf and the last. */
export const numbers = (root: Tree): number[] => [depth(root, 0), depth(root, 1)];
