import { ProgramError } from "../errors.ts";
import { buildForest } from "../forest/build.ts";
import type { Settings } from "../machine/machine.ts";
import { nondet } from "../operators/procedure.ts";
import type { Body, Program } from "../program.ts";
import { Proposition, type Slot } from "../unknowns/registry.ts";
import { subset, superset } from "./approximate.ts";
import { compile } from "./compile.ts";
import { Network } from "./network.ts";
import { possibleIn, type Solutions } from "./solutions.ts";
import { Solver } from "./solve.ts";

/** Drops a program's answers, so that its forest has one root. */
export const succeeds = nondet(function* (program: Program<unknown>): Body<void> {
  yield* program;
}, "the program");

/**
 * What to do with a forest whose diagram is not quickly made: go on to the "whole", or settle for a "bound"
 * that has all its models, or for a "guess" that has only some.
 */
export type Effort = "whole" | "bound" | "guess";

/** A diagram is quickly made if it takes no more nodes than its forest has, and this many. */
const quickNodes = 20_000;

/** What is known of some unknowns, given that each of a number of programs has an answer. */
export class Knowledge {
  readonly network: Network;
  private readonly settings: Settings;
  /** For a slot without a domain: the value that stands for all those that no program has assumed. */
  private readonly others = new Map<Slot, Proposition>();

  constructor(settings: Settings) {
    this.settings = settings;
    this.network = new Network(settings.budget);
  }

  /** Whether it is plain, without solving, that there is no model. Nothing more may be required then. */
  get isRefuted(): boolean {
    return this.network.conflict !== undefined;
  }

  /**
   * Requires that a program have an answer. Its forest is built under the values still possible, and
   * narrows them. `order` lists its unknowns, related ones together. False if a stand-in was used.
   */
  require(program: Program<unknown>, order: readonly Slot[], source: number, effort: Effort): boolean {
    const { budget } = this.settings;
    const forest = buildForest(succeeds(program), this.settings);
    if (forest.isCertain && forest.roots.length > 0) return true;
    const compiled = compile(forest, order, budget, effort === "whole" ? Infinity : quickNodes + forest.size);
    this.network.add(compiled ?? (effort === "bound" ? superset : subset)(forest, budget), source);
    return compiled !== undefined;
  }

  /** Whether there is a model. */
  isSatisfiable(): boolean {
    return this.search([], true) !== undefined;
  }

  /** All the models over some slots and those that the constraints mention; undefined if there is none. */
  solve(slots: readonly Slot[]): Solutions | undefined {
    const solutions = this.search(slots, false);
    if (solutions === undefined || this.others.size === 0) return solutions;
    const possible = possibleIn(solutions);
    for (const [slot, other] of this.others) if (possible.has(other)) throw uncountable(slot);
    return solutions;
  }

  /** The combinations of values that some slots have in the models, given some propositions. */
  combinations([slot, ...others]: readonly Slot[], given: readonly Proposition[] = []): Proposition[][] {
    if (slot === undefined) return [[...given]];
    const solutions = slot.possible?.length === 1 ? undefined : this.search([slot], false, given);
    const values =
      solutions === undefined
        ? slot.possible!
        : [...possibleIn(solutions)].filter((value) => value.slot === slot);
    return values.flatMap((value) => this.combinations(others, [...given, value]));
  }

  private search(
    slots: readonly Slot[],
    anyWillDo: boolean,
    given: readonly Proposition[] = [],
  ): Solutions | undefined {
    if (this.isRefuted) return undefined;
    const constraints = this.network.living();
    const all = new Set([...slots, ...constraints.flatMap((constraint) => constraint.slots)]);
    this.others.clear();
    for (const slot of all)
      if (slot.possible === undefined)
        this.others.set(slot, new Proposition(slot, slot.propositions.length, undefined));
    const closed = [...this.others].map(([slot, other]) => [slot, [...slot.propositions, other]] as const);
    return this.network.suppose([...closed, ...given.map((value) => [value.slot, [value]] as const)], () =>
      new Solver(this.network, anyWillDo).solve(constraints, all),
    );
  }
}

/** The error for an unknown that could take any value at all. */
export function uncountable({ unknown }: Slot): ProgramError {
  return new ProgramError(
    `${unknown} has no domain and an analysis leaves it unset, so the models cannot be counted`,
  );
}
