import TinyQueue from "tinyqueue";
import { ProgramError } from "./errors.ts";
import { lazyShuffle, seeded } from "./random.ts";

/** A part of the search that waits to be run. */
export interface Branch {
  /** The choices made to get here. The nth alternative of an endless choice counts as n. */
  readonly depth: number;
  /** The sum of `cost` on the way here. */
  readonly cost: number;
  /** Larger for a branch whose choice was reached later. */
  readonly serial: number;
}

/** The branches that wait. Taking one alternative of a choice adds the next. */
export interface Frontier<B extends Branch> {
  add(branch: B): void;
  take(): B | undefined;
  /** For a frontier that starts again from its first branch: was an answer at this depth given before? */
  repeats?(depth: number): boolean;
}

/** For a finite choice: which alternative to try first, second and so on. */
export type Ordering = (count: number) => (turn: number) => number;

/** An order of search. With no fields it is depth-first, in written order. */
export interface Strategy {
  frontier?<B extends Branch>(): Frontier<B>;
  ordering?(seed: number): Ordering;
  /** Skips the members of `all` that have no bearing on a failure. Needs the depth-first frontier. */
  readonly backjumps?: boolean;
}

/** The strategy that always takes the least branch, as `Array.prototype.sort` would order them. */
export function byPriority(compare: (a: Branch, b: Branch) => number): Strategy {
  return {
    frontier<B extends Branch>(): Frontier<B> {
      const queue = new TinyQueue<B>([], (a, b) => compare(a, b) || a.serial - b.serial);
      return { add: (branch) => queue.push(branch), take: () => queue.pop() };
    },
  };
}

/** A round of iterative deepening with fewer branches than this is too cheap to be worth sparing. */
const smallRound = 1000;

/** Depth-first under a bound. It rises by one, or by more where that is needed to double a large round's work. */
function deepening<B extends Branch>(): Frontier<B> {
  const stack: B[] = [];
  let root: B | undefined;
  let [covered, bound, stride, cutOff] = [-1, 0, 1, false];
  let [work, earlierWork] = [0, 0];
  return {
    add(branch) {
      root ??= branch;
      work++;
      if (branch.depth <= bound) stack.push(branch);
      else cutOff = true;
    },
    take() {
      if (stack.length > 0 || !cutOff) return stack.pop();
      stride = work > smallRound && work < 2 * earlierWork ? stride * 2 : Math.ceil(stride / 2);
      [covered, bound, cutOff] = [bound, bound + stride, false];
      [work, earlierWork] = [0, work];
      return root;
    },
    repeats: (depth) => depth <= covered,
  };
}

function shuffling(seed: number): Ordering {
  const random = seeded(seed);
  return (count) => lazyShuffle(count, random);
}

/** The built-in strategies. */
export const strategies = {
  "depth-first": {},
  backjumping: { backjumps: true },
  "breadth-first": byPriority((a, b) => a.depth - b.depth),
  "iterative-deepening": { frontier: deepening },
  "best-first": byPriority((a, b) => a.cost - b.cost || a.depth - b.depth),
  random: { ordering: shuffling },
} as const satisfies Record<string, Strategy>;

export type StrategyName = keyof typeof strategies;

export function strategyOf(strategy: StrategyName | Strategy = "depth-first"): Strategy {
  if (typeof strategy !== "object") {
    if (Object.hasOwn(strategies, strategy)) return strategies[strategy];
    throw new ProgramError(
      `unknown strategy "${strategy}": choose from ${Object.keys(strategies).join(", ")}`,
    );
  }
  if (strategy.backjumps && strategy.frontier)
    throw new ProgramError("a strategy that backjumps cannot have a frontier of its own");
  return strategy;
}
