import type { Proposition, Slot } from "./registry.ts";

/** A cell of a persistent list, latest first, in which no slot occurs twice. */
export interface Assumption {
  readonly proposition: Proposition;
  readonly rest: Assumptions;
  /** The length of the list from here. */
  readonly height: number;
}

export type Assumptions = Assumption | null;

export function extend(rest: Assumptions, proposition: Proposition): Assumption {
  return { proposition, rest, height: (rest?.height ?? 0) + 1 };
}

/** The propositions of a list, earliest first. */
export function propositionsOf(list: Assumptions): Proposition[] {
  const propositions: Proposition[] = [];
  for (let cell = list; cell !== null; cell = cell.rest) propositions.push(cell.proposition);
  return propositions.reverse();
}

/** A list no longer than this is quicker to scan than to index. */
const short = 6;

/** An index over one list at a time. Moving to another costs as much as they differ. */
export class Trail {
  private indexed: Assumptions = null;
  private readonly bySlot: (Assumption | undefined)[] = [];

  find(list: Assumptions, slot: Slot): Assumption | undefined {
    if (list === null) return undefined;
    if (list.height <= short) {
      let cell: Assumptions = list;
      while (cell !== null && cell.proposition.slot !== slot) cell = cell.rest;
      return cell ?? undefined;
    }
    if (list !== this.indexed) this.moveTo(list);
    return this.bySlot[slot.id];
  }

  private moveTo(list: Assumption): void {
    const { bySlot } = this;
    let [from, to]: Assumptions[] = [this.indexed, list];
    while (from !== to) {
      if (from !== null && from.height >= (to?.height ?? 0)) {
        // The new list may have set this slot already, further up.
        if (bySlot[from.proposition.slot.id] === from) bySlot[from.proposition.slot.id] = undefined;
        from = from.rest;
      } else {
        bySlot[to!.proposition.slot.id] = to!;
        to = to!.rest;
      }
    }
    this.indexed = list;
  }
}
