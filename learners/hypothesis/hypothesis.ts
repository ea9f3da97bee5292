import type { Budget } from "../../engine/limits.ts";
import type { Order } from "../../engine/solver/solutions.ts";
import { type Observation, type Theory, theoryFor } from "../../engine/theory.ts";
import { type Model, modelOf } from "../../engine/unknowns/model.ts";
import type { Proposition, Slot } from "../../engine/unknowns/registry.ts";
import type { Narrowed, Unknowns } from "../learner.ts";
import { heldOf, type Nogood, type NogoodStore } from "./nogoods.ts";
import type { Parser } from "./parser.ts";
import { Journal, type RevisingOptions, type Step } from "./steps.ts";
import { Workshop } from "./workshop.ts";

export type { RevisingOptions, Step };

/** The hypothesis on which a learner settled. It leaves unset the unknowns that no analysis needed. */
export interface Revised extends Narrowed {
  /** With the prior. Undefined if the nogoods have shown that there is no model. */
  readonly model: Model | undefined;
  /** The last pass, which retracts nothing, is counted. */
  readonly passes: number;
  readonly retractions: number;
  readonly nogoods: number;
  readonly steps: readonly Step[] | undefined;
}

/** A hypothesis under which an observation has no analysis. */
export interface Impasse {
  /** What it holds of the observation's words and of the parameters, in the order that breaks ties. */
  readonly near: readonly Proposition[];
  /** What it holds of other words that older nogoods bring to bear. A nogood that ignored these could be false. */
  readonly far: readonly Proposition[];
  /** Whether the observation has an analysis under just these propositions. */
  accepts(propositions: readonly Proposition[]): boolean;
  /** Whether `accepts` is now quick for any propositions, however few. */
  isQuick(): boolean;
  /** The propositions, from the one that has explained the most observations since it was adopted. */
  byMerit(propositions: readonly Proposition[]): Proposition[];
}

/** What to learn from an impasse, and what to give up. Undefined if no retraction could help. */
export type Repair = (impasse: Impasse) => { nogood: Nogood; retracted: readonly Proposition[] } | undefined;

/** One hypothesis, revised over passes through a corpus. It never contains a nogood. */
export class Hypothesis<M> {
  readonly unknowns: Unknowns;
  readonly budget: Budget;
  readonly held = new Map<Slot, Proposition>();
  private readonly merits = new Map<Proposition, number>();
  private readonly nogoods: NogoodStore;
  private readonly parsers: readonly Parser<M>[];
  private readonly theory: Theory<M>;
  private readonly repair: Repair;
  private readonly options: RevisingOptions;
  /** Of the values of an unknown that has no domain, the shortest claims the least, and comes first. */
  private readonly order: Order = (a, b) =>
    (a.slot.unknown.domain ? 0 : a.text.length - b.text.length) || this.unknowns.order(a, b);
  private journal: Journal | undefined;
  private passes = 0;
  private retractions = 0;

  constructor(
    theory: Theory<M>,
    corpus: readonly Observation<M>[],
    repair: Repair,
    options: RevisingOptions,
  ) {
    this.theory = theoryFor(theory, corpus);
    this.repair = repair;
    this.options = options;
    this.journal = new Journal(options);
    const workshop = new Workshop(this.theory, corpus, options);
    [this.unknowns, this.budget] = [workshop.unknowns, workshop.budget];
    [this.nogoods, this.parsers] = [workshop.nogoods, workshop.parsers];
  }

  /** Makes passes until one retracts nothing. False if there is no model. Throws `LimitError` at the cap on passes. */
  converge(): boolean {
    for (let pass = 1; ; pass++) {
      if (pass > this.budget.limits.passes) throw this.budget.exceeded("passes");
      const { retractions, parsers } = this;
      const stage = `utterances of pass ${++this.passes}`;
      for (let index = 0; index < parsers.length; index++) {
        this.options.onProgress?.({ stage, done: index, total: parsers.length });
        if (!this.hear(index)) return false;
      }
      if (this.retractions === retractions) return true;
    }
  }

  /** Converges, and says how. Nothing that it does later is traced. */
  learn(): Revised {
    const isConsistent = this.converge();
    const { unknowns, passes, retractions, journal } = this;
    const propositions = unknowns.slots.flatMap((slot) => slot.given ?? this.held.get(slot) ?? []);
    this.journal = undefined;
    return {
      isConsistent,
      guessed: unknowns.guessed,
      possible: unknowns.tabulate(isConsistent ? propositions : []),
      model: isConsistent ? modelOf(propositions) : undefined,
      passes,
      retractions,
      nogoods: this.nogoods.size,
      steps: journal?.steps,
    };
  }

  /** Makes the hypothesis itself a nogood, to look for another. False if it was empty. */
  ruleOut(): boolean {
    const nogood = this.byMerit([...this.held.values()]);
    if (nogood.length > 0) this.retreat(nogood, nogood.slice(-1));
    return nogood.length > 0;
  }

  private hear(index: number): boolean {
    const parser = this.parsers[index];
    const [nogoods, retracted]: [Nogood[], Proposition[]] = [[], []];
    for (;;) {
      const analysis = parser.best(this.held, this.order);
      if (analysis !== undefined) {
        const assumed = heldOf(analysis.assumed.values());
        const added = [...parser.keys].flatMap((key) => (this.held.has(key) ? [] : (assumed.get(key) ?? [])));
        for (const [slot, proposition] of assumed) {
          this.held.set(slot, proposition);
          this.merits.set(proposition, (this.merits.get(proposition) ?? 0) + 1);
        }
        this.journal?.record({ nogoods, retracted, added }, () => ({
          pass: this.passes,
          observation: index,
          cost: analysis.cost,
          tree: this.theory.treeOf?.(analysis.tree()),
        }));
        return true;
      }
      const known = parser.keys.size;
      const repair = this.repair(this.impasse(parser));
      // A repair that met a new unknown on the way took no account of what is held of it.
      if (parser.keys.size > known) continue;
      if (repair === undefined) return false;
      this.retreat(repair.nogood, repair.retracted);
      nogoods.push(repair.nogood);
      retracted.push(...repair.retracted);
    }
  }

  private impasse(parser: Parser<M>): Impasse {
    return {
      near: [...parser.keys].flatMap((key) => this.held.get(key) ?? []),
      far: this.nogoods.bearingOn(parser.keys, this.held).sort(this.unknowns.order),
      accepts: (propositions) => parser.accepts(heldOf(propositions)),
      isQuick: () => parser.isOpen,
      byMerit: (propositions) => this.byMerit(propositions),
    };
  }

  private byMerit(propositions: readonly Proposition[]): Proposition[] {
    return propositions.toSorted((a, b) => this.merits.get(b)! - this.merits.get(a)!);
  }

  private retreat(nogood: Nogood, retracted: readonly Proposition[]): void {
    this.nogoods.add(nogood);
    this.retractions += retracted.length;
    for (const proposition of retracted) {
      this.held.delete(proposition.slot);
      this.merits.delete(proposition);
    }
  }
}

/**
 * Shrinks propositions under which, with the `background`, there is no analysis, until each that is left is needed
 * for that. It tries to drop them in order (Siskind 1992, §4.2.1).
 */
export function minimalNogood(
  { accepts }: Impasse,
  propositions: readonly Proposition[],
  background: readonly Proposition[] = [],
): Proposition[] {
  const needed: Proposition[] = [];
  // Dropping several at once gives the same result as dropping each in turn, with fewer tests where few are needed.
  for (let next = 0, stride = 1; next < propositions.length;)
    if (!accepts([...background, ...needed, ...propositions.slice(next + stride)]))
      [next, stride] = [next + stride, stride * 2];
    else if (stride > 1) stride = 1;
    else needed.push(propositions[next++]);
  return needed;
}
