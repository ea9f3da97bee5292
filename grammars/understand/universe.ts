import type { Cause, Fragment } from "./fragment.ts";
import { withNegations } from "./negation.ts";
import { type Root, structuresOf } from "./root.ts";
import { meaningIn, type Structure } from "./structure.ts";

/** A set of structures that some series of rules leads to. */
export class Universe {
  readonly roots: readonly Root[];
  /** The universe before it, and the application that led from there (§3.1.2). None for the parse. */
  readonly cause: (Cause & { readonly previous: Universe }) | undefined;

  constructor(roots: readonly Root[], cause?: Universe["cause"]) {
    this.roots = roots;
    this.cause = cause;
  }

  /** The universe of some fragments. Any order of their steps would do; this takes them a fragment at a time. */
  static of(links: readonly Root[], fragments: readonly Fragment[]): Universe {
    const causes = fragments.flatMap((fragment) => fragment.history());
    return causes.reduce((last, cause) => last.after(cause), new Universe(links));
  }

  /** With each negation that no rule has read put around what it denies. */
  get structures(): Structure[] {
    return structuresOf(withNegations(this));
  }

  /** Its representations as one s-expression, or "" if it has only parse links. */
  get result(): string {
    return meaningIn(this.structures);
  }

  /** The universes from the parse to this one. */
  steps(): Universe[] {
    return [...(this.cause?.previous.steps() ?? []), this];
  }

  private after(cause: Cause): Universe {
    const kept = this.roots.filter((root) => !cause.used.includes(root));
    return new Universe([...kept, ...cause.made], { ...cause, previous: this });
  }
}
