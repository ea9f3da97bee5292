import type { Statistics } from "../engine/events.ts";
import type { Budget } from "../engine/limits.ts";
import { all } from "../engine/operators/all.ts";
import { valueOf } from "../engine/operators/assumptions.ts";
import { type Body, requestOf } from "../engine/program.ts";
import { Run, type SearchOptions, settingsOf } from "../engine/search.ts";
import { compareModels } from "../engine/solver/solutions.ts";
import { strategyOf } from "../engine/strategies.ts";
import { LeftRecursionError } from "../engine/tabling/loops.ts";
import { tabled } from "../engine/tabling/tabled.ts";
import { explanationOf, type Observation, type Theory, theoryFor } from "../engine/theory.ts";
import { modelOf } from "../engine/unknowns/model.ts";
import type { Proposition } from "../engine/unknowns/registry.ts";
import { propositionsOf } from "../engine/unknowns/trail.ts";
import { budgetOf, type Learned, type LearnerOptions, Unknowns } from "./learner.ts";

export interface BlindOptions extends LearnerOptions, Pick<SearchOptions, "strategy" | "seed"> {
  /** Called with `firstStats` as soon as they are known. */
  readonly onFirst?: (stats: Statistics) => void;
}

/**
 * Backtracks through the whole corpus and lists its models (Siskind 1992, §4.2). It is slow and plainly
 * right. Hints, tables and nogoods are off unless the strategy backjumps; a left-recursive theory gets tables.
 */
export function blind<M>(
  theory: Theory<M>,
  corpus: readonly Observation<M>[],
  options: BlindOptions = {},
): Learned {
  const informed = strategyOf(options.strategy).backjumps === true;
  const budget = budgetOf(options);
  const attempt = (tables: boolean): Learned =>
    enumerate(theoryFor(theory, corpus), corpus, { hints: informed, ...options, tables }, budget);
  try {
    return attempt(informed);
  } catch (error) {
    if (error instanceof LeftRecursionError) return attempt(true);
    throw error;
  }
}

function enumerate<M>(
  theory: Theory<M>,
  corpus: readonly Observation<M>[],
  options: BlindOptions & SearchOptions,
  budget: Budget,
): Learned {
  const unknowns = new Unknowns(theory, corpus, options.prior);
  // A table for each observation gives any theory nogoods, and spares the later ones its duplicate analyses.
  const packed = tabled(function* (index: number): Body<void> {
    yield* explanationOf(theory, corpus[index]);
  }, "an observation");
  const explained = all(
    corpus.map((observation, index) => (options.tables ? packed(index) : explanationOf(theory, observation))),
  );
  const completed = all(unknowns.slots.map(({ unknown }) => valueOf(unknown)));
  const run = new Run(
    requestOf(all([explained, completed]), "blind"),
    settingsOf(options, budget, unknowns.registry),
  );
  const given = unknowns.slots.flatMap((slot) => slot.given ?? []);
  const found = new Map<string, Proposition[]>();
  budget.onCheck = () => options.onProgress?.({ stage: "choices", done: run.machine.stats.choices });
  let firstStats: Statistics | undefined;
  while (!run.next().done) {
    if (firstStats === undefined) {
      firstStats = run.stats;
      options.onFirst?.(firstStats);
    }
    const model = [...given, ...propositionsOf(run.machine.assumptions)].sort(unknowns.order);
    found.set(model.map(({ index }) => index).join(), model);
  }
  const models = [...found.values()].sort((a, b) => compareModels(a, b, unknowns.order));
  return {
    isConsistent: models.length > 0,
    guessed: unknowns.guessed,
    count: BigInt(models.length),
    possible: unknowns.tabulate(new Set(models.flat())),
    first: () => models[0] && modelOf(models[0]),
    models: () => models.map(modelOf),
    stats: run.stats,
    firstStats,
  };
}
