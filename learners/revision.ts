import type { Observation, Theory } from "../engine/theory.ts";
import type { Proposition } from "../engine/unknowns/registry.ts";
import {
  Hypothesis,
  type Impasse,
  minimalNogood,
  type Repair,
  type Revised,
  type RevisingOptions,
} from "./hypothesis/hypothesis.ts";

/**
 * Kenunia's learner (Siskind 1992, §4.3.3). It adopts the cheapest analysis that extends its one hypothesis. Where
 * there is none, all that it holds of the words and the parameters is a nogood, and it retracts as little as it can.
 */
export function revision<M>(
  theory: Theory<M>,
  corpus: readonly Observation<M>[],
  options: RevisingOptions = {},
): Revised {
  return new Hypothesis(theory, corpus, repair, options).learn();
}

const repair: Repair = (impasse) => {
  const { near, far } = impasse;
  const retracted = smallestRetraction(impasse);
  return retracted && { nogood: [...near, ...minimalNogood(impasse, far, near)], retracted };
};

/** The first subset, by size and then in order, without which there is an analysis. */
function smallestRetraction(impasse: Impasse): Proposition[] | undefined {
  const held = [...impasse.near, ...impasse.far];
  // Each of these has no analysis, so a retraction must break them all.
  const cores: Set<Proposition>[] = [];
  for (let size = 1; size <= held.length; size++)
    for (const subset of subsetsBreaking(cores, held, size)) {
      const rest = held.filter((proposition) => !subset.includes(proposition));
      if (impasse.accepts(rest)) return subset;
      // To drop a proposition of this observation may take a new forest. Unless that is quick, only the others are tried.
      const kept = impasse.isQuick()
        ? []
        : impasse.near.filter((proposition) => !subset.includes(proposition));
      cores.push(new Set([...kept, ...minimalNogood(impasse, rest.slice(kept.length), kept)]));
      if (cores.at(-1)!.size === 0) return undefined;
    }
  return undefined;
}

/** The subsets of a size that meet every core, in order. Cores may be added meanwhile. */
function* subsetsBreaking(
  cores: readonly Set<Proposition>[],
  items: readonly Proposition[],
  size: number,
  taken: readonly Proposition[] = [],
): Generator<Proposition[]> {
  const unbroken = (): Set<Proposition>[] => cores.filter((core) => !taken.some((item) => core.has(item)));
  if (size === 0) {
    if (unbroken().length === 0) yield [...taken];
    return;
  }
  for (let index = 0; index + size <= items.length; index++) {
    const left = items.slice(index);
    if (unbroken().some((core) => !left.some((item) => core.has(item)))) return;
    yield* subsetsBreaking(cores, left.slice(1), size - 1, [...taken, left[0]]);
  }
}
