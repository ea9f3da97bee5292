import { addTo } from "../engine/multimap.ts";
import {
  compareModels,
  everyModel,
  firstModel,
  possibleIn,
  type Solutions,
} from "../engine/solver/solutions.ts";
import type { Known, Observation, Theory } from "../engine/theory.ts";
import { modelOf } from "../engine/unknowns/model.ts";
import type { Slot } from "../engine/unknowns/registry.ts";
import type { Unknown } from "../engine/unknowns/unknown.ts";
import { budgetOf, type Learned, type LearnerOptions } from "./learner.ts";
import { Study } from "./study.ts";

export interface ExactOptions extends LearnerOptions {
  /** Take the corpus in its own order, and count the models after each observation. Slower. */
  readonly trace?: boolean;
  /** With `trace`: called before each observation, while there is still a model. */
  readonly onStep?: (index: number, known: Known) => void;
}

/** Finds every model that explains the corpus, their number and each unknown's values, without listing them. */
export function exact<M>(
  theory: Theory<M>,
  corpus: readonly Observation<M>[],
  options: ExactOptions = {},
): Learned {
  const study = new Study(theory, corpus, options, budgetOf(options));
  const counts = options.trace ? countsOf(study, options) : undefined;
  if (counts === undefined) study.hearAll();
  options.onProgress?.({ stage: "counting models", done: 0 });
  return {
    ...describe(counts?.at(-1) === 0n ? undefined : study.knowledge.solve(study.unknowns.slots), study),
    counts,
  };
}

function countsOf<M>(study: Study<M>, { prior, onProgress, onStep, onChange }: ExactOptions): bigint[] {
  const { corpus, knowledge, unknowns } = study;
  const heard = new Set<Slot>();
  let count = 1n;
  let state: string | undefined;
  const sizes = new Map<Slot, number>();
  return corpus.map(({ words }, index) => {
    if (count === 0n) return count;
    onProgress?.({ stage: "utterances", done: index, total: corpus.length });
    if (onStep !== undefined) {
      const earlier = [...new Set(words)].filter((word) =>
        unknowns.ofWord(word).every((slot) => heard.has(slot)),
      );
      const entries = earlier.map(
        (word) =>
          [
            word,
            knowledge.combinations(unknowns.ofWord(word)).map((row) => row.map(({ value }) => value)),
          ] as const,
      );
      onStep(index, { prior, entries: new Map(entries) });
    }
    study.hear(index, "whole");
    for (const slot of unknowns.of(words)) heard.add(slot);
    const before = state;
    state = `${knowledge.network.version} ${heard.size}`;
    if (state === before) return count;
    const solutions = knowledge.solve([...heard]);
    if (solutions !== undefined && onChange !== undefined) {
      const values = narrowedIn(solutions, sizes);
      if (values.length > 0) onChange({ heard: index + 1, values });
    }
    return (count = solutions?.count ?? 0n);
  });
}

/** Values only ever go, so their number tells whether they have changed. `sizes` is brought up to date. */
function narrowedIn(solutions: Solutions, sizes: Map<Slot, number>): [Unknown, unknown[]][] {
  const open = new Map<Slot, unknown[]>();
  for (const { slot, value } of possibleIn(solutions)) if (sizes.get(slot) !== 1) addTo(open, slot, value);
  const changed = [...open].filter(([slot, { length }]) => length !== sizes.get(slot));
  for (const [slot, { length }] of changed) sizes.set(slot, length);
  return changed.map(([slot, values]) => [slot.unknown, values]);
}

function describe<M>(solutions: Solutions | undefined, { unknowns, knowledge }: Study<M>): Learned {
  const { order } = unknowns;
  return {
    isConsistent: solutions !== undefined,
    guessed: unknowns.guessed,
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
