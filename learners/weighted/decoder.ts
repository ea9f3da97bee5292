import { nBest } from "../../engine/forest/best.ts";
import type { DerivationTree } from "../../engine/forest/derivations.ts";
import { normalize } from "../../engine/forest/weighing.ts";
import type { Budget } from "../../engine/limits.ts";
import type { Program } from "../../engine/program.ts";
import { explanationOf, type Theory } from "../../engine/theory.ts";
import { Registry } from "../../engine/unknowns/registry.ts";
import type { Counts } from "./counts.ts";
import { type PrintedFeatures, Ranker } from "./ranker.ts";
import type { Leaf } from "./scales.ts";

/** A meaning, the log of its weight, and its heaviest derivation. */
export interface Decoded<M> {
  readonly value: M;
  readonly logWeight: number;
  readonly derivation: DerivationTree;
}

/** A meaning's weight is summed over those of so many derivations that have it. */
const mostDerivations = 40;
/** They are sought among the steps that have at least this probability. */
const leastChance = 1e-3;

/** One utterance can afford a wider beam than training can. */
const breadth = 2;

/** Finds the meanings of utterances under a theory that has an outline. */
export class Decoder<M> extends Ranker {
  private readonly theory: Theory<M>;
  private readonly printed: ReadonlyMap<string, number>;
  private readonly absent = this.weights.push(0) - 1;

  constructor(theory: Theory<M>, counts: Counts, features: PrintedFeatures, budget: Budget) {
    super(counts, budget);
    this.theory = theory;
    this.printed = new Map(Object.entries(features));
  }

  /** With no candidates, any meaning will do. */
  decode(words: readonly string[], candidates: readonly M[]): Decoded<M>[] {
    const { outline, assemble } = this.theory.weighting!;
    this.expire();
    this.breadth = candidates.length === 0 ? breadth : 0;
    const programs =
      candidates.length === 0
        ? [outline!(words)]
        : candidates.map((meaning) => explanationOf(this.theory, { words, meanings: [meaning] }));
    const found = new Map<M, Decoded<M>>();
    for (const derivation of programs.flatMap((program) => this.heaviest(program))) {
      const value = assemble!(derivation);
      const known = found.get(value) ?? { value, derivation, logWeight: -Infinity };
      found.set(value, { ...known, logWeight: normalize([known.logWeight, -derivation.cost]) });
    }
    return [...found.values()];
  }

  protected firstWeight(feature: string): number {
    return this.printed.get(feature) ?? 0;
  }

  /** A feature that has no weight needs no number of its own. */
  protected override numberOf(feature: string): number {
    return this.printed.has(feature) ? super.numberOf(feature) : this.absent;
  }

  private heaviest(program: Program<unknown>): DerivationTree[] {
    const forest = this.build(program, new Registry());
    const { roots, weighing } = forest;
    weighing.expect(roots, normalize(roots.map((root) => weighing.inside(root))), () => {});
    weighing.thin(leastChance);
    return nBest(forest, mostDerivations, (_, leaf) => -this.logWeightOf(leaf as Leaf));
  }
}
