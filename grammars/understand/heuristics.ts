// How to choose among universes (§3.2).
import type { Fragment } from "./fragment.ts";

/** The measures of a universe, or of a part of one. A parse link has no depth and no weight. */
export interface Score {
  /** Of its deepest structure. */
  readonly depth: number;
  readonly totalDepth: number;
  /**
   * Of its heaviest structure. A sum would prefer "to the top" and a loose "of the tree" to the one path function that
   * they make, which has fewer nodes.
   */
  readonly weight: number;
  readonly roots: number;
  /** How near the words that rules matched are to those of the rules' examples. */
  readonly likeness: number;
  /** The sum of the numbers of the rules that applied last. */
  readonly lateness: number;
}

export interface Heuristic {
  /** Larger is better, and the first difference decides. */
  merits(score: Score): readonly number[];
  /** Two parts of universes that agree in this keep their order, whatever is added to both. */
  standing(score: Score): unknown;
}

export const heuristics = {
  "deepest-heaviest-thinnest": {
    merits: ({ depth, weight, roots }) => [depth, weight, -roots],
    standing: ({ depth, weight }) => `${depth} ${weight}`,
  },
  "deepest-average": {
    merits: ({ totalDepth, roots }) => [totalDepth / Math.max(roots, 1)],
    standing: ({ roots }) => roots,
  },
} satisfies Record<string, Heuristic>;

export type HeuristicName = keyof typeof heuristics;

export const noScore: Score = { depth: 0, totalDepth: 0, weight: 0, roots: 0, likeness: 0, lateness: 0 };

export function together(a: Score, b: Score): Score {
  return {
    depth: Math.max(a.depth, b.depth),
    totalDepth: a.totalDepth + b.totalDepth,
    weight: Math.max(a.weight, b.weight),
    roots: a.roots + b.roots,
    likeness: a.likeness + b.likeness,
    lateness: a.lateness + b.lateness,
  };
}

export function scoreOf(fragment: Fragment): Score {
  const own = { ...noScore, likeness: likenessOf(fragment), lateness: fragment.cause?.rule.number ?? 0 };
  return fragment.roots
    .map(({ structure: { isLink, depth, weight } }) =>
      isLink ? { ...noScore, roots: 1 } : { ...noScore, roots: 1, depth, totalDepth: depth, weight },
    )
    .reduce(together, own);
}

/** Only parse links count, so that the order in which representations are wrapped does not. */
function likenessOf(fragment: Fragment): number {
  let sum = 0;
  for (const { rule, match } of fragment.history())
    for (const { isLink, slot } of rule.patterns)
      for (let node = slot; isLink && node <= slot + 2; node++)
        sum += rule.lattices[node].likeness(match.nodes[node].thread);
  return sum;
}

/**
 * What the paper leaves tied goes to the universe that is most like the examples, and then to the one whose outermost
 * rules were taught last: a question is about a cause, rather than the effect of one.
 */
export function meritsOf(heuristic: Heuristic, score: Score): number[] {
  return [...heuristic.merits(score), score.likeness, score.lateness];
}

/** Negative if the first is better. */
export function byMerits(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((merit, index) => merit !== b[index]);
  return at < 0 ? 0 : b[at] - a[at];
}
