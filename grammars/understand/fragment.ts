import { hash } from "immutable";
import type { Match } from "./match.ts";
import { keyOf, type Root, supportOf } from "./root.ts";
import type { Rule } from "./rule.ts";

/** The application of a rule that made a fragment. */
export interface Cause {
  readonly rule: Rule;
  readonly match: Match;
  readonly used: readonly Root[];
  readonly made: readonly Root[];
  /** The fragments that held the roots which it used. */
  readonly sources: readonly Fragment[];
}

/**
 * What some of a sentence's parse links have become: most often one structure. A universe is a set of fragments that
 * has each link once. Fragments with equal roots are equal, whatever their causes, so a table keeps only the first.
 */
export class Fragment {
  readonly roots: readonly Root[];
  readonly support: bigint;
  /** None for a link of the parse. */
  readonly cause: Cause | undefined;
  readonly key: string;

  constructor(roots: readonly Root[], cause?: Cause) {
    this.roots = roots;
    this.support = supportOf(roots);
    this.cause = cause;
    this.key = roots.map(keyOf).sort().join();
  }

  static causedBy(cause: Cause): Fragment {
    const kept = cause.sources.flatMap(({ roots }) => roots).filter((root) => !cause.used.includes(root));
    return new Fragment([...kept, ...cause.made], cause);
  }

  /** The applications that led to it, each after those that it needs. */
  history(): Cause[] {
    return this.cause ? [...this.cause.sources.flatMap((source) => source.history()), this.cause] : [];
  }

  equals(other: unknown): boolean {
    return other instanceof Fragment && other.key === this.key;
  }

  hashCode(): number {
    return hash(this.key);
  }
}
