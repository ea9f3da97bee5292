import type { Budget } from "../../engine/limits.ts";
import type { Settings } from "../../engine/machine/machine.ts";
import { settingsOf } from "../../engine/search.ts";
import type { Observation, Theory } from "../../engine/theory.ts";
import { budgetOf, type LearnerOptions, Unknowns } from "../learner.ts";
import { NogoodStore } from "./nogoods.ts";
import { Parser } from "./parser.ts";
import { Shelf } from "./shelf.ts";

/** A parser for each observation of a corpus, and what they share. */
export class Workshop<M> {
  readonly theory: Theory<M>;
  readonly unknowns: Unknowns;
  readonly budget: Budget;
  readonly settings: Settings;
  readonly nogoods = new NogoodStore();
  readonly shelf = new Shelf();
  readonly parsers: readonly Parser<M>[];

  constructor(theory: Theory<M>, corpus: readonly Observation<M>[], options: LearnerOptions) {
    this.theory = theory;
    this.budget = budgetOf(options);
    const unknowns = (this.unknowns = new Unknowns(theory, corpus, options.prior));
    this.settings = settingsOf({ hints: options.hints }, this.budget, unknowns.registry);
    this.parsers = corpus.map((observation) => {
      const keys = observation.words.flatMap((word) => unknowns.ofWord(word));
      return new Parser(observation, [...keys, ...unknowns.parameters], this);
    });
  }
}
