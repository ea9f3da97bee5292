import { Budget } from "../engine/limits.ts";
import { settingsOf } from "../engine/search.ts";
import { Knowledge } from "../engine/solver/knowledge.ts";
import {
  compareModels,
  everyModel,
  firstModel,
  possibleIn,
  type Solutions,
} from "../engine/solver/solutions.ts";
import type { Observation, Theory } from "../engine/theory.ts";
import { modelOf } from "../engine/unknowns/model.ts";
import type { Slot } from "../engine/unknowns/registry.ts";
import { type Learned, type LearnerOptions, Unknowns } from "./learner.ts";

export interface ExactOptions extends LearnerOptions {
  /** Take the corpus in its own order, and count the models after each observation. Slower. */
  readonly trace?: boolean;
}

/** A corpus on its way into the solver. The source of each constraint is the index of its observation. */
export class Study<M> {
  readonly unknowns: Unknowns;
  readonly knowledge: Knowledge;
  private readonly theory: Theory<M>;
  private readonly corpus: readonly Observation<M>[];

  constructor(
    theory: Theory<M>,
    corpus: readonly Observation<M>[],
    unknowns: Unknowns,
    hints: boolean | undefined,
    budget: Budget,
  ) {
    this.theory = theory;
    this.corpus = corpus;
    this.unknowns = unknowns;
    this.knowledge = new Knowledge(settingsOf({ hints }, budget, unknowns.registry));
  }

  /** Takes in one observation. False if that is seen to leave no model. */
  hear(index: number): boolean {
    const { words, meanings } = this.corpus[index];
    return this.knowledge.require(this.theory.explain({ words, meanings }), this.unknowns.of(words), index);
  }

  /** Takes in some observations, shortest first, since what those settle makes the long ones cheap. */
  hearAll(indexes: readonly number[], onProgress?: LearnerOptions["onProgress"]): boolean {
    return indexes
      .toSorted((a, b) => this.corpus[a].words.length - this.corpus[b].words.length)
      .every((index, done) => {
        onProgress?.({ stage: "utterances", done, total: indexes.length });
        return this.hear(index);
      });
  }
}

/** Finds every model that explains the corpus, their number and each unknown's values, without listing them. */
export function exact<M>(
  theory: Theory<M>,
  corpus: readonly Observation<M>[],
  options: ExactOptions = {},
): Learned {
  const { prior, hints, limits, trace, onProgress } = options;
  const unknowns = new Unknowns(theory, corpus, prior);
  const study = new Study(theory, corpus, unknowns, hints, new Budget(limits));
  const counts = trace ? countsOf(study, corpus, onProgress) : undefined;
  const consistent = counts ? counts.at(-1) !== 0n : study.hearAll([...corpus.keys()], onProgress);
  onProgress?.({ stage: "counting models", done: 0 });
  const solutions = consistent ? study.knowledge.solve(unknowns.slots) : undefined;
  return { ...describe(solutions, study), counts };
}

function countsOf<M>(
  study: Study<M>,
  corpus: readonly Observation<M>[],
  onProgress: LearnerOptions["onProgress"],
): bigint[] {
  const { knowledge, unknowns } = study;
  const heard = new Set<Slot>();
  let count = 1n;
  let state: string | undefined;
  return corpus.map(({ words }, index) => {
    onProgress?.({ stage: "utterances", done: index, total: corpus.length });
    if (count === 0n || !study.hear(index)) return (count = 0n);
    for (const slot of unknowns.of(words)) heard.add(slot);
    const before = state;
    state = `${knowledge.network.version} ${heard.size}`;
    return state === before ? count : (count = knowledge.solve([...heard])?.count ?? 0n);
  });
}

function describe<M>(solutions: Solutions | undefined, { unknowns, knowledge }: Study<M>): Learned {
  const { order } = unknowns;
  return {
    count: solutions?.count ?? 0n,
    possible: unknowns.tabulate(solutions ? possibleIn(solutions) : []),
    first: () => solutions && modelOf(firstModel(solutions, order, knowledge.network.store)),
    models: () =>
      (solutions ? everyModel(solutions) : [])
        .map((model) => model.sort(order))
        .sort((a, b) => compareModels(a, b, order))
        .map(modelOf),
  };
}
