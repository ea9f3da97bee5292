import { normalize } from "../../engine/forest/weighing.ts";
import type { Program } from "../../engine/program.ts";
import { explanationOf, type Theory } from "../../engine/theory.ts";
import { Registry } from "../../engine/unknowns/registry.ts";
import type { Line } from "./line.ts";
import { type PrintedFeatures, Ranker } from "./ranker.ts";
import type { Leaf, WeighedForest } from "./scales.ts";

const [rate, firstSquare] = [0.15, 0.1];

/** Fits a ranker by AdaGrad, so that the analyses with a line's meaning outweigh all the others of its words. */
export class Trainer extends Ranker {
  private readonly squares: number[] = [];
  /** Each change to a weight, times the number of updates before it. The average of the weights follows from it. */
  private readonly lags: number[] = [];
  private updates = 0;

  train<M>(theory: Theory<M>, line: Line<M>): void {
    line.count(-1);
    try {
      this.expire();
      const right = this.forestOf(explanationOf(theory, line.observation), 0);
      if (right.roots.length === 0) return;
      const all = this.forestOf(theory.weighting!.outline!(line.observation.words), 1);
      if (all.roots.length > 0) this.update(right, all);
    } finally {
      line.count(1);
    }
  }

  /** The weights, averaged over the updates. Those nearer to 0 than `least` are left out. */
  print(least: number): PrintedFeatures {
    const printed: [string, number][] = [];
    for (const [text, number] of this.numbers) {
      const weight = this.weights[number] - (this.lags[number] ?? 0) / Math.max(1, this.updates);
      if (Math.abs(weight) >= least) printed.push([text, Number(weight.toFixed(3))]);
    }
    return Object.fromEntries(printed);
  }

  protected firstWeight(): number {
    return 0;
  }

  private forestOf(program: Program<unknown>, breadth: number): WeighedForest & { total: number } {
    this.breadth = breadth;
    const forest = this.build(program, new Registry());
    return { ...forest, total: normalize(forest.roots.map((root) => forest.weighing.inside(root))) };
  }

  private update(...[right, all]: readonly (WeighedForest & { total: number })[]): void {
    const expected = new Map<Leaf, number>();
    // If the right analyses fell out of the beam, it is as if they were added to it.
    const scale = right.total > all.total + 0.001 ? 1 / (1 + Math.exp(right.total - all.total)) : 1;
    for (const [{ roots, weighing, total }, sign] of [
      [right, scale],
      [all, -scale],
    ] as const)
      weighing.expect(roots, total, (part, count) => {
        const leaf = this.asLeaf(part);
        expected.set(leaf, (expected.get(leaf) ?? 0) + sign * count);
      });
    const gradient = new Map<number, number>();
    for (const [leaf, count] of expected)
      if (Math.abs(count) > 1e-4)
        this.visit(leaf, (feature, amount) =>
          gradient.set(feature, (gradient.get(feature) ?? 0) + count * amount),
        );
    const { weights, squares, lags } = this;
    while (squares.length < weights.length) squares.push(firstSquare);
    while (lags.length < weights.length) lags.push(0);
    for (const [feature, slope] of gradient) {
      const change = (rate * slope) / Math.sqrt((squares[feature] += slope * slope));
      weights[feature] += change;
      lags[feature] += change * this.updates;
    }
    this.updates++;
  }
}
