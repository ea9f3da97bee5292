import type { Thread } from "./thread.ts";

/**
 * The threads that one node of a pattern accepts: those under the most general class, on some positive thread, that
 * covers no negative thread. It never changes; learning makes another.
 */
export class Lattice {
  readonly positives: readonly string[];
  readonly negatives: readonly string[];
  /** Prefixes of paths. The empty one accepts everything. */
  readonly classes: readonly string[];
  /** Whether there is a class above `thing`, `action` and `derived`. */
  private readonly isOpen: boolean;

  private constructor(positives: readonly string[], negatives: readonly string[], isOpen: boolean) {
    this.positives = positives;
    this.negatives = negatives;
    this.isOpen = isOpen;
    this.classes = [...new Set(positives.flatMap((path) => this.mostGeneralOn(path) ?? []))];
  }

  static of({ path }: Thread, isOpen: boolean = false): Lattice {
    return new Lattice([path], [], isOpen);
  }

  accepts({ path }: Thread): boolean {
    for (const prefix of this.classes) if (path.startsWith(prefix)) return true;
    return false;
  }

  /** Whether a positive example had this very thread. */
  knows({ path }: Pick<Thread, "path">): boolean {
    return this.positives.includes(path);
  }

  /** Whether a thread would be accepted if there had been no negative examples. */
  onceAccepted({ path }: Thread): boolean {
    return this.isOpen || this.positives.some((positive) => typesInCommon(positive, path) > 0);
  }

  /** The most types that a thread shares with a positive one. */
  likeness({ path }: Thread): number {
    return Math.max(...this.positives.map((positive) => typesInCommon(positive, path)));
  }

  withPositive(thread: Pick<Thread, "path">): Lattice {
    return this.knows(thread)
      ? this
      : new Lattice([...this.positives, thread.path], this.negatives, this.isOpen);
  }

  withNegative({ path }: Thread): Lattice {
    return this.negatives.includes(path)
      ? this
      : new Lattice(this.positives, [...this.negatives, path], this.isOpen);
  }

  private mostGeneralOn(path: string): string | undefined {
    const types = path.trimEnd().split(" ");
    const covering = this.negatives.map((negative) => typesInCommon(negative, path) + 1);
    const length = Math.max(this.isOpen ? 0 : 1, ...covering);
    if (length > types.length) return undefined;
    return types.slice(0, length).reduce((prefix, type) => `${prefix}${type} `, "");
  }
}

function typesInCommon(a: string, b: string): number {
  let count = 0;
  for (let at = 0; at < a.length && a[at] === b[at]; at++) if (a[at] === " ") count++;
  return count;
}
