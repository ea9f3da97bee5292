import { addTo } from "../../engine/multimap.ts";
import type { Proposition, Slot } from "../../engine/unknowns/registry.ts";

/** Propositions that no model of the corpus has all of. */
export type Nogood = readonly Proposition[];

/** A consistent set of propositions. */
export type Held = ReadonlyMap<Slot, Proposition>;

export function heldOf(propositions: Iterable<Proposition>): Held {
  const held = new Map<Slot, Proposition>();
  for (const proposition of propositions) held.set(proposition.slot, proposition);
  return held;
}

/** The members that are not held, if all of them are on offer and clash with nothing that is. */
function remainderOf(
  nogood: Nogood,
  held: Held,
  offered: ReadonlyMap<Proposition, unknown>,
): Nogood | undefined {
  let left: Proposition[] | undefined;
  for (const member of nogood) {
    const rival = held.get(member.slot);
    if (rival === member) continue;
    if (rival !== undefined || !offered.has(member)) return undefined;
    (left ??= []).push(member);
  }
  return left;
}

/** The nogoods that a learner has found. */
export class NogoodStore {
  size = 0;
  private readonly byMember = new Map<Proposition, Nogood[]>();
  private readonly bySlot = new Map<Slot, Nogood[]>();

  add(nogood: Nogood): void {
    this.size++;
    for (const member of nogood) {
      addTo(this.byMember, member, nogood);
      addTo(this.bySlot, member.slot, nogood);
    }
  }

  /** What is left of each nogood that some of the `offered` propositions would complete. */
  remainders(held: Held, offered: ReadonlyMap<Proposition, unknown>): Nogood[] {
    const remainders: Nogood[] = [];
    for (const proposition of offered.keys())
      if (!held.has(proposition.slot))
        for (const nogood of this.byMember.get(proposition) ?? []) {
          const left = remainderOf(nogood, held, offered);
          if (left?.[0] === proposition) remainders.push(left);
        }
    return remainders;
  }

  /** The propositions outside some slots that could, through a nogood, bar values inside them. */
  bearingOn(slots: ReadonlySet<Slot>, held: Held): Proposition[] {
    const outside = new Set<Proposition>();
    for (const nogood of new Set([...slots].flatMap((slot) => this.bySlot.get(slot) ?? [])))
      if (nogood.every((member) => slots.has(member.slot) || held.get(member.slot) === member))
        for (const member of nogood) if (!slots.has(member.slot)) outside.add(member);
    return [...outside];
  }
}
