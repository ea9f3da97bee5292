import { OrderedMap } from "immutable";
import type { Tree } from "../../engine/theory.ts";
import { type Model, modelOf } from "../../engine/unknowns/model.ts";
import type { Proposition } from "../../engine/unknowns/registry.ts";
import type { LearnerOptions } from "../learner.ts";
import type { Nogood } from "./nogoods.ts";

/** What a learner did on hearing one observation. The prior is in none of its models. */
export interface Step {
  /** From 1. */
  readonly pass: number;
  /** Its index in the corpus. */
  readonly observation: number;
  readonly nogoods: readonly Model[];
  readonly retracted: Model;
  readonly added: Model;
  readonly model: Model;
  /** Of the analysis that it adopted. A user's learner may have left the observation without one. */
  readonly cost: number | undefined;
  readonly tree: Tree | undefined;
}

export interface RevisingOptions extends LearnerOptions {
  /** Keep each step. */
  readonly trace?: boolean;
  /** With `trace`: called with each step, so that a limit loses none. */
  readonly onRevision?: (step: Step) => void;
}

/** What a learner changed on hearing an observation. */
export interface Revision {
  readonly nogoods: readonly Nogood[];
  readonly retracted: readonly Proposition[];
  readonly added: readonly Proposition[];
}

/** Counts the steps of a learner that holds one hypothesis, and tells of them as its options ask. */
export class Journal {
  readonly steps: Step[] | undefined;
  private readonly options: RevisingOptions;
  private heard = 0;
  private retractions = 0;

  constructor(options: RevisingOptions) {
    this.options = options;
    this.steps = options.trace ? [] : undefined;
  }

  /** A proposition that was retracted and at once adopted again is no change. `facts` is called only for a trace. */
  record(
    { nogoods, retracted: gone, added: come }: Revision,
    facts: () => Pick<Step, "pass" | "observation" | "cost" | "tree">,
  ): void {
    const { steps, options } = this;
    this.heard++;
    this.retractions += gone.length;
    if (steps === undefined && (options.onChange === undefined || gone.length + come.length === 0)) return;
    const retracted = modelOf(gone.filter((proposition) => !come.includes(proposition)));
    const added = modelOf(come.filter((proposition) => !gone.includes(proposition)));
    const values = retracted.map((): unknown[] => []).merge(added.map((value) => [value]));
    if (values.size > 0) options.onChange?.({ heard: this.heard, values, retractions: this.retractions });
    if (steps === undefined) return;
    const model = (steps.at(-1)?.model ?? OrderedMap()).deleteAll(retracted.keys()).merge(added) as Model;
    steps.push({ ...facts(), nogoods: nogoods.map(modelOf), retracted, added, model });
    options.onRevision?.(steps.at(-1)!);
  }
}
