import { buildForest } from "./forest/build.ts";
import { consistentDerivations } from "./forest/derivations.ts";
import { type SearchOptions, settingsOf } from "./search.ts";
import { explanationOf, type Observation, type Theory, theoryFor, type Tree } from "./theory.ts";
import { type Model, modelOf } from "./unknowns/model.ts";

/** One way in which a theory explains an observation. */
export interface Analysis {
  /** What it assumes beyond the model. */
  readonly assumptions: Model;
  readonly cost: number;
  /** If the theory has `treeOf`. */
  readonly tree: Tree | undefined;
}

/** Lists an observation's analyses: one for each consistent derivation, as they are asked for. */
export function* analysesOf<M>(
  general: Theory<M>,
  observation: Observation<M>,
  { model, limits, hints }: Pick<SearchOptions, "model" | "limits" | "hints"> = {},
): Generator<Analysis> {
  const theory = theoryFor(general, [observation]);
  const settings = settingsOf({ model, limits, hints });
  const forest = buildForest(explanationOf(theory, observation), settings);
  for (const { tree, propositions } of consistentDerivations(forest, settings.budget))
    yield { assumptions: modelOf(propositions), cost: tree.cost, tree: theory.treeOf?.(tree) };
}
