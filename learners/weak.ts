import { buildForest } from "../engine/forest/build.ts";
import { settingsOf } from "../engine/search.ts";
import { succeeds, uncountable } from "../engine/solver/knowledge.ts";
import { supportsOf } from "../engine/solver/supports.ts";
import { explanationOf, type Observation, type Theory, theoryFor } from "../engine/theory.ts";
import { inOrder, type Proposition, type Slot } from "../engine/unknowns/registry.ts";
import { budgetOf, type LearnerOptions, type Narrowed, Unknowns } from "./learner.ts";

export interface WeakOptions extends LearnerOptions {
  /** Called after each observation, with what is kept of the unknowns that it constrains. */
  readonly onKept?: (observation: Observation, kept: readonly (readonly Proposition[])[]) => void;
}

/**
 * Weak cross-situational learning (Siskind 1992, §3.2): each unknown keeps the values that every observation,
 * taken alone, allows. They include those of every model, and often more.
 */
export function weak<M>(
  general: Theory<M>,
  corpus: readonly Observation<M>[],
  options: WeakOptions = {},
): Narrowed {
  const theory = theoryFor(general, corpus);
  const unknowns = new Unknowns(theory, corpus, options.prior);
  const settings = settingsOf({ hints: options.hints }, budgetOf(options), unknowns.registry);
  const kept = new Map<Slot, readonly Proposition[]>();
  const keepsSome = (observation: Observation<M>, done: number): boolean => {
    options.onProgress?.({ stage: "utterances", done, total: corpus.length });
    const supports = supportsOf(
      buildForest(succeeds(explanationOf(theory, observation)), settings),
      settings.budget,
      kept,
    );
    for (const [slot, values] of supports ?? [])
      kept.set(slot, kept.get(slot)?.filter((value) => values.has(value)) ?? inOrder(values));
    const left = Array.from(supports?.keys() ?? [], (slot) => kept.get(slot)!);
    options.onKept?.(observation, left);
    return supports !== undefined && left.every(({ length }) => length > 0);
  };
  // The order changes nothing, but a short line is the quickest to show that no value is left.
  if (!corpus.toSorted((a, b) => a.words.length - b.words.length).every(keepsSome))
    return { isConsistent: false, guessed: unknowns.guessed, possible: unknowns.tabulate([]) };
  const valuesOf = (slot: Slot): readonly Proposition[] => {
    const values = kept.get(slot) ?? slot.possible;
    if (values === undefined) throw uncountable(slot);
    return values;
  };
  return {
    isConsistent: true,
    guessed: unknowns.guessed,
    possible: unknowns.tabulate(unknowns.slots.flatMap(valuesOf)),
  };
}
