import { OrderedMap } from "immutable";
import { ProgramError } from "../engine/errors.ts";
import type { Statistics } from "../engine/events.ts";
import { Budget, type Limits } from "../engine/limits.ts";
import { compareText } from "../engine/show.ts";
import type { Order } from "../engine/solver/solutions.ts";
import type { Observation, Vocabulary } from "../engine/theory.ts";
import type { Model } from "../engine/unknowns/model.ts";
import { type Proposition, Registry, type Slot } from "../engine/unknowns/registry.ts";
import type { Unknown } from "../engine/unknowns/unknown.ts";

/** A list of every model may have this many propositions in all. */
export const mostListed = 5_000_000;

/** How far a learner has got. `total` is missing where it cannot be known. */
export interface Progress {
  readonly stage: string;
  readonly done: number;
  readonly total?: number;
}

/** How hearing an observation changed what a learner believes. */
export interface Change {
  /** The observations so far, over all passes. */
  readonly heard: number;
  /** The values that some unknowns now have. One that is no longer set has none. */
  readonly values: Iterable<readonly [Unknown, readonly unknown[]]>;
  /** So far, for a learner that retracts. */
  readonly retractions?: number;
}

export interface LearnerOptions {
  /** Propositions that every model must have. */
  readonly prior?: Model;
  /** With false, `couldBe` always passes. */
  readonly hints?: boolean;
  readonly limits?: Limits;
  readonly onProgress?: (progress: Progress) => void;
  /** For the learners that take a corpus in its own order. */
  readonly onChange?: (change: Change) => void;
  /** In place of `limits`, for a caller who would count the steps. */
  readonly budget?: Budget;
}

export const budgetOf = ({ budget, limits }: LearnerOptions): Budget => budget ?? new Budget(limits);

/** What a learner has narrowed the unknowns down to. */
export interface Narrowed {
  /** False if it has found that there is no model. */
  readonly isConsistent: boolean;
  /** The unknowns for which the theory tried only its guesses. With a prior for them, there may be other models. */
  readonly guessed: readonly Unknown[];
  /** Each unknown's values, sorted by their text. They need not combine freely. Empty if there is no model. */
  readonly possible: OrderedMap<Unknown, readonly unknown[]>;
}

/** The models of a corpus. Each sets the theory's parameters and the unknowns of each word. */
export interface Learned extends Narrowed {
  readonly count: bigint;
  /** The first model in the theory's order of unknowns and values, found without listing the others. */
  first(): Model | undefined;
  /** All the models, in that order. Look at `count` first. */
  models(): Model[];
  /** From `exact` with `trace`: the number of models after each observation. */
  readonly counts?: readonly bigint[];
  /** From `blind`: the work of its search. */
  readonly stats?: Statistics;
  /** The same when it found its first model. An order of choices changes these, though not the totals. */
  readonly firstStats?: Statistics;
}

/** The unknowns of a theory over a corpus, interned. */
export class Unknowns {
  readonly registry: Registry;
  /** The parameters, then each word's unknowns, in order of first occurrence. */
  readonly slots: readonly Slot[];
  readonly parameters: readonly Slot[];
  /** Breaks ties between models: by slot, then by the order of the domain or else by text. */
  readonly order: Order;
  private readonly byWord = new Map<string, readonly Slot[]>();

  constructor(theory: Vocabulary, corpus: readonly Pick<Observation, "words">[], prior: Model | undefined) {
    const registry = (this.registry = new Registry(prior));
    const intern = (unknowns: readonly Unknown[]): Slot[] =>
      unknowns.map((unknown) => registry.slotOf(unknown));
    this.parameters = intern(theory.parameters);
    for (const { words } of corpus)
      for (const word of words)
        if (!this.byWord.has(word)) this.byWord.set(word, intern(theory.unknownsOf(word)));
    this.slots = [...new Set(this.of([...this.byWord.keys()]))];
    registry.sealedFor = theory.name;
    const ranks = new Map(this.slots.map((slot, rank) => [slot, rank]));
    this.order = (a, b) => {
      if (a.slot !== b.slot) return ranks.get(a.slot)! - ranks.get(b.slot)!;
      return a.slot.unknown.domain ? a.index - b.index : compareText(a.text, b.text);
    };
  }

  /** The parameters, then the unknowns of each of some words. */
  of(words: readonly string[]): Slot[] {
    const slots = [...this.parameters];
    for (const word of words) for (const slot of this.ofWord(word)) slots.push(slot);
    return slots;
  }

  /** Undefined if it is not in the prior, the parameters or those of a word. */
  find(unknown: Unknown): Slot | undefined {
    try {
      return this.registry.slotOf(unknown);
    } catch (error) {
      if (error instanceof ProgramError) return undefined;
      throw error;
    }
  }

  ofWord(word: string): readonly Slot[] {
    return this.byWord.get(word)!;
  }

  get guessed(): Unknown[] {
    return this.slots.filter(({ isGuessed }) => isGuessed).map(({ unknown }) => unknown);
  }

  /** Groups propositions by their unknown. */
  tabulate(propositions: Iterable<Proposition>): Learned["possible"] {
    const values = new Map<Slot, [string, unknown][]>(this.slots.map((slot) => [slot, []]));
    for (const { slot, text, value } of propositions) values.get(slot)?.push([text, value]);
    return OrderedMap(
      [...values]
        .filter(([, list]) => list.length > 0)
        .map(([slot, list]) => [
          slot.unknown,
          list.sort(([a], [b]) => compareText(a, b)).map(([, value]) => value),
        ]),
    );
  }
}
