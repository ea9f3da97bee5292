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
  /** For each positive thread, the number of its types that its class needs. */
  private readonly lengths: readonly number[];

  private constructor(
    positives: readonly string[],
    negatives: readonly string[],
    lengths: readonly number[],
    isOpen: boolean,
  ) {
    this.positives = positives;
    this.negatives = negatives;
    this.lengths = lengths;
    this.isOpen = isOpen;
    this.classes = [...new Set(positives.flatMap((path, at) => prefixOf(path, lengths[at]) ?? []))];
  }

  static of(thread: Thread, isOpen: boolean = false): Lattice {
    return new Lattice([], [], [], isOpen).withPositive(thread);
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

  withPositive({ path }: Pick<Thread, "path">): Lattice {
    const { positives, negatives, lengths, isOpen } = this;
    if (this.knows({ path })) return this;
    const length = Math.max(
      isOpen ? 0 : 1,
      ...negatives.map((negative) => typesInCommon(negative, path) + 1),
    );
    return new Lattice([...positives, path], negatives, [...lengths, length], isOpen);
  }

  withNegative({ path }: Thread): Lattice {
    const { positives, negatives, isOpen } = this;
    if (negatives.includes(path)) return this;
    const lengths = this.lengths.map((length, at) =>
      Math.max(length, typesInCommon(path, positives[at]) + 1),
    );
    return new Lattice(positives, [...negatives, path], lengths, isOpen);
  }
}

/** The first types of a path, if it has so many. */
function prefixOf(path: string, length: number): string | undefined {
  let end = 0;
  for (let count = 0; count < length; count++) {
    if (end === path.length) return undefined;
    end = path.indexOf(" ", end) + 1;
  }
  return path.slice(0, end);
}

function typesInCommon(a: string, b: string): number {
  let count = 0;
  for (let at = 0; at < a.length && a[at] === b[at]; at++) if (a[at] === " ") count++;
  return count;
}
