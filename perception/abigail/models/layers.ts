// The layer model (Siskind 1992, §8.1.4).
import { componentsOf, keyOf, type Pair } from "../components.ts";

/**
 * Two figures share a layer if a chain of assertions links them, unless they were seen to overlap. So two
 * balls that rest on one table can pass each other, where the thesis would have had to glue one of them down.
 */
export class Layers {
  private readonly same = new Map<number, Pair>();
  private readonly apart = new Set<number>();
  private readonly count: number;
  private classes: number[][] | undefined;

  constructor(count: number) {
    this.count = count;
  }

  get assertions(): Pair[] {
    return [...this.same.values()];
  }

  /** Newer evidence overrules older. */
  unite({ f, g }: Pair): void {
    this.apart.delete(keyOf(f, g));
    this.same.set(keyOf(f, g), { f, g });
    this.classes = undefined;
  }

  part({ f, g }: Pair): void {
    this.apart.add(keyOf(f, g));
    if (this.same.delete(keyOf(f, g))) this.classes = undefined;
  }

  areShared({ f, g }: Pair): boolean {
    this.classes ??= componentsOf(this.count, this.same.values());
    return this.classes[f] === this.classes[g] && !this.apart.has(keyOf(f, g));
  }
}
