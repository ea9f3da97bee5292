import { OrderedMap } from "immutable";
import { show } from "../engine/show.ts";
import { type Observation, type Theory, theoryFor } from "../engine/theory.ts";
import type { Model } from "../engine/unknowns/model.ts";
import { type Conflict, type ConflictOptions, findConflict } from "./conflict.ts";

/** What stands against some propositions. */
export type Ruling =
  /** Some model of the corpus has them. */
  | { readonly by: "nothing" }
  /** The prior gives these unknowns other values. */
  | { readonly by: "prior"; readonly propositions: Model }
  /** These observations have a model, but none with the propositions. */
  | { readonly by: "observations"; readonly conflict: Conflict }
  /** These observations have no model at all, with the propositions or without. */
  | { readonly by: "contradiction"; readonly conflict: Conflict };

/** Finds a minimal set of observations that rule out some propositions, taken together. */
export function whatRulesOut<M>(
  general: Theory<M>,
  corpus: readonly Observation<M>[],
  claim: Model,
  options: ConflictOptions = {},
): Ruling {
  const prior: Model = options.prior ?? OrderedMap();
  const against = prior.filter(
    (value, unknown) => claim.has(unknown) && show(claim.get(unknown)) !== show(value),
  );
  if (against.size > 0) return { by: "prior", propositions: against };
  const theory = { ...theoryFor(general, corpus), withoutMeanings: undefined };
  const conflict = findConflict(theory, corpus, { ...options, prior: prior.merge(claim) });
  if (conflict === undefined) return { by: "nothing" };
  const lines = conflict.observations.map((index) => corpus[index]);
  const isOwn =
    conflict.minimal && findConflict(theory, lines, { ...options, onConflict: undefined }) !== undefined;
  return { by: isOwn ? "contradiction" : "observations", conflict };
}
