import type { Call } from "../machine/position.ts";
import type { Proposition } from "../unknowns/registry.ts";
import type { Weighed } from "./weighing.ts";

/** What a derivation rests on, as a persistent list, latest first. */
export type Uses = { readonly part: Proposition | Answer; readonly rest: Uses } | null;

/** One way to an answer: an AND node. */
export interface Derivation {
  readonly uses: Uses;
  /** Its own cost, without that of the answers that it uses. */
  readonly cost: number;
}

/** One value of one tabled call: an OR node. Its first derivation uses only older answers. */
export class Answer {
  /** Counts up from 0 in each forest. */
  readonly id: number;
  readonly call: Call;
  /** The value, a `Template` of one, or a `Thrown`. */
  readonly value: unknown;
  /** The values that it gives the threaded unknowns. */
  readonly threaded: readonly Proposition[];
  /** How many operations its first derivation passed. */
  readonly progress: number;
  readonly derivations: Derivation[];
  /** For a value that could be changed: whether it is still as it was. */
  isIntact: (() => boolean) | undefined = undefined;
  /** Set by the one `Weighing` that its forest may have. */
  weighed: Weighed | undefined = undefined;

  constructor(
    id: number,
    call: Call,
    value: unknown,
    threaded: readonly Proposition[],
    progress: number,
    first: Derivation,
  ) {
    this.id = id;
    this.call = call;
    this.value = value;
    this.threaded = threaded;
    this.progress = progress;
    this.derivations = [first];
  }
}

/** A packed AND/OR graph of all the derivations of a program, whose leaves are propositions. */
export interface Forest {
  readonly roots: readonly Answer[];
  /** How many calls and derivations it took to build. */
  readonly size: number;
  /** True if it assumes nothing that could be otherwise. */
  readonly isCertain: boolean;
  /** It has every derivation that costs less than this: `Infinity` unless it was built under a bound. */
  readonly wholeBelow: number;
  /** Kept by one who folds it many times. */
  readonly order?: ReturnType<typeof bottomUp>;
}

/** The parts of a derivation, in the order that the body met them. */
export function partsOf({ uses }: Derivation): (Proposition | Answer)[] {
  const parts: (Proposition | Answer)[] = [];
  for (let cell = uses; cell !== null; cell = cell.rest) parts.push(cell.part);
  return parts.reverse();
}

/** The answers that the roots rest on, each after those that it uses, except around a cycle. */
export function bottomUp(roots: readonly Answer[]): { answers: Answer[]; cyclic: boolean } {
  const answers: Answer[] = [];
  const finished: (boolean | undefined)[] = [];
  let cyclic = false;
  // An answer lies on the stack under its children, and is finished when it is met for the second time.
  const stack = [...roots];
  while (stack.length > 0) {
    const answer = stack.at(-1)!;
    const state = finished[answer.id];
    while (finished.length < answer.id) finished.push(undefined);
    finished[answer.id] = state !== undefined;
    if (state !== undefined) {
      stack.pop();
      if (!state) answers.push(answer);
      continue;
    }
    for (const { uses } of answer.derivations)
      for (let cell = uses; cell !== null; cell = cell.rest) {
        if (!(cell.part instanceof Answer)) continue;
        const childState = finished[cell.part.id];
        if (childState === undefined) stack.push(cell.part);
        else if (!childState) cyclic = true;
      }
  }
  return { answers, cyclic };
}
