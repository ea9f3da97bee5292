import type { Slot } from "../engine/unknowns/registry.ts";

/** An observation that waits. */
export interface Item {
  readonly index: number;
  /** Roughly the log of the work that it would take now. */
  doubt: number;
  /** It comes before all that were put off only if its doubt is below this. */
  ripeBelow: number;
  waiting: boolean;
}

/** The doubt of an unknown that could be anything. One with n possible values has log2 n, up to this. */
const utterDoubt = 8;

function doubtOf({ possible }: Slot): number {
  return possible === undefined ? utterDoubt : Math.min(utterDoubt - 1, 31 - Math.clz32(possible.length));
}

/** Items by their doubt. One whose doubt falls is added again, and its old place is skipped. */
class Buckets {
  private readonly buckets: Item[][] = [];
  private lowest = 0;

  add(item: Item): void {
    while (this.buckets.length <= item.doubt) this.buckets.push([]);
    this.buckets[item.doubt].push(item);
    this.lowest = Math.min(this.lowest, item.doubt);
  }

  take(): Item | undefined {
    while (this.lowest < this.buckets.length) {
      const item = this.buckets[this.lowest].pop();
      if (item === undefined) this.lowest++;
      else if (item.waiting && item.doubt === this.lowest) return item;
    }
    return undefined;
  }
}

/**
 * The observations still to be heard, easiest first. The work of one grows exponentially with the doubt
 * about its words, so short ones and those with known words go first, and make the others easy in turn.
 */
export class Agenda {
  private readonly ripe = new Buckets();
  private readonly putOff = new Buckets();
  private readonly bySlot = new Map<Slot, { doubt: number; items: Item[] }>();

  add(index: number, slots: readonly Slot[]): void {
    const item = { index, doubt: 0, ripeBelow: Infinity, waiting: true };
    for (const slot of slots) {
      let record = this.bySlot.get(slot);
      if (record === undefined) this.bySlot.set(slot, (record = { doubt: doubtOf(slot), items: [] }));
      record.items.push(item);
      item.doubt += 1 + record.doubt;
    }
    this.place(item);
  }

  /** Takes note that a slot has fewer possible values. */
  narrowed(slot: Slot): void {
    const record = this.bySlot.get(slot);
    if (record === undefined || record.doubt === doubtOf(slot)) return;
    const fall = record.doubt - doubtOf(slot);
    record.doubt -= fall;
    for (const item of record.items) {
      item.doubt -= fall;
      if (item.waiting) this.place(item);
    }
  }

  /** Puts back one that proved hard, until much more is known of it or no other is left. */
  postpone(item: Item, doubtThen: number): void {
    item.ripeBelow = 0.75 * doubtThen;
    item.waiting = true;
    this.place(item);
  }

  /** The easiest, and whether waiting can no longer help it. */
  take(): { item: Item; isOverdue: boolean } | undefined {
    const ripe = this.ripe.take();
    const item = ripe ?? this.putOff.take();
    if (item === undefined) return undefined;
    item.waiting = false;
    return { item, isOverdue: ripe === undefined };
  }

  private place(item: Item): void {
    (item.doubt < item.ripeBelow ? this.ripe : this.putOff).add(item);
  }
}
