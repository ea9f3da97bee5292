import TinyQueue from "tinyqueue";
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

interface Entry {
  readonly item: Item;
  readonly priority: number;
}

/** The doubt of an unknown that could be anything. One with n possible values has log2 n, up to this. */
const utterDoubt = 8;
const last = 1e9;

function doubtOf({ possible }: Slot): number {
  return possible === undefined ? utterDoubt : Math.min(utterDoubt - 1, 31 - Math.clz32(possible.length));
}

function priorityOf({ doubt, ripeBelow }: Item): number {
  return doubt < ripeBelow ? doubt : last + doubt;
}

/**
 * The observations still to be heard, easiest first. The work of one grows exponentially with the doubt
 * about its words, so short ones and those with known words go first, and make the others easy in turn.
 */
export class Agenda {
  private readonly queue = new TinyQueue<Entry>(
    [],
    (a, b) => a.priority - b.priority || a.item.index - b.item.index,
  );
  private readonly bySlot = new Map<Slot, { doubt: number; items: Item[] }>();
  /** Items whose doubt has fallen since they were queued. */
  private readonly changed = new Set<Item>();

  add(index: number, slots: readonly Slot[]): void {
    const item = { index, doubt: 0, ripeBelow: Infinity, waiting: true };
    for (const slot of slots) {
      let record = this.bySlot.get(slot);
      if (record === undefined) this.bySlot.set(slot, (record = { doubt: doubtOf(slot), items: [] }));
      record.items.push(item);
      item.doubt += 1 + record.doubt;
    }
    this.changed.add(item);
  }

  /** Takes note that a slot has fewer possible values. */
  narrowed(slot: Slot): void {
    const record = this.bySlot.get(slot);
    if (record === undefined || record.doubt === doubtOf(slot)) return;
    const fall = record.doubt - doubtOf(slot);
    record.doubt -= fall;
    for (const item of record.items) {
      item.doubt -= fall;
      if (item.waiting) this.changed.add(item);
    }
  }

  /** Puts back one that proved hard, until much more is known of it or no other is left. */
  putOff(item: Item, doubtThen: number): void {
    item.ripeBelow = 0.75 * doubtThen;
    item.waiting = true;
    this.changed.add(item);
  }

  /** The easiest, and whether waiting can no longer help it. */
  take(): { item: Item; isOverdue: boolean } | undefined {
    for (const item of this.changed) this.queue.push({ item, priority: priorityOf(item) });
    if (this.changed.size > 0) this.changed.clear();
    for (let entry; (entry = this.queue.pop()) !== undefined;) {
      const { item, priority } = entry;
      if (!item.waiting || priority !== priorityOf(item)) continue;
      item.waiting = false;
      return { item, isOverdue: priority >= last };
    }
    return undefined;
  }
}
