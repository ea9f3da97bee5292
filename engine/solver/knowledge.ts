import { ProgramError } from "../errors.ts";
import { buildForest } from "../forest/build.ts";
import type { Settings } from "../machine/machine.ts";
import { nondet } from "../operators/procedure.ts";
import type { Body, Program } from "../program.ts";
import { Proposition, type Slot } from "../unknowns/registry.ts";
import { compile } from "./compile.ts";
import { Network } from "./network.ts";
import { possibleIn, type Solutions } from "./solutions.ts";
import { Solver } from "./solve.ts";

const succeeds = nondet(function* (program: Program<unknown>): Body<void> {
  yield* program;
}, "the program");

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

  /**
   * Requires that a program have an answer. Its forest is built under the values still possible, and
   * narrows them. `order` lists its unknowns, related ones together. False if no model is left, as far as
   * can be told without solving; nothing more may be added then.
   */
  require(program: Program<unknown>, order: readonly Slot[], source: number): boolean {
    const forest = buildForest(succeeds(program), this.settings);
    return this.network.add(compile(forest, order, this.settings.budget), source);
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

  private search(slots: readonly Slot[], anyWillDo: boolean): Solutions | undefined {
    const constraints = this.network.living();
    const all = new Set([...slots, ...constraints.flatMap((constraint) => constraint.slots)]);
    this.others.clear();
    for (const slot of all)
      if (slot.possible === undefined)
        this.others.set(slot, new Proposition(slot, slot.propositions.length, undefined));
    const closed = [...this.others].map(([slot, other]) => [slot, [...slot.propositions, other]] as const);
    return this.network.suppose(closed, () => new Solver(this.network, anyWillDo).solve(constraints, all));
  }
}

/** The error for an unknown that could take any value at all. */
export function uncountable({ unknown }: Slot): ProgramError {
  return new ProgramError(
    `${unknown} has no domain and an analysis leaves it unset, so the models cannot be counted`,
  );
}
