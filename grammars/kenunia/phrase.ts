import { compareText } from "../../engine/show.ts";
import { emptyGrid, type Grid, noRoles, type Roles } from "./grid.ts";
import type { Category } from "./unknowns.ts";

/** What a place in the tree gives the maximal node that stands there. */
export interface Position {
  readonly roles: Roles;
  readonly hasCase: boolean;
}

export const unmarked: Position = { roles: noRoles, hasCase: false };

/** The trace of a maximal node, with what it will pass to its antecedent. */
export interface Trace extends Position {
  readonly category: Category;
}

/** A piece of the chain of a V0. It is whole once it has both the moved word and the trace that stands for it. */
export interface Chain {
  /** Undefined while the piece is only traces adjoined to I0, which any verb may have left. */
  readonly word: string | undefined;
  readonly hasTop: boolean;
  readonly hasFoot: boolean;
}

/** All that the rest of the tree can see of a node. Nodes that agree in it share one answer of a table. */
export interface Phrase {
  /** The grid of its head, until the maximal node has discharged it. */
  readonly grid: Grid;
  /** Whether any role is assigned in it. */
  readonly marks: boolean;
  /** The mappings that its words receive, as `bitsIn` gives them. */
  readonly mappings: bigint;
  /** What is still to be bound in it. */
  readonly traces: readonly Trace[];
  readonly chains: readonly Chain[];
}

export const inert: Phrase = { grid: emptyGrid, marks: false, mappings: 0n, traces: [], chains: [] };

// Where the traces and chains of a node came from is of no account, so they are sorted, and more nodes agree.
const merged = <T>(a: readonly T[], b: readonly T[], compare: (a: T, b: T) => number): readonly T[] =>
  a.length === 0 ? b : b.length === 0 ? a : a.concat(b).sort(compare);

export const joinedTraces = <T extends Trace>(a: readonly T[], b: readonly T[]): readonly T[] =>
  merged(
    a,
    b,
    (a, b) =>
      compareText(a.category, b.category) ||
      compareText(a.roles.join(), b.roles.join()) ||
      Number(a.hasCase) - Number(b.hasCase),
  );

export const joinedChains = <C extends Chain>(a: readonly C[], b: readonly C[]): readonly C[] =>
  merged(a, b, (a, b) => Number(a.hasFoot) - Number(b.hasFoot) || compareText(a.word ?? "", b.word ?? ""));

/** The node over a head and its sister. */
export function joined(head: Phrase, sister: Phrase): Phrase {
  return {
    grid: head.grid,
    marks: head.marks || sister.marks,
    mappings: head.mappings | sister.mappings,
    traces: joinedTraces(head.traces, sister.traces),
    chains: joinedChains(head.chains, sister.chains),
  };
}
