import type { Diagram } from "./diagram.ts";

/** Results of a commutative operation on diagrams. A new one may push out an old one, so a look-up is one probe. */
export class PairCache {
  /** Triples: the operand with the lower id, the other, and the result. */
  private cells: (Diagram | undefined)[] = [];
  private mask = -1;
  private stored = 0;

  get(a: Diagram, b: Diagram): Diagram | undefined {
    if (a.id > b.id) return this.get(b, a);
    if (this.stored === 0) return undefined;
    const place = this.placeOf(a, b);
    return this.cells[place] === a && this.cells[place + 1] === b ? this.cells[place + 2] : undefined;
  }

  set(a: Diagram, b: Diagram, result: Diagram): void {
    if (a.id > b.id) return this.set(b, a, result);
    if (++this.stored > this.mask && this.mask < largestMask) this.grow();
    this.put(a, b, result);
  }

  private put(a: Diagram, b: Diagram, result: Diagram): void {
    const place = this.placeOf(a, b);
    this.cells[place] = a;
    this.cells[place + 1] = b;
    this.cells[place + 2] = result;
  }

  private placeOf(a: Diagram, b: Diagram): number {
    return ((Math.imul(Math.imul(a.id, 0x2c1b3c6d) + b.id, 0x9e3779b1) >>> 10) & this.mask) * 3;
  }

  private grow(): void {
    const old = this.cells;
    this.mask = Math.max(15, 4 * this.mask + 3);
    this.cells = new Array(3 * (this.mask + 1)).fill(undefined);
    for (let place = 0; place < old.length; place += 3)
      if (old[place] !== undefined) this.put(old[place]!, old[place + 1]!, old[place + 2]!);
  }
}

const largestMask = 2 ** 22 - 1;
