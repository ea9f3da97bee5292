// Which of a model's propositions keep a program from having an answer.
import { type Budget, LimitError } from "./limits.ts";
import { handOn, type Program, requestOf } from "./program.ts";
import { Run, settingsOf } from "./search.ts";
import { show } from "./show.ts";
import { type Model, modelOf } from "./unknowns/model.ts";
import { Registry } from "./unknowns/registry.ts";
import { propositionsOf } from "./unknowns/trail.ts";
import type { Unknown } from "./unknowns/unknown.ts";

/** Some propositions to give up, and what an answer then assumes in their place. It may need no value for one. */
export interface Repair {
  readonly retracted: Model;
  readonly assumed: Model;
}

export interface Blame {
  /** These propositions alone leave no answer, whatever the other unknowns are. */
  readonly culprits: Model;
  /** True if no smaller set does that. False if a limit was reached before that was shown. */
  readonly smallest: boolean;
  /** Each change of one proposition that gives an answer. If there is none: a change with no needless part, if found. */
  readonly repairs: readonly Repair[];
}

/** The steps that one trial may take. The more unknowns are free, the larger its forest. */
const stepsPerTrial = 400_000;

/** What an answer assumes; false if there is none; undefined if that would take too long to tell. */
type Verdict = Model | false | undefined;

/** Finds what is to blame for a program's having no answer under a model. The best so far stands if a limit is reached. */
export function blame(program: Program<unknown>, model: Model, budget: Budget, fixed?: Model): Blame {
  const request = requestOf(program, "blame");
  handOn(request);
  const only = (kept: readonly Unknown[]): Model => model.filter((_, unknown) => kept.includes(unknown));
  const trial = (kept: readonly Unknown[]): Verdict =>
    budget.attempt(stepsPerTrial, () => {
      const run = new Run(request, settingsOf({}, budget, new Registry(only(kept).merge(fixed ?? []))));
      return !run.next().done && modelOf(propositionsOf(run.machine.assumptions));
    });
  const all = [...model.keys()];
  const without = (some: readonly Unknown[], ...others: Unknown[]): Unknown[] =>
    some.filter((unknown) => !others.includes(unknown));
  const repairs: Repair[] = [];
  const repair = (freed: readonly Unknown[], answer: Model): void =>
    void repairs.push({
      retracted: only(freed),
      assumed: answer.filter((_, unknown) => only(freed).has(unknown)),
    });

  /** From a set that has an answer, finds a repair that leaves it alone. */
  const repairBeside = (start: readonly Unknown[], first: Model): void => {
    let [kept, answer] = [start, first];
    const agrees = (unknown: Unknown): boolean =>
      answer.has(unknown) && show(answer.get(unknown)) === show(model.get(unknown));
    for (const unknown of without(all, ...start)) {
      const verdict = agrees(unknown) ? answer : trial([...kept, unknown]);
      if (verdict) [kept, answer] = [[...kept, unknown], verdict];
    }
    repair(without(all, ...kept), answer);
  };

  let culprits = all;
  let smallest = false;
  try {
    for (const unknown of all) {
      const answer = trial(without(all, unknown));
      if (answer) repair([unknown], answer);
    }
    const freedBy = (): Unknown[][] => repairs.map(({ retracted }) => [...retracted.keys()]);
    const needed = freedBy().flat();
    for (const unknown of without(all, ...needed).reverse())
      if (trial(without(culprits, unknown)) === false) culprits = without(culprits, unknown);
    if (repairs.length === 0 && culprits.length > 0) {
      const answer = trial(without(culprits, culprits[0]));
      if (answer) repairBeside(without(culprits, culprits[0]), answer);
    }
    // A set of culprits has a member of every repair. A smaller set that does so too either is one, or shows a new repair.
    for (;;) {
      const rival = hittingSet(freedBy(), culprits.length - 1, budget);
      const verdict = rival && trial(rival);
      smallest = rival === undefined;
      if (verdict === undefined) break;
      if (verdict === false) culprits = rival!;
      else repairBeside(rival!, verdict);
    }
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
  }
  const least = Math.min(...repairs.map(({ retracted }) => retracted.size));
  const best = repairs.filter(({ retracted }) => retracted.size === least);
  return { culprits: only(culprits), smallest, repairs: least === 1 ? best : best.slice(0, 1) };
}

/** A smallest set that meets each of some sets, if it has no more than `most` members. */
function hittingSet<T>(sets: readonly (readonly T[])[], most: number, budget: Budget): T[] | undefined {
  const extend = (chosen: T[], room: number): T[] | undefined => {
    budget.step(sets.length);
    const missed = sets.find((set) => !set.some((member) => chosen.includes(member)));
    if (missed === undefined) return chosen;
    for (const member of room > 0 ? missed : []) {
      const whole = extend([...chosen, member], room - 1);
      if (whole !== undefined) return whole;
    }
    return undefined;
  };
  for (let size = 0; size <= most; size++) {
    const found = extend([], size);
    if (found !== undefined) return found;
  }
  return undefined;
}
