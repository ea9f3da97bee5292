import { buildForest } from "../../engine/forest/build.ts";
import { Circuit, type Witness } from "../../engine/solver/circuit.ts";
import { succeeds } from "../../engine/solver/knowledge.ts";
import { Selection } from "../../engine/solver/selection.ts";
import type { Order } from "../../engine/solver/solutions.ts";
import { explanationOf, type Observation } from "../../engine/theory.ts";
import type { Proposition, Slot } from "../../engine/unknowns/registry.ts";
import type { Held } from "./nogoods.ts";
import type { Built } from "./shelf.ts";
import type { Workshop } from "./workshop.ts";

/** The steps that tests may take before the first attempt at an open forest. */
const firstAttempt = 20_000;

/**
 * Finds the analyses of one observation under any hypothesis. A forest built under some propositions serves every
 * hypothesis that has them, and is smaller the more they are. The open forest, built under the prior alone, serves all
 * and may be vast. So an attempt at it gets steps in proportion to those that tests have taken, which costs a small
 * multiple of the better plan.
 */
export class Parser<M> {
  /** The unknowns that its analyses may set, in the order that breaks ties: the words', then the parameters. */
  readonly keys: Set<Slot>;
  private readonly observation: Observation<M>;
  private readonly workshop: Workshop<M>;
  private spent = 0;
  private nextAttempt = firstAttempt;

  constructor(observation: Observation<M>, keys: readonly Slot[], workshop: Workshop<M>) {
    this.observation = observation;
    this.keys = new Set(keys.filter(({ given }) => given === undefined));
    this.workshop = workshop;
  }

  /** Whether a test now costs no forest. */
  get isOpen(): boolean {
    return this.serving(new Map())?.wholeBelow === Infinity;
  }

  /** The cheapest analysis that extends a hypothesis without completing a nogood. Ties are broken by `keys`. */
  best(held: Held, order: Order): Witness | undefined {
    for (const circuit of this.circuits(held)) {
      const best = this.selection(circuit, held).first(
        [...this.keys].filter((key) => !held.has(key)),
        order,
      );
      if (best !== undefined && best.cost < circuit.wholeBelow) return best;
    }
    return undefined;
  }

  /** Whether there is any such analysis. */
  accepts(held: Held): boolean {
    const { budget } = this.workshop.settings;
    if (this.spent >= this.nextAttempt && !this.isOpen) this.attemptOpen();
    const before = budget.steps;
    const found = this.hasAnalysis(held);
    this.spent += budget.steps - before;
    return found;
  }

  /** The cheapest analysis that assumes nothing beyond a hypothesis. */
  within(held: Held): Witness | undefined {
    for (const circuit of this.circuits(held)) {
      const isHeld = (proposition: Proposition): boolean => held.get(proposition.slot) === proposition;
      const best = new Selection(circuit, isHeld, []).first([], () => 0);
      if (best !== undefined && best.cost < circuit.wholeBelow) return best;
    }
    return undefined;
  }

  private hasAnalysis(held: Held): boolean {
    const { shelf } = this.workshop;
    const isIn = (circuit: Circuit): boolean => this.selection(circuit, held).any() !== undefined;
    // An analysis will do whatever its forest was built under.
    if (this.serving(held)?.wholeBelow !== Infinity && shelf.of(this).some(({ circuit }) => isIn(circuit)))
      return true;
    for (const circuit of this.circuits(held, (built) => shelf.add(this, built)))
      if (isIn(circuit)) return true;
    return false;
  }

  /** Forests under a rising bound on cost, since the cheap analyses are often far fewer. */
  private *circuits(held: Held, onBuilt?: (built: Built) => void): Generator<Circuit> {
    const kept = this.serving(held);
    if (kept !== undefined) yield kept;
    for (let mostCost = kept?.wholeBelow ?? 0; mostCost < Infinity;) {
      const supposed = [...this.keys].flatMap((key) => held.get(key) ?? []);
      const circuit = this.build(supposed, mostCost);
      onBuilt?.({ supposed, circuit });
      yield circuit;
      mostCost = Math.max(circuit.wholeBelow, 1.5 * mostCost);
    }
  }

  /** Of the forests on the shelf that serve a hypothesis, the one with the highest bound on cost. */
  private serving(held: Held): Circuit | undefined {
    let found: Circuit | undefined;
    for (const { supposed, circuit } of this.workshop.shelf.of(this))
      if (
        circuit.wholeBelow > (found?.wholeBelow ?? 0) &&
        supposed.every((one) => held.get(one.slot) === one)
      )
        found = circuit;
    return found;
  }

  private selection(circuit: Circuit, held: Held): Selection {
    const allows = (proposition: Proposition): boolean =>
      (held.get(proposition.slot) ?? proposition) === proposition;
    return new Selection(circuit, allows, this.workshop.nogoods.remainders(held, circuit.numbers));
  }

  private attemptOpen(): void {
    const { shelf, settings } = this.workshop;
    this.nextAttempt = 3 * this.spent;
    const circuit = settings.budget.attempt(1.5 * this.spent, () => this.build([], Infinity));
    if (circuit !== undefined) shelf.add(this, { supposed: [], circuit });
  }

  private build(supposed: readonly Proposition[], mostCost: number): Circuit {
    const { theory, settings } = this.workshop;
    const forest = settings.registry.supposing(supposed, () =>
      buildForest(succeeds(explanationOf(theory, this.observation)), settings, mostCost),
    );
    const circuit = new Circuit(forest, settings.budget);
    // A theory may also assume things of words that are not in the observation.
    for (const { slot } of circuit.propositions) this.keys.add(slot);
    return circuit;
  }
}
