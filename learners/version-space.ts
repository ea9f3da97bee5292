import { uncountable } from "../engine/solver/knowledge.ts";
import { compareModels } from "../engine/solver/solutions.ts";
import { LimitError } from "../engine/limits.ts";
import type { Observation, Theory } from "../engine/theory.ts";
import { type Model, modelOf } from "../engine/unknowns/model.ts";
import type { Proposition } from "../engine/unknowns/registry.ts";
import {
  Hypothesis,
  minimalNogood,
  type Repair,
  type Revised,
  type RevisingOptions,
} from "./hypothesis/hypothesis.ts";
import { mostListed } from "./learner.ts";

export interface VersionSpaceOptions extends RevisingOptions {
  /** Go on until every model has been found. */
  readonly all?: boolean;
  /** With false, it does not look for another model. */
  readonly checkUnique?: boolean;
  /** Called with the first model, before the search for others. */
  readonly onModel?: (found: VersionSpace) => void;
}

export interface VersionSpace extends Revised {
  /** Whether the corpus has no other model. Undefined if the check was cut short. */
  readonly isUnique: boolean | undefined;
  /** With `all`: the number of models, and each in the theory's order. `possible` then has the values of them all. */
  readonly count?: bigint;
  models?(): Model[];
}

/** The check for another model may take this many steps more than learning did. */
const spareSteps = 5_000_000;

/**
 * Davra's other strategy (Siskind 1992, §4.2.1). It extends one hypothesis. Where it cannot, it finds a minimal
 * nogood and retracts one member. To look for another model, it makes the one that it has found a nogood.
 */
export function versionSpace<M>(
  theory: Theory<M>,
  corpus: readonly Observation<M>[],
  options: VersionSpaceOptions = {},
): VersionSpace {
  const hypothesis = new Hypothesis(theory, corpus, repair, options);
  const first = { ...hypothesis.learn(), isUnique: undefined };
  if (!first.isConsistent) return options.all ? { ...first, count: 0n, models: () => [] } : first;
  options.onModel?.(first);
  if (!options.all)
    return { ...first, isUnique: options.checkUnique === false ? undefined : isUnique(hypothesis) };
  const models = everyModel(hypothesis);
  const possible = hypothesis.unknowns.tabulate(new Set(models.flat()));
  return {
    ...first,
    possible,
    isUnique: models.length === 1,
    count: BigInt(models.length),
    models: () => models.map(modelOf),
  };
}

/** The member that has explained the least is the likeliest to be wrong. */
const repair: Repair = (impasse) => {
  const nogood = minimalNogood(impasse, impasse.byMerit([...impasse.far, ...impasse.near]));
  return nogood.length === 0 ? undefined : { nogood, retracted: nogood.slice(-1) };
};

/** Each unknown's values in the models that extend a hypothesis. */
function completions<M>({ unknowns, held }: Hypothesis<M>): (readonly Proposition[] | undefined)[] {
  return unknowns.slots.map((slot) => (held.has(slot) ? [held.get(slot)!] : slot.possible));
}

function isUnique<M>(hypothesis: Hypothesis<M>): boolean | undefined {
  if (completions(hypothesis).some((values) => values?.length !== 1)) return false;
  const { budget } = hypothesis;
  try {
    return budget.attempt(budget.steps + spareSteps, () => !(hypothesis.ruleOut() && hypothesis.converge()));
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

function everyModel<M>(hypothesis: Hypothesis<M>): Proposition[][] {
  const { unknowns, budget } = hypothesis;
  const found = new Map<string, Proposition[]>();
  do {
    let models: Proposition[][] = [[]];
    completions(hypothesis).forEach((values, index) => {
      if (values === undefined) throw uncountable(unknowns.slots[index]);
      if ((found.size + models.length * values.length) * unknowns.slots.length > mostListed)
        throw new LimitError("tableSize", mostListed);
      if (values.length === 1) for (const model of models) model.push(values[0]);
      else models = models.flatMap((model) => values.map((value) => [...model, value]));
      budget.step();
    });
    for (const model of models) found.set(model.map(({ index }) => index).join(), model);
  } while (hypothesis.ruleOut() && hypothesis.converge());
  return [...found.values()].sort((a, b) => compareModels(a, b, unknowns.order));
}
