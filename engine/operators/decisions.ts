// What a theory tells a learner that counts, and may ask of it. It never sees a weight.
import { ProgramError } from "../errors.ts";
import type { Beam } from "../forest/beam.ts";
import type { Machine } from "../machine/machine.ts";
import type { Move } from "../machine/move.ts";
import { operation, type Program, program } from "../program.ts";
import type { Proposition } from "../unknowns/registry.ts";
import type { Unknown } from "../unknowns/unknown.ts";

/** That an unknown has a value here. Elsewhere, even in the same utterance, it may have another. */
export type Event = readonly [Unknown, unknown];

/** The value that an unknown has had most often; undefined if it has had none. */
export type Likeliest = (unknown: Unknown) => unknown;

/** What one decision amounts to. */
export interface Account {
  /** The events whose probabilities make up its own. */
  readonly draws?: readonly Event[];
  /** Events that are only counted, for `recall`, `likeliest` and the ranking of analyses. */
  readonly notes?: readonly Event[];
  /** Its probability is multiplied by exp(-cost). */
  readonly cost?: number;
  /** Each is a list of values, and gets a weight of its own when analyses are ranked. */
  features?(): readonly (readonly unknown[])[];
  /** How much each feature counts. Default: 1. */
  readonly strength?: number;
}

/** One kind of decision. */
export interface Decider {
  readonly name: string;
  account(likeliest: Likeliest, ...args: readonly unknown[]): Account;
}

/** A decision as a derivation has it, in the place of an assumption's value. */
export interface Decided {
  readonly name: string;
  readonly args: readonly unknown[];
}

/** The learner's side. */
export interface Weigher {
  /** What a derivation keeps of a decision; undefined if it is ruled out. */
  leafOf(decider: Decider, args: readonly unknown[]): Proposition | undefined;
  /** The values that an unknown has had so often, heaviest first; undefined while they are still being counted. */
  recall(unknown: Unknown, least: number): readonly unknown[] | undefined;
  readonly likeliest: Likeliest;
  /** For a table that may keep only so many answers, if it is to be pruned. */
  beamOf(width: number): Beam | undefined;
}

const deciding = operation<Decider, readonly unknown[]>({
  name: "a decision",
  isInline: true,
  perform(machine, { first: decider, second: args }) {
    const { weigher } = machine.settings;
    if (weigher === undefined) return machine.reply();
    if (machine.at.scope.table?.beam?.isPromising(machine.uses, machine.cost) === false) return "backtrack";
    const leaf = weigher.leafOf(decider, args);
    if (leaf === undefined) return machine.fail(undefined);
    machine.uses = { part: leaf, rest: machine.uses };
    return machine.reply();
  },
});

/**
 * Names a kind of local decision, which `weighted` counts and other learners pass over. Its arguments are compared
 * by identity, so they should be primitives or meanings.
 */
export function decision<A extends unknown[]>(
  name: string,
  account: (likeliest: Likeliest, ...args: A) => Account,
): (...args: A) => Program<void> {
  if (typeof name !== "string" || typeof account !== "function")
    throw new ProgramError("decision needs a name and a function");
  const decider = { name, account } as Decider;
  const decide = (...args: A): Program<void> => program(deciding, 0, decider, args as readonly unknown[]);
  // The mark tells compiled code that this gives a program, and is no plain generator.
  return Object.assign(decide, { $procedure: decider });
}

function unweighted(machine: Machine, operator: string): Move {
  return machine.raise(new ProgramError(`${operator} needs counts, which only the weighted learner has`));
}

const recalling = operation<Unknown, readonly [least: number, expected: unknown]>({
  name: "recall",
  isInline: true,
  perform(machine, { first: unknown, second: { 0: least, 1: expected } }) {
    const values = machine.settings.weigher?.recall(unknown, least);
    if (expected !== undefined)
      return values === undefined || values.includes(expected)
        ? machine.reply(expected)
        : machine.fail(undefined);
    if (values === undefined) return unweighted(machine, "recall with no value to expect");
    return machine.choose(values.length, (machine, index) => machine.reply(values[index]));
  },
});

/**
 * Chooses among the values that an unknown has had at least `least` times. With `expected`, only that one will do,
 * and it passes for as long as the counting goes on.
 */
export function recall<T>(unknown: Unknown<T>, least: number, expected?: NoInfer<T>): Program<T> {
  return program(recalling, 0, unknown as Unknown, [least, expected] as const);
}

const ranking = operation<Unknown>({
  name: "likeliest",
  isInline: true,
  perform: (machine, { first: unknown }) => machine.reply(machine.settings.weigher?.likeliest(unknown)),
});

/** The value that an unknown has had most often, if any. */
export function likeliest<T>(unknown: Unknown<T>): Program<T | undefined> {
  return program(ranking, 0, unknown as Unknown, undefined);
}
