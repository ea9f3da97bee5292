import { buildForest } from "../../engine/forest/build.ts";
import type { Settings } from "../../engine/machine/machine.ts";
import { Circuit, type Witness } from "../../engine/solver/circuit.ts";
import { succeeds } from "../../engine/solver/knowledge.ts";
import { Selection } from "../../engine/solver/selection.ts";
import type { Order } from "../../engine/solver/solutions.ts";
import { explanationOf, type Observation, type Theory } from "../../engine/theory.ts";
import type { Proposition, Slot } from "../../engine/unknowns/registry.ts";
import type { Held, NogoodStore } from "./nogoods.ts";

/** The steps that tests may take before the first attempt at an open forest. */
const firstAttempt = 20_000;
/** Open forests are dropped, oldest first, once they have this many parts in all. */
const mostKept = 2_000_000;

/** What the parsers of one run share. */
export interface Workshop<M> {
  readonly theory: Theory<M>;
  readonly settings: Settings;
  readonly nogoods: NogoodStore;
  readonly open: Map<Parser<M>, Circuit>;
}

/**
 * Finds the analyses of one observation under any hypothesis. A forest built under the hypothesis is small, but
 * serves only it. The open forest, built under the prior alone, serves all and may be vast. So it is attempted
 * only once tests have taken twice as long, which costs a small multiple of the better plan.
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
    return this.workshop.open.has(this);
  }

  /** The cheapest analysis that extends a hypothesis without completing a nogood. Ties are broken by `keys`. */
  best(held: Held, order: Order): Witness | undefined {
    for (const selection of this.selections(held)) {
      const best = selection.first(
        [...this.keys].filter((key) => !held.has(key)),
        order,
      );
      if (best !== undefined && best.cost < selection.circuit.wholeBelow) return best;
    }
    return undefined;
  }

  /** Whether there is any such analysis. */
  accepts(held: Held): boolean {
    const { budget } = this.workshop.settings;
    if (!this.isOpen && this.spent >= this.nextAttempt) this.attemptOpen();
    const before = budget.steps;
    let found = false;
    for (const selection of this.selections(held)) if ((found = selection.any() !== undefined)) break;
    this.spent += budget.steps - before;
    return found;
  }

  /** The analyses under a rising bound on cost, since the cheap ones are often far fewer. */
  private *selections(held: Held): Generator<Selection> {
    const { open, nogoods } = this.workshop;
    const allows = (proposition: Proposition): boolean =>
      (held.get(proposition.slot) ?? proposition) === proposition;
    for (let mostCost = 0; mostCost < Infinity;) {
      const circuit =
        open.get(this) ??
        this.build(
          [...this.keys].flatMap((key) => held.get(key) ?? []),
          mostCost,
        );
      yield new Selection(circuit, allows, nogoods.remainders(held, circuit.numbers));
      mostCost = Math.max(circuit.wholeBelow, 1.5 * mostCost);
    }
  }

  private attemptOpen(): void {
    const { open, settings } = this.workshop;
    const circuit = settings.budget.attempt(this.spent / 2, () => this.build([], Infinity));
    this.nextAttempt = 3 * this.spent;
    if (circuit === undefined) return;
    let size = [...open.values()].reduce((sum, kept) => sum + kept.size, circuit.size);
    for (const [parser, kept] of open) {
      if (size <= mostKept) break;
      open.delete(parser);
      size -= kept.size;
    }
    open.set(this, circuit);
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
