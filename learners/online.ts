// Runs a learner that a user has written. It changes the hypothesis; whether that is a model is decided here.
import { Map as ImmutableMap, OrderedMap } from "immutable";
import { ProgramError } from "../engine/errors.ts";
import { type Random, seeded } from "../engine/random.ts";
import { show } from "../engine/show.ts";
import type { Order } from "../engine/solver/solutions.ts";
import { type Observation, type Theory, theoryFor } from "../engine/theory.ts";
import { type Model, modelOf } from "../engine/unknowns/model.ts";
import type { Proposition } from "../engine/unknowns/registry.ts";
import { Unknown } from "../engine/unknowns/unknown.ts";
import { type Chance, defineLearner, type Hear, type Heard, type OnlineLearner } from "./contract.ts";
import type { Revised } from "./hypothesis/hypothesis.ts";
import { heldOf } from "./hypothesis/nogoods.ts";
import type { Parser } from "./hypothesis/parser.ts";
import { Journal, type Revision, type RevisingOptions } from "./hypothesis/steps.ts";
import { Workshop } from "./hypothesis/workshop.ts";

export interface OnlineOptions extends RevisingOptions {
  /** Of the learner's `random`, and of the ties that `analyse` breaks. Default: 0. */
  readonly seed?: number;
}

/** An online learner keeps no nogoods that can be counted, and cannot show that there is no model. */
export type Converged = Omit<Revised, "nogoods"> & { readonly model: Model };

/**
 * Takes a learner through the corpus, until a pass retracts nothing and leaves a hypothesis under which each
 * observation has an analysis that assumes nothing more. Throws `LimitError` at the cap on passes.
 */
export function learnOnline<M>(
  learner: OnlineLearner<M>,
  theory: Theory<M>,
  corpus: readonly Observation<M>[],
  options: OnlineOptions = {},
): Converged {
  return new Pupil(defineLearner(learner), theoryFor(theory, corpus), corpus, options).learn();
}

class Pupil<M> {
  private readonly name: string;
  private readonly workshop: Workshop<M>;
  private readonly options: OnlineOptions;
  private readonly random: Random;
  private readonly journal: Journal;
  private readonly hear: Hear<M>;
  private readonly utterances: readonly Heard<M>[];
  /** As the learner returned it, and as propositions without the prior's. */
  private hypothesis: Model = OrderedMap();
  private held = heldOf([]);

  constructor(
    learner: OnlineLearner<M>,
    theory: Theory<M>,
    corpus: readonly Observation<M>[],
    options: OnlineOptions,
  ) {
    this.name = learner.name;
    this.options = options;
    this.workshop = new Workshop(theory, corpus, options);
    this.random = seeded(options.seed ?? 0);
    this.journal = new Journal(options);
    this.utterances = this.workshop.parsers.map((parser, index) => ({
      words: corpus[index].words,
      meanings: corpus[index].meanings,
      get unknowns() {
        return Array.from(parser.keys, ({ unknown }) => unknown);
      },
      analyse: (hypothesis) => this.analyse(parser, hypothesis),
    }));
    this.hear = learner.start({
      theory,
      prior: options.prior ?? OrderedMap(),
      random: chanceOf(this.random),
    });
    if (typeof this.hear !== "function")
      throw new ProgramError(
        `start of ${this.name} must return a function: (utterance, hypothesis) => hypothesis`,
      );
  }

  learn(): Converged {
    const { budget, parsers, unknowns } = this.workshop;
    let retractions = 0;
    for (let pass = 1; ; pass++) {
      if (pass > budget.limits.passes) throw budget.exceeded("passes");
      const before = retractions;
      const stage = `utterances of pass ${pass}`;
      for (let index = 0; index < parsers.length; index++) {
        this.options.onProgress?.({ stage, done: index, total: parsers.length });
        retractions += this.step(pass, index).retracted.length;
      }
      if (retractions > before || !parsers.every((parser) => parser.within(this.held))) continue;
      const propositions = unknowns.slots.flatMap((slot) => slot.given ?? this.held.get(slot) ?? []);
      const [model, possible] = [modelOf(propositions), unknowns.tabulate(propositions)];
      return {
        isConsistent: true,
        guessed: unknowns.guessed,
        possible,
        model,
        passes: pass,
        retractions,
        steps: this.journal.steps,
      };
    }
  }

  private step(pass: number, observation: number): Revision {
    const { budget, parsers, theory } = this.workshop;
    budget.step();
    const revision = this.adopt(this.hear(this.utterances[observation], this.hypothesis));
    this.journal.record(revision, () => {
      const analysis = parsers[observation].within(this.held);
      return { pass, observation, cost: analysis?.cost, tree: analysis && theory.treeOf?.(analysis.tree()) };
    });
    return revision;
  }

  private adopt(next: Model): Revision {
    if (next === this.hypothesis) return { nogoods: [], retracted: [], added: [] };
    this.checkIsModel(next, `${this.name} must return the next hypothesis`);
    const before = this.held;
    const after = heldOf(
      Array.from(next).flatMap(([unknown, value]) => this.propositionOf(unknown, value) ?? []),
    );
    // A map that is still mutable could change unseen.
    [this.hypothesis, this.held] = [next.asImmutable().toOrderedMap(), after];
    return {
      nogoods: [],
      retracted: [...before.values()].filter((proposition) => after.get(proposition.slot) !== proposition),
      added: [...after.values()].filter((proposition) => before.get(proposition.slot) !== proposition),
    };
  }

  private analyse(parser: Parser<M>, hypothesis: Model): ReturnType<Heard<M>["analyse"]> {
    this.checkIsModel(hypothesis, "analyse needs a hypothesis");
    const known = parser.keys.size;
    const held = heldOf(
      [...parser.keys].flatMap(({ unknown }) =>
        hypothesis.has(unknown) ? this.propositionOf(unknown, hypothesis.get(unknown))! : [],
      ),
    );
    const best = parser.best(held, randomOrder(this.random));
    // An analysis that met a new unknown on the way took no account of what is held of it.
    if (parser.keys.size > known) return this.analyse(parser, hypothesis);
    if (best === undefined) return undefined;
    const assumed = heldOf(best.assumed.values());
    const added = [...parser.keys].flatMap((key) => (held.has(key) ? [] : (assumed.get(key) ?? [])));
    return { assumptions: modelOf(added), cost: best.cost };
  }

  private checkIsModel(value: unknown, need: string): void {
    if (ImmutableMap.isMap(value)) return;
    const kind =
      typeof value === "object" && value !== null ? `a ${value.constructor?.name ?? "record"}` : show(value);
    throw new ProgramError(
      `${need}, not ${kind}: make one with set, delete or merge from the one that is given`,
    );
  }

  /** Undefined if the prior says the same. */
  private propositionOf(unknown: Unknown, value: unknown): Proposition | undefined {
    if (!(unknown instanceof Unknown))
      throw new ProgramError(
        `a hypothesis of ${this.name} has the key ${show(unknown)}, which is not an unknown`,
      );
    const slot = this.workshop.unknowns.find(unknown);
    const proposition = value === undefined ? undefined : slot?.propose(value);
    if (proposition !== undefined) return proposition === slot!.given ? undefined : proposition;
    const fault = `${this.name} set ${unknown} to ${show(value)}`;
    if (slot === undefined)
      throw new ProgramError(`${fault}, but the theory has no such unknown for this corpus`);
    if (slot.given !== undefined)
      throw new ProgramError(`${fault}, but the prior gives it ${slot.given.text}`);
    if (value === undefined) throw new ProgramError(`${fault}: to unset it, use delete`);
    throw new ProgramError(
      `${fault}, which is not one of ${slot.possible!.map(({ text }) => text).join(", ")}`,
    );
  }
}

function chanceOf(random: Random): Chance {
  return { ...random, pick: (items) => (items.length === 0 ? undefined : items[random.below(items.length)]) };
}

/** Each value gets its rank when it is first compared. */
function randomOrder(random: Random): Order {
  const ranks = new Map<Proposition, number>();
  const rankOf = (value: Proposition): number =>
    ranks.get(value) ?? ranks.set(value, random.fraction()).get(value)!;
  return (a, b) => rankOf(a) - rankOf(b);
}
