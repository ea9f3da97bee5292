import type { Lattice } from "./lattice.ts";
import type { Kind } from "./structure.ts";
import type { Thread, Word } from "./thread.ts";

/** A node of a pattern. Nodes with one variable must match one word: those are the sameness constraints. */
export interface Pattern {
  /** The place of its lattice in the rule, and of what it matched in a match. */
  readonly slot: number;
  readonly variable?: number;
  /** Without a shape, it matches a structure of any kind, whatever is inside it. */
  readonly shape?: {
    readonly kind: Kind;
    /** A run is one part or more, of any kind. */
    readonly parts: readonly Pattern[] | "run";
  };
}

/** The pattern for one whole structure of a universe. */
export interface RootPattern extends Pattern {
  readonly isLink: boolean;
  /** Variables for the root's words of these names, which need not be in its structure. */
  readonly head?: number;
  readonly governor?: number;
  /** A variable that it shares with an earlier pattern. */
  readonly joins?: number;
}

/** A word that a rule brings in. If it takes the place of the top word, links to that word reach it. */
export interface NewWord {
  readonly word: Word;
  readonly replacesTop: boolean;
}

export type Label = { readonly variable: number } | { readonly thread: Thread } | NewWord;

/** How to make a structure from a match. */
export type Skeleton =
  | { readonly copy: number }
  | {
      readonly kind: Kind;
      readonly label: Label;
      readonly parts: readonly Skeleton[];
      /** The slot of a run, whose parts join these in the order of the sentence. */
      readonly run?: number;
    };

/** Replaces the structures that match its patterns by those that its skeletons make. */
export interface Rule {
  /** From 1, in the order of learning. */
  readonly number: number;
  readonly patterns: readonly RootPattern[];
  /** Pairs of variables whose words must be spelled alike. */
  readonly alike: readonly (readonly [number, number])[];
  readonly skeletons: readonly Skeleton[];
  readonly lattices: readonly Lattice[];
  readonly hasRun: boolean;
}
