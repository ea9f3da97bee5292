// Keeps what learners tell of their steps as they go.
import type { Known, Observation, Theory } from "../../engine/theory.ts";
import type { Proposition, Slot } from "../../engine/unknowns/registry.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import type { ExactOptions } from "../../learners/exact.ts";
import type { RevisingOptions, Step } from "../../learners/hypothesis/hypothesis.ts";
import type { WeakOptions } from "../../learners/weak.ts";
import type { SourceLine } from "../corpora.ts";
import type { LearnRequest } from "./request.ts";
import type { Moment } from "./timeline.ts";

/** Options for any learner, and the lists that they fill. */
export function recorder(
  request: LearnRequest,
  theory: Theory<Meaning>,
  corpus: readonly SourceLine[],
): {
  hooks: ExactOptions & RevisingOptions & WeakOptions;
  accounts: string[];
  revisions: Step[];
  narrowings: Moment[];
} {
  const [accounts, revisions, narrowings]: [string[], Step[], Moment[]] = [[], [], []];
  const hooks = {
    onStep:
      theory.trace && ((index: number, known: Known) => accounts.push(theory.trace!(corpus[index], known))),
    onRevision: (step: Step) => revisions.push(step),
    onKept: request.html === undefined ? undefined : keeping(corpus, narrowings),
  };
  return { hooks, accounts, revisions, narrowings };
}

function keeping(
  corpus: readonly Observation[],
  narrowings: Moment[],
): (observation: Observation, kept: readonly (readonly Proposition[])[]) => void {
  const indexes = new Map(corpus.map((observation, index) => [observation, index]));
  const sizes = new Map<Slot, number>();
  return (observation, kept) => {
    const changed = kept.filter((values) => values.length > 0 && sizes.get(values[0].slot) !== values.length);
    for (const values of changed) sizes.set(values[0].slot, values.length);
    narrowings.push({
      observation: indexes.get(observation)!,
      changes: changed.map((values) => [values[0].slot.unknown, values.map(({ text }) => text)]),
    });
  };
}
