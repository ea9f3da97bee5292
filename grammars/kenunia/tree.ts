// Reads a tree off a derivation. Each tabled call named X0, X1 or X2 is a node, and calls its head first.
import type { DerivationTree } from "../../engine/forest/derivations.ts";
import type { Tree } from "../../engine/theory.ts";
import { together } from "../tree.ts";
import type { Roles } from "./grid.ts";
import { linked, nextToBind } from "./move-alpha.ts";
import { type Chain, joinedChains, joinedTraces, type Phrase, type Trace } from "./phrase.ts";
import type { Stretch } from "./stretch.ts";
import type { Category } from "./unknowns.ts";
import { selects } from "./x-bar.ts";

interface Node {
  readonly label: string;
  readonly children: readonly Node[];
  roles?: Roles;
  /** A node higher in its chain. */
  above?: Node;
  isAntecedent?: boolean;
}

/** A node, and the nodes that stand for the `traces` and `chains` of its phrase. */
interface Reading {
  readonly node: Node;
  readonly traces: readonly (Trace & { readonly node: Node })[];
  readonly chains: readonly (Chain & { readonly node: Node })[];
}

const argumentsOf = ({ args }: DerivationTree): [Category, Stretch, Roles?] =>
  args as [Category, Stretch, Roles?];
const nodesIn = ({ children }: DerivationTree): DerivationTree[] =>
  children.filter(({ name }) => /^X\d$/.test(name));

function bind(antecedent: Node, trace: Node): void {
  trace.above = antecedent;
  antecedent.isAntecedent = true;
}

function read(call: DerivationTree): Reading {
  const [x, stretch, roles = []] = argumentsOf(call);
  const label = x + call.name[1];
  const [headCall, sisterCall] = nodesIn(call).sort(
    (a, b) => Number(argumentsOf(b)[0] === x) - Number(argumentsOf(a)[0] === x),
  );
  if (headCall === undefined) {
    const { traces, chains } = call.value as Phrase;
    const isTrace = traces.length > 0 || chains[0]?.hasTop === false;
    const node = { label, children: [{ label: isTrace ? "t" : stretch.word, children: [] }] };
    return {
      node,
      traces: traces.map((trace) => ({ ...trace, node })),
      chains: chains.map((chain) => ({ ...chain, node })),
    };
  }
  const head = read(headCall);
  if (sisterCall === undefined && headCall.name === call.name) return head;
  const sister = sisterCall && read(sisterCall);
  let { traces, chains } = head;
  chains = joinedChains(chains, sister?.chains ?? []);
  const received = sister && (argumentsOf(sisterCall)[2] ?? []);
  if (sister)
    sister.node.roles =
      call.name === "X1" && x in selects ? received.filter((role) => !roles.includes(role)) : received;
  for (const { name, args, value } of call.children) {
    if (name !== "binding") continue;
    const index = value as number;
    if (args[0] === "chains") {
      bind(chains[nextToBind(chains)].node, chains[index].node);
      chains = linked(chains, index);
    } else {
      bind(sister.node, traces[index].node);
      sister.node.roles = [];
      traces = traces.toSpliced(index, 1);
    }
  }
  const isFinal = call.children.find(({ name }) => name === "order")?.value === "final";
  const children = sister ? (isFinal ? [sister.node, head.node] : [head.node, sister.node]) : [head.node];
  return { node: { label, children }, traces: joinedTraces(traces, sister?.traces ?? []), chains };
}

/** Chains are numbered from left to right, and roles are shown where they are assigned. */
export function treeOf(derivation: DerivationTree): Tree {
  const indexes = new Map<Node, number>();
  const indexOf = (node: Node): number | undefined => {
    if (node.above !== undefined) return indexOf(node.above);
    if (node.isAntecedent && !indexes.has(node)) indexes.set(node, indexes.size + 1);
    return indexes.get(node);
  };
  const finish = (node: Node): Tree => ({
    label: node.label,
    index: indexOf(node),
    note: node.roles?.join(" ") || undefined,
    children: node.children.map(finish),
  });
  return together(nodesIn(derivation).map((call) => finish(read(call).node)));
}
