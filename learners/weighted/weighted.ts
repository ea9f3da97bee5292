import { OrderedMap } from "immutable";
import { ProgramError } from "../../engine/errors.ts";
import { type Observation, type Theory, theoryFor, unknownsIn } from "../../engine/theory.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";
import type { LearnerOptions, Narrowed } from "../learner.ts";
import type { PrintedCounts } from "./counts.ts";
import { Course } from "./course.ts";
import { sensesOf } from "./lexicon.ts";
import type { PrintedFeatures } from "./ranker.ts";

export interface WeightedOptions extends LearnerOptions {
  /** For the order of the lines. Default: 0. */
  readonly seed?: number;
}

/** All that a weighted model needs to find meanings, as plain data. */
export interface Weights {
  readonly counts: PrintedCounts;
  readonly features: PrintedFeatures;
}

export interface Weighted extends Narrowed {
  /** The heaviest value of each unknown. */
  readonly model: Model;
  /** For each value in `possible`, which has the heaviest first: how often it is expected to have been used. */
  readonly uses: OrderedMap<Unknown, readonly number[]>;
  /** The indexes of the observations whose true meaning seems to be missing. */
  readonly noise: readonly number[];
  /** The indexes of those that took too long to weigh. They are not known to be noise, nor to be sound. */
  readonly skipped: readonly number[];
  readonly weights: Weights;
}

/** Smaller counts and weights are left out of a model. */
const [leastCount, leastWeight] = [0.01, 0.002];

/** Weighs the values of each unknown by their use. It tolerates wrong lines, and words with several senses. */
export function weighted<M>(
  general: Theory<M>,
  corpus: readonly Observation<M>[],
  options: WeightedOptions = {},
): Weighted {
  const theory = theoryFor(general, corpus);
  if (theory.weighting?.outline && options.prior?.size)
    throw new ProgramError(
      `${theory.name} takes no prior: give known words as lines of a corpus, each with its meaning`,
    );
  const course = new Course(theory, corpus, options);
  const given = course.settleParameters();
  const { lines, counts } = course.estimate(given);
  const features = theory.weighting?.outline ? course.train(lines, counts).print(leastWeight) : {};
  const weights = { counts: counts.print(leastCount), features };
  const words = corpus.flatMap(({ words }) => words);
  const senses = OrderedMap(
    unknownsIn(theory, words).map((unknown) => {
      const row = counts.rowOf(unknown);
      return [
        unknown,
        given.has(unknown) ? [{ value: given.get(unknown), count: row.count }] : sensesOf(row),
      ];
    }),
  ).filter(({ length }) => length > 0);
  const indexesOf = (test: (noise: number | undefined) => boolean): number[] =>
    lines.flatMap(({ index, noise }) => (test(noise) ? index : [])).sort((a, b) => a - b);
  return {
    isConsistent: true,
    guessed: [],
    possible: senses.map((cells) => cells.map(({ value }) => value)),
    uses: senses.map((cells) => cells.map(({ count }) => count)),
    model: senses.map(([{ value }]) => value),
    noise: indexesOf((noise = 0) => noise > 0.5),
    skipped: indexesOf((noise) => noise === undefined),
    weights,
  };
}
