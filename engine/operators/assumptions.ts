import { ProgramError } from "../errors.ts";
import { Barrier } from "../machine/backjumping.ts";
import type { Machine } from "../machine/machine.ts";
import type { Move } from "../machine/move.ts";
import { operation, type Program, program } from "../program.ts";
import { show } from "../show.ts";
import { restartThreading } from "../tabling/tabled.ts";
import { Spelling } from "../unknowns/model.ts";
import type { Proposition, Slot } from "../unknowns/registry.ts";
import { extend } from "../unknowns/trail.ts";
import type { Unknown } from "../unknowns/unknown.ts";

/** The value that this branch is known to have set. A tabled call does not see what other tabled calls set. */
function held(machine: Machine, slot: Slot): Proposition | undefined {
  if (slot.given !== undefined) return slot.given;
  const { table, barrier } = machine.at.scope;
  if (table !== null)
    return machine.local.find(machine.assumptions, slot)?.proposition ?? machine.tables!.consult(table, slot);
  const assumption = machine.model.find(machine.assumptions, slot);
  if (assumption !== undefined && barrier !== null) Barrier.blame(barrier, assumption);
  return assumption?.proposition;
}

function record(machine: Machine, proposition: Proposition): void {
  machine.assumptions = extend(machine.assumptions, proposition);
  if (machine.at.scope.table === null) return;
  machine.uses = { part: proposition, rest: machine.uses };
  if (proposition.slot.possible?.length !== 1) machine.tables!.isCertain = false;
}

/** Handles an unknown that must be set by now, and is not known to be. */
function unset(machine: Machine, slot: Slot): Move {
  const { table, nesting, barrier } = machine.at.scope;
  if (table !== null && !machine.tables!.threaded.includes(slot))
    return machine.settled((machine) => restartThreading(machine, slot));
  // A body may catch this, and then fail for want of an assumption, which no nogood or culprit can express.
  if (table !== null) machine.tables!.missedAssumption = true;
  Barrier.blameAll(barrier);
  const fault =
    nesting > 0 ? "a nested search may read only unknowns that are set" : "it has no domain to choose from";
  return machine.raise(new ProgramError(`${slot.unknown} is not set, and ${fault}`));
}

const assumption = operation<Unknown, unknown>({
  name: "assume",
  isInline: true,
  perform(machine, { first: unknown, second: value }) {
    const slot = machine.settings.registry.slotOf(unknown);
    const known = held(machine, slot);
    if (known !== undefined) {
      if (slot.find(value) === known) return machine.reply();
      return machine.fail(machine.observe && `${unknown} is ${show(known.value)}, not ${show(value)}`);
    }
    if (machine.at.scope.nesting > 0) return unset(machine, slot);
    const proposition = slot.propose(value);
    if (proposition === undefined)
      return machine.fail(machine.observe && `${unknown} cannot be ${show(value)}`);
    record(machine, proposition);
    return machine.reply();
  },
});

/** Sets an unknown for the rest of this branch. Fails if it has another value, or this one is outside its domain. */
export function assume<T>(unknown: Unknown<T>, value: NoInfer<T>): Program<void> {
  return program(assumption, 0, unknown as Unknown, value as unknown);
}

function readable({ value }: Proposition): unknown {
  return value instanceof Spelling ? value.text : value;
}

function chooseAmong(machine: Machine, propositions: readonly Proposition[]): Move {
  return machine.choose(propositions.length, (machine, index) => {
    record(machine, propositions[index]);
    return machine.reply(propositions[index].value);
  });
}

const reading = operation<Unknown>({
  name: "valueOf",
  isInline: true,
  perform(machine, { first: unknown }) {
    const slot = machine.settings.registry.slotOf(unknown);
    const known = held(machine, slot);
    if (known !== undefined) return machine.reply(readable(known));
    if (machine.at.scope.nesting > 0 || slot.unknown.domain === undefined) return unset(machine, slot);
    return chooseAmong(machine, slot.possible!);
  },
});

/** The value of an unknown. If it is not set, chooses one from its domain and assumes it. */
export function valueOf<T>(unknown: Unknown<T>): Program<T> {
  return program(reading, 0, unknown as Unknown, undefined);
}

const guessing = operation<Unknown, readonly unknown[]>({
  name: "guess",
  isInline: true,
  perform(machine, { first: unknown, second: guesses }) {
    const slot = machine.settings.registry.slotOf(unknown);
    if (slot.given !== undefined) return machine.reply(readable(slot.given));
    slot.isGuessed = true;
    const known = held(machine, slot);
    if (known !== undefined)
      return guesses.some((value) => slot.find(value) === known)
        ? machine.reply(known.value)
        : machine.fail(machine.observe && `${unknown} is ${show(known.value)}, which is no guess here`);
    if (machine.at.scope.nesting > 0) return unset(machine, slot);
    return chooseAmong(machine, [...new Set(guesses.flatMap((value) => slot.propose(value) ?? []))]);
  },
});

/** The value that the prior gives an unknown. If it gives none, chooses one of the guesses and assumes it. */
export function guess<T>(unknown: Unknown<T>, guesses: readonly NoInfer<T>[]): Program<T> {
  if (!Array.isArray(guesses)) throw new ProgramError("guess needs an unknown and an array of values");
  return program(guessing, 0, unknown as Unknown, guesses as readonly unknown[]);
}

function couldPass(machine: Machine, slot: Slot, test: (value: unknown) => unknown): boolean {
  const known = held(machine, slot);
  if (known !== undefined) return known.value instanceof Spelling || Boolean(test(known.value));
  if (slot.possible === undefined || machine.at.scope.nesting > 0) return true;
  for (const { value } of slot.possible) if (test(value)) return true;
  return false;
}

const hint = operation<readonly Unknown[], (value: unknown) => unknown>({
  name: "couldBe",
  isInline: true,
  perform(machine, { first: unknowns, second: test }) {
    const { hints, registry } = machine.settings;
    if (hints)
      for (const unknown of unknowns)
        if (!couldPass(machine, registry.slotOf(unknown), test))
          return machine.fail(machine.observe && `no possible value of ${unknown} fits`);
    return machine.reply();
  },
});

/**
 * A hint that what follows needs each unknown to pass a test. Fails if one has no possible value that
 * does. It assumes nothing, and removing it must change no answer.
 */
export function couldBe<T>(unknowns: readonly Unknown<T>[], test: (value: T) => unknown): Program<void> {
  if (!Array.isArray(unknowns)) throw new ProgramError("couldBe needs an array of unknowns");
  return program(hint, 0, unknowns as readonly Unknown[], test as (value: unknown) => unknown);
}
