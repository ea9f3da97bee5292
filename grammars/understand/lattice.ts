import type { Thread } from "./thread.ts";

/** All that a lattice has been taught. */
export interface LatticeData {
  readonly positives: readonly string[];
  readonly negatives: readonly string[];
  /** Whether there is a class above `thing`, `action` and `derived`. */
  readonly isOpen: boolean;
  /** For each positive thread, its most general class that covers no negative one, if it has one. */
  readonly generalizations: readonly (string | null)[];
}

/** Up to this many classes, to try each is quicker than to look up each class of a thread. */
const fewClasses = 12;

/**
 * The threads that one node of a pattern accepts: those under the most general class, on some positive thread, that
 * covers no negative thread. It never changes; learning makes another.
 */
export class Lattice {
  readonly data: LatticeData;
  /** Prefixes of paths. The empty one accepts everything. */
  readonly classes: ReadonlySet<string>;

  constructor(data: LatticeData) {
    this.data = data;
    this.classes = new Set(data.generalizations.filter((each) => each !== null));
  }

  static of(thread: Thread, isOpen: boolean = false): Lattice {
    return new Lattice({ positives: [], negatives: [], generalizations: [], isOpen }).withPositive(thread);
  }

  get positives(): readonly string[] {
    return this.data.positives;
  }

  accepts({ path }: Thread): boolean {
    const { classes } = this;
    if (classes.size > fewClasses) return classesOn(path).some((each) => classes.has(each));
    for (const prefix of classes) if (path.startsWith(prefix)) return true;
    return false;
  }

  /** Whether a positive example had this very thread. */
  knows({ path }: Pick<Thread, "path">): boolean {
    return this.positives.includes(path);
  }

  /** Whether a thread would be accepted if there had been no negative examples. */
  onceAccepted({ path }: Thread): boolean {
    return this.data.isOpen || this.positives.some((positive) => typesInCommon(positive, path) > 0);
  }

  /** The most types that a thread shares with a positive one. */
  likeness({ path }: Thread): number {
    return mostInCommon(this.positives, path);
  }

  withPositive({ path }: Pick<Thread, "path">): Lattice {
    const { positives, negatives, generalizations, isOpen } = this.data;
    if (this.knows({ path })) return this;
    const length = isOpen && negatives.length === 0 ? 0 : mostInCommon(negatives, path) + 1;
    return new Lattice({
      ...this.data,
      positives: [...positives, path],
      generalizations: [...generalizations, classesOn(path)[length] ?? null],
    });
  }

  withNegative({ path }: Thread): Lattice {
    const { positives, negatives } = this.data;
    if (negatives.includes(path)) return this;
    const covering = new Set<string | null>(classesOn(path));
    const generalizations = this.data.generalizations.map((each, at) =>
      covering.has(each) ? (classesOn(positives[at])[typesInCommon(path, positives[at]) + 1] ?? null) : each,
    );
    return new Lattice({ ...this.data, negatives: [...negatives, path], generalizations });
  }
}

/** The prefixes of a path, from the empty one to the whole. */
export function classesOn(path: string): string[] {
  const classes = [""];
  for (let end = path.indexOf(" "); end >= 0; end = path.indexOf(" ", end + 1))
    classes.push(path.slice(0, end + 1));
  return classes;
}

/** The most types that a path shares with any of some others. */
function mostInCommon(others: readonly string[], path: string): number {
  const classes = classesOn(path);
  let most = 0;
  for (const other of others) while (most + 1 < classes.length && other.startsWith(classes[most + 1])) most++;
  return most;
}

function typesInCommon(a: string, b: string): number {
  let count = 0;
  for (let at = 0; at < a.length && a[at] === b[at]; at++) if (a[at] === " ") count++;
  return count;
}
