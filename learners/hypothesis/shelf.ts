import type { Circuit } from "../../engine/solver/circuit.ts";
import type { Proposition } from "../../engine/unknowns/registry.ts";

/** The forest of an observation under some propositions. It serves every hypothesis that has them. */
export interface Built {
  readonly supposed: readonly Proposition[];
  readonly circuit: Circuit;
}

/** An observation keeps no more forests than this, as a test may have to look at each. */
const mostEach = 24;
/** Observations lose their forests, in the order that they last got one, once all have this many parts. */
const mostParts = 2_000_000;
/** A forest takes the room of this many parts besides its own. */
const overhead = 100;

const roomOf = (forests: readonly Built[]): number =>
  forests.reduce((sum, { circuit }) => sum + circuit.size + overhead, 0);

/** The forests that a run keeps for later tests. */
export class Shelf {
  private readonly byOwner = new Map<object, readonly Built[]>();
  private room = 0;

  /** Latest first. */
  of(owner: object): readonly Built[] {
    return this.byOwner.get(owner) ?? [];
  }

  add(owner: object, built: Built): void {
    const isWithin = ({ supposed, circuit }: Built): boolean =>
      circuit.wholeBelow <= built.circuit.wholeBelow && built.supposed.every((one) => supposed.includes(one));
    const kept = [built, ...this.of(owner).filter((other) => !isWithin(other))].slice(0, mostEach);
    this.clear(owner);
    this.room += roomOf(kept);
    for (const other of this.byOwner.keys()) {
      if (this.room <= mostParts) break;
      this.clear(other);
    }
    this.byOwner.set(owner, kept);
  }

  private clear(owner: object): void {
    this.room -= roomOf(this.of(owner));
    this.byOwner.delete(owner);
  }
}
