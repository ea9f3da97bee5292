import type { Tree } from "../../engine/theory.ts";

/** A node with its middle at `x`, in the row `depth`. */
export interface Placed {
  readonly tree: Tree;
  readonly x: number;
  readonly depth: number;
  readonly children: readonly Placed[];
}

/** A subtree about its root: how far it reaches in each row, and where its children and outer terminals stand. */
interface Shape {
  readonly tree: Tree;
  readonly rows: readonly Reach[];
  readonly terminals: Reach;
  readonly children: readonly { readonly shape: Shape; readonly offset: number }[];
}

type Reach = readonly [left: number, right: number];

const union = (a: Reach | undefined, b: Reach, offset: number): Reach => [
  Math.min(a?.[0] ?? Infinity, b[0] + offset),
  Math.max(a?.[1] ?? -Infinity, b[1] + offset),
];

/**
 * Puts sisters as close as their outlines allow, and a mother midway over them. Nothing stands under a terminal,
 * so the words read from left to right and arrows can reach them from below. The root is at 0.
 */
export function layOut(tree: Tree, widthOf: (node: Tree) => number, gap: number): Placed {
  const shapeOf = (node: Tree): Shape => {
    const own: Reach = [-widthOf(node) / 2, widthOf(node) / 2];
    if (node.children.length === 0) return { tree: node, rows: [own], terminals: own, children: [] };
    const rows: Reach[] = [];
    let terminals: Reach | undefined;
    const children = node.children.map(shapeOf).map((shape) => {
      const offset = terminals === undefined ? 0 : gap + overlap({ rows, terminals }, shape);
      shape.rows.forEach((reach, row) => (rows[row] = union(rows[row], reach, offset)));
      terminals = union(terminals, shape.terminals, offset);
      return { shape, offset };
    });
    const middle = children.at(-1)!.offset / 2;
    return {
      tree: node,
      rows: [own, ...rows.map((reach) => union(undefined, reach, -middle))],
      terminals: union(undefined, terminals!, -middle),
      children: children.map(({ shape, offset }) => ({ shape, offset: offset - middle })),
    };
  };
  const place = (shape: Shape, x: number, depth: number): Placed => ({
    tree: shape.tree,
    x,
    depth,
    children: shape.children.map((child) => place(child.shape, x + child.offset, depth + 1)),
  });
  return place(shapeOf(tree), 0, 0);
}

/** How far one outline must move to clear another on its left. */
function overlap(left: Pick<Shape, "rows" | "terminals">, right: Shape): number {
  let most = -Infinity;
  // Each terminal casts a shadow to the bottom, which the deeper rows of the other side must clear.
  for (let row = 0; row < Math.max(left.rows.length, right.rows.length); row++)
    most = Math.max(
      most,
      Math.max(left.rows[row]?.[1] ?? -Infinity, left.terminals[1]) -
        Math.min(right.rows[row]?.[0] ?? Infinity, right.terminals[0]),
    );
  return most;
}
