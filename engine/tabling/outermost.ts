import { type Outcome, outcomesOf } from "../forest/unfold.ts";
import { Barrier } from "../machine/backjumping.ts";
import type { Machine } from "../machine/machine.ts";
import type { Move } from "../machine/move.ts";
import type { Call } from "../machine/position.ts";
import { extend } from "../unknowns/trail.ts";
import { replyWith } from "./evaluation.ts";
import { Nogoods } from "./nogoods.ts";
import type { Table } from "./table.ts";

/** Whether a stored nogood shows that a call from outside any table has no answer. */
export function ruledOut(machine: Machine, call: Call): boolean {
  const { assumptions, model, at } = machine;
  const nogood = machine.nogoods?.match(call, at.scope.nesting > 0, (slot) => model.find(assumptions, slot));
  if (nogood === undefined) return false;
  machine.stats.nogoodHits++;
  for (const assumption of nogood) Barrier.blame(at.scope.barrier, assumption);
  return true;
}

/** Gives a call from outside any table each distinct pair of value and assumptions, or stores its nogood. */
export function offer(machine: Machine, table: Table): Move {
  const tables = machine.tables!;
  const { barrier, nesting } = machine.at.scope;
  const source = outcomesOf(table.answers, tables, machine.budget);
  const outcomes: Outcome[] = [];
  const has = (index: number): boolean => {
    for (let next; outcomes.length <= index && !(next = source.next()).done;) outcomes.push(next.value);
    return index < outcomes.length;
  };
  const premises = barrier !== null || !has(0) ? tables.premisesOf(table) : [];
  for (const { slot } of premises) Barrier.blame(barrier, machine.model.find(machine.assumptions, slot)!);
  if (tables.missedAssumption) Barrier.blameAll(barrier);
  if (!has(0)) {
    if (
      !tables.missedAssumption &&
      (machine.nogoods ??= new Nogoods()).add(table.call, nesting > 0, premises)
    )
      machine.stats.nogoods++;
    return table.answers.length === 0 ? "backtrack" : machine.fail("each derivation contradicts itself");
  }
  // A strategy that reorders the alternatives needs their number.
  if (machine.ordering !== undefined) has(Infinity);
  const take = (machine: Machine, index: number): Move => accept(machine, outcomes[index]);
  return has(outcomes.length)
    ? machine.choose(Number.MAX_SAFE_INTEGER, take, has)
    : machine.choose(outcomes.length, take);
}

function accept(machine: Machine, { answer, propositions, cost }: Outcome): Move {
  machine.assumptions = propositions.reduce(extend, machine.assumptions);
  machine.cost += cost;
  return cost > 0 ? machine.pause((machine) => replyWith(machine, answer)) : replyWith(machine, answer);
}
