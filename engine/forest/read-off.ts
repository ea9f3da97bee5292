// A tabled call that returns all that it has built cannot be packed, and never ends if there is no end to that.
// So rules return nothing, and what they stand for is read off their forest as it is needed.
import { ProgramError } from "../errors.ts";
import type { Budget } from "../limits.ts";
import { Thrown } from "../machine/move.ts";
import type { Call } from "../machine/position.ts";
import { assume } from "../operators/assumptions.ts";
import { Buffered, cost, either, oneOf } from "../operators/choice.ts";
import { followed } from "../operators/followed.ts";
import { nondet } from "../operators/procedure.ts";
import { type Body, operation, type Program, program } from "../program.ts";
import { Tables } from "../tabling/table.ts";
import { lookUp, tabled } from "../tabling/tabled.ts";
import type { Proposition } from "../unknowns/registry.ts";
import { foldPropositions } from "./fold.ts";
import type { Answer, Forest } from "./forest.ts";
import { type Reading, shortlists } from "./shortlist.ts";
import { type Outcome, outcomesOf } from "./unfold.ts";

/** With more ways than this to set the unknowns, it is quicker to check each value. */
const mostWays = 32;

/** The distinct values of the derivations that assume only some propositions, or of all, smallest first. */
class Listing<T> {
  private readonly values: T[] = [];
  private readonly keys = new Set<unknown>();
  private readonly reading: Reading<T>;
  private readonly read: (most: number) => { values: readonly T[]; isCut: boolean };
  /** How many to read next. */
  private batch = 2;
  private isWhole = false;

  constructor(
    forest: Forest,
    propositions: readonly Proposition[] | undefined,
    reading: Reading<T>,
    budget: Budget,
  ) {
    const assumed = propositions && new Set(propositions);
    this.reading = reading;
    this.read = (most) => {
      const semiring = shortlists(reading, most, budget);
      return foldPropositions(forest, semiring, (used) =>
        assumed?.has(used) === false ? semiring.zero : semiring.one,
      );
    };
  }

  /** The size of the value at an index; undefined past the last. */
  sizeAt(index: number): number | undefined {
    while (index >= this.values.length && !this.isWhole) {
      const { values, isCut } = this.read(this.batch);
      for (const value of values)
        if (this.keys.size < this.keys.add(this.reading.key(value)).size) this.values.push(value);
      this.isWhole = !isCut;
      this.batch *= 2;
    }
    return index < this.values.length ? this.reading.size(this.values[index]) : undefined;
  }

  /** The values from an index on that have the same size. */
  *alike(start: number): Generator<T> {
    for (let index = start; this.sizeAt(index) === this.sizeAt(start); index++) yield this.values[index];
  }
}

const rootOf = tabled(function* (rules: Program<unknown>): Body<void> {
  yield* rules;
}, "the rules");

const growing = operation<Call>({
  name: "readOff",
  perform(machine, { first: call }) {
    if (machine.at.scope.table !== null || !machine.settings.tables)
      throw new ProgramError("readOff needs a search with tables, and cannot run inside a tabled call");
    machine.tables = new Tables(machine.assumptions, machine.model);
    return lookUp(machine, call, (machine, { answers }) => {
      const { size, isCertain } = machine.tables!;
      return machine.reply([{ roots: answers, size, isCertain, wholeBelow: Infinity }, machine.budget]);
    });
  },
});

/** The values of each size are offered only once that size is paid for, so `best-first` merges listings in order. */
function valueFrom<T>(listing: Listing<T>, start: number, paid: number): Program<T> {
  const size = listing.sizeAt(start);
  if (size === undefined) return oneOf([]);
  const larger = nondet(
    () => valueFrom(listing, start + [...listing.alike(start)].length, size + 1),
    "readOff",
  );
  return paying(size - paid, either(oneOf(listing.alike(start)), paying(1, larger())));
}

const paying = nondet(function* <T>(amount: number, then: Program<T>): Body<T> {
  yield* cost(amount);
  return yield* then;
}, "readOff");

const assuming = nondet(function* <T>(propositions: readonly Proposition[], then: Program<T>): Body<T> {
  for (const { slot, value } of propositions) yield* assume(slot.unknown, value);
  return yield* then;
}, "readOff");

/**
 * Gives each distinct value that the derivations of some rules stand for, smallest first, once for each consistent
 * set of assumptions. A value costs its size. The forest may have cycles, and the values no end.
 *
 * Where the model leaves unknowns unset, the forest is read once for each way to set them. If those are many
 * and there is a `check`, a program that makes the assumptions of one value, it is read once and each value is checked.
 */
export function readOff<T>(
  rules: Program<unknown>,
  reading: Reading<T>,
  check?: (value: T) => Program<unknown>,
): Program<T> {
  const grown: Program<[Forest, Budget]> = program(growing, 0, rootOf(rules) as unknown as Call, undefined);
  return followed(grown, ([forest, budget]) => {
    const outcomes = (roots: readonly Answer[]): Generator<Outcome> =>
      outcomesOf(roots, { assumes: true, costs: false }, budget);
    for (const { answer } of outcomes(forest.roots.filter(({ value }) => value instanceof Thrown)))
      throw (answer.value as Thrown).error;
    const roots = forest.roots.filter(({ value }) => !(value instanceof Thrown));
    const values = (propositions?: readonly Proposition[]): Program<T> =>
      valueFrom(new Listing({ ...forest, roots }, propositions, reading, budget), 0, 0);
    if (check === undefined || !new Buffered(outcomes(roots)).has(mostWays))
      return followed(oneOf(outcomes(roots)), ({ propositions }) =>
        assuming(propositions, values(propositions)),
      );
    return followed(values(), (value) => followed(check(value), () => oneOf([value])));
  });
}
