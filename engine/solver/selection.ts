import { addTo } from "../multimap.ts";
import type { Proposition, Slot } from "../unknowns/registry.ts";
import type { Circuit, Witness } from "./circuit.ts";
import type { Order } from "./solutions.ts";

/** Sums of the same costs in another order may differ by this much. */
const slack = 1e-9;

/**
 * Chooses among the consistent derivations of a forest. It takes the cheapest derivation, consistent or not, and
 * branches on what is wrong with it, so it never lists them.
 */
export class Selection {
  readonly circuit: Circuit;
  private readonly barred: Uint8Array;
  /** By the number of each member. */
  private readonly nogoods = new Map<number, number[][]>();
  private readonly bySlot = new Map<Slot, number[]>();

  /** A derivation may assume only what `allows` passes, and not the whole of any nogood. */
  constructor(
    circuit: Circuit,
    allows: (proposition: Proposition) => boolean,
    nogoods: Iterable<readonly Proposition[]>,
  ) {
    this.circuit = circuit;
    this.barred = new Uint8Array(circuit.propositions.length);
    circuit.propositions.forEach(
      (proposition, number) => (this.barred[number] = allows(proposition) ? 0 : 1),
    );
    for (const nogood of nogoods) {
      const numbers = nogood.map((member) => circuit.numbers.get(member)!);
      if (numbers.length === 1) this.barred[numbers[0]] = 1;
      else addTo(this.nogoods, numbers[0], numbers);
    }
    circuit.propositions.forEach(({ slot }, number) => {
      if (this.barred[number] === 0) addTo(this.bySlot, slot, number);
    });
  }

  any(): Witness | undefined {
    return this.within(Infinity, this.barred);
  }

  /** The cheapest. Ties are broken key by key: to leave a key unset comes first, and then its values in order. */
  first(keys: readonly Slot[], order: Order): Witness | undefined {
    let best = this.any();
    if (best === undefined) return undefined;
    for (let better; best.cost > 0 && (better = this.within(best.cost - slack, this.barred));) best = better;
    const { propositions } = this.circuit;
    let { barred } = this;
    for (const key of keys) {
      const values = this.bySlot.get(key)?.sort((a, b) => order(propositions[a], propositions[b])) ?? [];
      const rankIn = ({ assumed }: Witness): number => values.findIndex((value) => assumed.has(value)) + 1;
      for (let low = 0; low < rankIn(best);) {
        const middle = (low + rankIn(best)) >> 1;
        const earlier: Witness | undefined = this.within(
          best.cost + slack,
          barring(barred, values.slice(middle)),
        );
        if (earlier === undefined) low = middle + 1;
        else best = earlier;
      }
      barred = barring(barred, values.toSpliced(rankIn(best) - 1, rankIn(best) === 0 ? 0 : 1));
    }
    return best;
  }

  private within(mostCost: number, start: Uint8Array): Witness | undefined {
    for (const pending = [start]; pending.length > 0;) {
      const barred = pending.pop()!;
      const witness = this.circuit.cheapest(barred);
      if (witness === undefined || witness.cost > mostCost) continue;
      const remedies = this.remediesFor(witness);
      if (remedies === undefined) return witness;
      for (const numbers of remedies) pending.push(barring(barred, numbers));
    }
    return undefined;
  }

  /** If a derivation will not do: sets of propositions, one of which every good derivation does without. */
  private remediesFor({ assumed }: Witness): number[][] | undefined {
    const seen = new Map<Slot, number>();
    for (const [number, { slot }] of assumed) {
      if (seen.has(slot)) return [[number], this.bySlot.get(slot)!.filter((other) => other !== number)];
      seen.set(slot, number);
    }
    for (const number of assumed.keys()) {
      const nogood = this.nogoods
        .get(number)
        ?.find((members) => members.every((member) => assumed.has(member)));
      if (nogood !== undefined) return nogood.map((member) => [member]);
    }
    return undefined;
  }
}

function barring(barred: Uint8Array, numbers: readonly number[]): Uint8Array {
  if (numbers.length === 0) return barred;
  const copy = barred.slice();
  for (const number of numbers) copy[number] = 1;
  return copy;
}
