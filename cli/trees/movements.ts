import { addTo } from "../../engine/multimap.ts";
import type { Tree } from "../../engine/theory.ts";

/** One link of a chain: something has moved from a trace to its antecedent. */
export interface Movement {
  readonly from: Tree;
  readonly to: Tree;
}

/** Where a node's terminals stand: from `left` to `right`, and down to `bottom`. */
export interface Extent {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
}

/** An arrow that goes down from one node, across at `level`, and up to another. */
export interface Route {
  readonly from: Extent;
  readonly to: Extent;
  readonly start: number;
  readonly end: number;
  readonly level: number;
}

const isTrace = ({ label, children, isOrigin }: Tree): boolean =>
  isOrigin ?? (children.length === 0 ? label === "t" : children.length === 1 && isTrace(children[0]));

/** A chain runs from its deepest trace to the member that is heard. */
export function movementsIn(tree: Tree): Movement[] {
  const chains = new Map<number, { node: Tree; depth: number }[]>();
  const visit = (node: Tree, depth: number): void => {
    if (node.index !== undefined) addTo(chains, node.index, { node, depth });
    for (const child of node.children) visit(child, depth + 1);
  };
  visit(tree, 0);
  return [...chains.values()].flatMap((chain) => {
    chain.sort((a, b) => Number(isTrace(b.node)) - Number(isTrace(a.node)) || b.depth - a.depth);
    return chain.slice(1).map(({ node }, place) => ({ from: chain[place].node, to: node }));
  });
}

/**
 * Leads each arrow under all that lies between its ends, with shorter arrows above longer ones. `drop` is the
 * room above an arrow, and `shift` parts two arrows that meet at one node.
 */
export function routesOf(
  tree: Tree,
  extents: ReadonlyMap<Tree, Extent>,
  { drop, shift }: { drop: number; shift: number },
): Route[] {
  const movements = movementsIn(tree);
  const leaves = [...extents].filter(([{ children }]) => children.length === 0).map(([, extent]) => extent);
  const middle = ({ left, right }: Extent): number => Math.floor((left + right) / 2);
  const arrows = movements.map(({ from, to }) => {
    const [source, target] = [extents.get(from)!, extents.get(to)!];
    const isShared = movements.some((other) => other.to === from);
    const start = middle(source) + (isShared ? Math.sign(middle(target) - middle(source)) * shift : 0);
    return { from: source, to: target, start, end: middle(target) };
  });
  const routes: Route[] = [];
  for (const arrow of arrows.sort((a, b) => Math.abs(a.end - a.start) - Math.abs(b.end - b.start))) {
    const [left, right] = [Math.min(arrow.start, arrow.end), Math.max(arrow.start, arrow.end)];
    const above = [
      ...[arrow.from, arrow.to].map(({ bottom }) => bottom + drop),
      ...leaves.filter((leaf) => leaf.left <= right && leaf.right >= left).map(({ bottom }) => bottom),
      ...routes
        .filter(({ start, end }) => Math.min(start, end) <= right && Math.max(start, end) >= left)
        .map(({ level }) => level),
    ];
    routes.push({ ...arrow, level: Math.max(...above) + drop });
  }
  return routes;
}
