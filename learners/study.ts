import type { Budget } from "../engine/limits.ts";
import { settingsOf } from "../engine/search.ts";
import { type Effort, Knowledge } from "../engine/solver/knowledge.ts";
import { explanationOf, type Observation, type Theory, theoryFor } from "../engine/theory.ts";
import { Agenda } from "./agenda.ts";
import { type LearnerOptions, Unknowns } from "./learner.ts";

/** A corpus on its way into the solver. The source of each constraint is the index of its observation. */
export class Study<M> {
  readonly corpus: readonly Observation<M>[];
  readonly unknowns: Unknowns;
  readonly knowledge: Knowledge;
  /** Set if an observation was taken in as only one of its analyses, so that models may have been lost. */
  guessed = false;
  private readonly theory: Theory<M>;
  private readonly onProgress: LearnerOptions["onProgress"];

  constructor(
    theory: Theory<M>,
    corpus: readonly Observation<M>[],
    { prior, hints, onProgress }: LearnerOptions,
    budget: Budget,
  ) {
    this.theory = theoryFor(theory, corpus);
    this.corpus = corpus;
    this.unknowns = new Unknowns(this.theory, corpus, prior);
    this.knowledge = new Knowledge(settingsOf({ hints }, budget, this.unknowns.registry));
    this.onProgress = onProgress;
  }

  /** Takes in one observation. False if the effort was not enough to take it in exactly. */
  hear(index: number, effort: Effort): boolean {
    const observation = this.corpus[index];
    return this.knowledge.require(
      explanationOf(this.theory, observation),
      this.unknowns.of(observation.words),
      index,
      effort,
    );
  }

  /** Takes in the corpus, easiest first, until it is done or seen to have no model. */
  hearAll(lastResort: "whole" | "guess" = "whole"): void {
    const { corpus, knowledge, unknowns } = this;
    const agenda = new Agenda();
    corpus.forEach(({ words }, index) =>
      agenda.add(index, unknowns.of(words).slice(unknowns.parameters.length)),
    );
    knowledge.network.onNarrow = (slot) => agenda.narrowed(slot);
    for (let done = 0, next; !knowledge.isRefuted && (next = agenda.take()) !== undefined;) {
      this.onProgress?.({ stage: "utterances", done, total: corpus.length });
      const { item, isOverdue } = next;
      const { doubt } = item;
      const isExact = this.hear(item.index, isOverdue ? lastResort : "bound");
      if (isExact || isOverdue) done++;
      else agenda.postpone(item, doubt);
      this.guessed ||= isOverdue && !isExact;
    }
  }
}
