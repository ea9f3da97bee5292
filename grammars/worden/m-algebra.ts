// Inclusion, unification and intersection of m-scripts (Worden 1996, §2.2 and Appendix A.2).
import {
  apart,
  bestOf,
  closest,
  common,
  inclusions,
  inOrder,
  remainder,
  unifications,
  unifiedIn,
} from "./algebra.ts";
import { type Paired, type Pairing, pairsIn } from "./pairing.ts";
import { information, nodesOf, renamed, rewritten, type Script, substituted, tidied } from "./script.ts";
import {
  isTrump,
  isUp,
  linksOf,
  mayLieIn,
  nodeMarked,
  obeysBroadLink,
  obeysLink,
  overlaid,
  remarked,
  replaced,
  sourceOf,
  truncated,
  unmarked,
} from "./trumps.ts";
import { type Bindings, isVariable, unbound } from "./values.ts";

/** Whether a node has no slot beyond those of its pattern, among those that pass. */
function addsNoSlot(pattern: Script, node: Script, passes: (name: string) => boolean): boolean {
  return [...node.slots].every(([name, value]) => {
    const wanted = pattern.slots.get(name);
    return !passes(name) || (wanted !== undefined && (wanted === value || isVariable(wanted)));
  });
}

const addsNothing = (pattern: Script, node: Script): boolean =>
  !isTrump(node) &&
  node.children.length === pattern.children.length &&
  node.arrows.length === pattern.arrows.length &&
  addsNoSlot(pattern, node, () => true);

/** Above its trump nodes, an m-script allows nothing but itself. */
function isExactAbove({ a, b, partners }: Pairing, isRoot: boolean): boolean {
  if (isTrump(a)) return isRoot || addsNoSlot(a, b, isUp);
  return addsNothing(a, b) && partners.every((partner) => isExactAbove(partner!, false));
}

/** The nodes that may grow: those on or under a trump node. */
const openNodes = (script: Script): Script[] =>
  isTrump(script) ? nodesOf(script) : script.children.flatMap(openNodes);

/** Whether the link that ends at `mark` in the part of an inclusion holds in all the scope of its whole. */
function keepsLink({ pairing, bindings }: Paired, mark: string): boolean {
  const pairs = pairsIn(pairing);
  const [from, to] = [sourceOf(mark), mark].map((end) => pairs.find(({ a }) => a.marks.includes(end))!);
  const own = renamed(truncated(to.a), (variable) => bindings.get(variable));
  if (!obeysLink(truncated(overlaid(from)), truncated(overlaid(to)), own)) return false;
  const open = openNodes(pairing.b);
  const isFixed = ({ b }: Pairing): boolean => !b.hasMarks && !open.includes(b);
  return (
    to.b.marks.some((end) => end[0] === "=" && from.b.marks.includes(sourceOf(end))) ||
    [from, to].every(isFixed)
  );
}

/** Whether every script in the scope of `narrow` is in the scope of `wide`. A script's scope is itself alone. */
export function mIncludes(narrow: Script, wide: Script): boolean {
  const links = linksOf(wide);
  for (const paired of inclusions(narrow, wide))
    if (isExactAbove(paired.pairing, true) && links.every((mark) => keepsLink(paired, mark))) return true;
  return false;
}

/** With more put into the node that has a mark. */
function enriched(script: Script, mark: string, more: Script): Script | undefined {
  const sum = unifiedIn(nodeMarked(script, mark)!, more, unbound);
  return sum && substituted(replaced(script, mark, sum.script), sum.bindings);
}

/** Rounds a script out, forward and then backward, so that it obeys one link of `m`. */
function rounded(script: Script, m: Script, mark: string): Script | undefined {
  const [source, tag] = [sourceOf(mark), mark.at(-1)];
  const contentOf = (whole: Script, end: string): Script =>
    truncated(remarked(nodeMarked(whole, end)!, (marks) => marks.filter((other) => other.at(-1) === tag)));
  const forward = enriched(script, mark, contentOf(script, source));
  if (forward === undefined) return undefined;
  const [pattern, target] = [contentOf(m, mark), contentOf(forward, mark)];
  const [found] = inclusions(target, pattern);
  if (found === undefined) return forward;
  const own = renamed(pattern, (variable) => found.bindings.get(variable));
  if (obeysLink(contentOf(forward, source), target, own)) return forward;
  const [{ pairing }] = inclusions(target, own);
  return enriched(forward, source, remainder(pairing));
}

/** Links that feed one another may go on adding for ever. */
const mostRounds = 20;

function roundedOut(start: Script, operands: readonly Script[]): Script | undefined {
  let script: Script | undefined = start;
  for (let round = 0; round < mostRounds; round++) {
    const before: Script = script;
    for (const m of operands) for (const mark of linksOf(m)) script = script && rounded(script, m, mark);
    if (script === undefined || information(script) === information(before)) return script;
  }
  return undefined;
}

/** A trump remains where both operands leave a node open, and a link only if both its ends do. */
function withSharedTrumps(script: Script): Script {
  const closed = new Set<string>();
  const visit = (node: Script, above: readonly string[]): void => {
    const tags = [...new Set([...above, ...node.marks.map((mark) => mark.at(-1)!)])];
    if (tags.length < 2) for (const mark of node.marks) closed.add(mark.slice(1));
    for (const child of node.children) visit(child, tags);
  };
  visit(script, []);
  const linked = new Set(linksOf(script).map((mark) => mark.slice(1)));
  return remarked(script, (marks) => {
    const open = marks.filter((mark) => !closed.has(mark.slice(1)));
    const ends = open.filter((mark) => linked.has(mark.slice(1)));
    return ends.length > 0 ? ends : open.slice(0, 1);
  });
}

/** With each link once, and short labels. */
function relabelled(script: Script): Script {
  const ends = new Map<string, string>();
  for (const [index, { marks }] of nodesOf(script).entries())
    for (const mark of marks) ends.set(mark.slice(1), `${ends.get(mark.slice(1)) ?? ""}${mark[0]}${index}`);
  const places = [...new Set(ends.values())];
  const labelOf = (mark: string): string => (10 + places.indexOf(ends.get(mark.slice(1))!)).toString(36);
  return remarked(script, (marks) => [...new Set(marks.map((mark) => mark[0] + labelOf(mark)))]);
}

function* mUnifications(m: Script, n: Script, given: Bindings): Generator<Script | undefined> {
  for (const { script, bindings } of unifications(m, n, given)) {
    const whole = roundedOut(substituted(script, bindings), [m, n]);
    const result = whole && relabelled(tidied(withSharedTrumps(whole)));
    yield result && mIncludes(result, m) && mIncludes(result, n) ? result : undefined;
  }
}

/** M ∪ₘ N: the least m-script that m-includes both. Undefined if none is found. */
export function mUnify(one: Script, other: Script): Script | undefined {
  const [a, b] = inOrder(one, other);
  if (mIncludes(a, b)) return a;
  if (mIncludes(b, a)) return b;
  const tagged = (script: Script, tag: string): Script =>
    remarked(apart(script, tag), (marks) => marks.map((mark) => mark + tag));
  return bestOf(mUnifications(tagged(a, "m"), tagged(b, "n"), unbound), (result) =>
    result ? -information(result) : -Infinity,
  );
}

/** A node of an intersection, with the two that it comes from. */
interface Shared {
  readonly pair: Pairing;
  readonly node: Script;
  readonly ancestors: readonly Shared[];
  /** Whether an operand has something here that the intersection lacks. */
  readonly varies: boolean;
}

/** The nodes of the intersection, mothers and elder sisters first. Each has its own index as its mark. */
function sharedNodes(pairing: Pairing): Shared[] {
  const pairs = pairsIn(pairing);
  const indexes = new Map(pairs.map((pair, index) => [pair, String(index)]));
  const pairOf = (node: Script): Pairing => pairs[Number(node.marks[0])];
  const walk = (node: Script, ancestors: readonly Shared[]): Shared[] => {
    const pair = pairOf(node);
    const sides = (of: Pairing): Script[] => [of.a, of.b];
    const varies =
      sides(pair).some(
        (side) => !addsNothing(node, ancestors.length === 0 ? side : side.keeping((name) => !isUp(name))),
      ) || node.children.some((child) => sides(pairOf(child)).some((side) => !addsNoSlot(child, side, isUp)));
    const shared = { pair, node, ancestors, varies };
    return [shared, ...node.children.flatMap((child) => walk(child, [...ancestors, shared]))];
  };
  return walk(
    common(pairing, (pair) => [indexes.get(pair)!]),
    [],
  );
}

/** Whether both operands let a link be drawn between two nodes. */
function mayLink(from: Shared, to: Shared, isBroad: boolean, operands: readonly Script[][]): boolean {
  if (from.node.type !== to.node.type || from === to) return false;
  if (to.ancestors.includes(from) || from.ancestors.includes(to)) return false;
  return (["a", "b"] as const).every((side, index) => {
    const [source, target] = [from.pair[side], to.pair[side]];
    if (target.marks.some((mark) => mark[0] === "=" && source.marks.includes(sourceOf(mark)))) return true;
    if (!mayLieIn(source, target)) return false;
    if ([source, target].some((node) => node.hasMarks || operands[index].includes(node))) return false;
    return !isBroad || obeysBroadLink(truncated(source), truncated(target));
  });
}

/**
 * M ∩ₘ N: what both have, with trump nodes where they differ, and the links that both obey. The `broad` kind, which is
 * for learning, asks only that the end of a link include its start.
 */
export function mIntersect(m: Script, n: Script, { broad = false } = {}): Script | undefined {
  const pairing = closest(m, n);
  if (pairing === undefined) return undefined;
  const nodes = sharedNodes(pairing);
  const byIndex = new Map(nodes.map((shared) => [shared.node.marks[0], shared]));
  const operands = [pairing.a, pairing.b].map(openNodes);
  const marks = new Map<string, string>();
  const drawn = (): Script =>
    rewritten(nodes[0].node, (node) => {
      const { varies, ancestors } = byIndex.get(node.marks[0])!;
      const isLone = varies && !ancestors.some((above) => above.varies);
      const mark = marks.get(node.marks[0]) ?? (isLone ? `!${node.marks[0]}` : undefined);
      return node.with({ marks: mark === undefined ? [] : [mark] });
    });
  const isFree = ({ node }: Shared): boolean => !marks.has(node.marks[0]);
  const mayGrow = ({ varies, ancestors }: Shared): boolean =>
    varies || ancestors.some((above) => above.varies);
  const ends = nodes.filter(mayGrow);
  for (const from of nodes.filter(({ varies }) => varies))
    for (const to of ends) {
      if (!isFree(from) || !isFree(to) || !mayLink(from, to, broad, operands)) continue;
      const [start, end] = [from.node.marks[0], to.node.marks[0]];
      marks.set(start, `!${start}`).set(end, `=${start}`);
      const holds = broad
        ? obeysBroadLink(
            truncated(unmarked(from.node)),
            unmarked(to.node).keeping((name) => !isUp(name)),
          )
        : [m, n].every((operand) => mIncludes(operand, drawn()));
      if (!holds) for (const key of [start, end]) marks.delete(key);
    }
  return relabelled(drawn());
}
