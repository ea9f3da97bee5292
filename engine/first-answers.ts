import { Keys } from "./keys.ts";
import { Budget, LimitError, type Limits } from "./limits.ts";
import { handOn, type Program, requestOf } from "./program.ts";
import { Run, settingsOf } from "./search.ts";
import { type Model, modelOf } from "./unknowns/model.ts";
import { propositionsOf } from "./unknowns/trail.ts";

export interface Found<T> {
  readonly value: T;
  /** What it took for granted that the model leaves unset. */
  readonly assumptions: Model;
}

export interface FirstAnswers<T> {
  readonly found: readonly Found<T>[];
  /** "exhausted" if there are no others, "more" if there are, and "limit" if the search stopped before it could tell. */
  readonly end: "exhausted" | "more" | "limit";
}

interface Options<T> {
  readonly model: Model;
  readonly limits: Limits | undefined;
  readonly most: number;
  /** What the answers are put in order by, if not by their cost. */
  readonly rank?: (value: T) => number;
}

/** After an answer, the search gives up once it has gone this many steps, and 16 times those so far, without another. */
const patience = 1_000_000;
/** If answers need not come in order, so many more steps go to looking for better ones. */
const secondThoughts = 100_000;

/** The first distinct answers of a program that may have no end of them, or give each many times. */
export function firstAnswers<T>(
  program: Program<T>,
  { model, limits, most, rank }: Options<T>,
): FirstAnswers<T> {
  const budget = new Budget(limits);
  const request = requestOf(program, "search");
  handOn(request);
  const run = new Run<T>(request, settingsOf({ model, strategy: "best-first" }, budget));
  const keys = new Keys();
  const found = new Map<unknown, Found<T>>();
  let isInOrder = true;
  /** True if it finds a new answer, and false if there is none. */
  const findNext = (): boolean => {
    for (let next; !(next = run.next()).done;) {
      const { value } = next;
      const key = keys.of(value);
      if (found.has(key)) continue;
      found.set(key, { value, assumptions: modelOf(propositionsOf(run.machine.assumptions)) });
      isInOrder &&= rank === undefined || rank(value) === run.machine.cost;
      return true;
    }
    return false;
  };
  let outcome: boolean | undefined;
  try {
    do outcome = found.size === 0 ? findNext() : budget.attempt(patience + 16 * budget.steps, findNext);
    while (outcome && found.size <= most);
    if (outcome && !isInOrder)
      budget.attempt(secondThoughts, () => {
        while (findNext());
      });
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    outcome = undefined;
  }
  const ordered = [...found.values()];
  if (rank !== undefined)
    ordered.sort((a, b) => rank(a.value) - rank(b.value) || a.assumptions.size - b.assumptions.size);
  return {
    found: ordered.slice(0, most),
    end: found.size > most ? "more" : outcome === false ? "exhausted" : "limit",
  };
}
