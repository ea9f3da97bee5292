// `blind` says that it has found every model, which is true only if its strategy leaves nothing out.
import { ProgramError } from "../engine/errors.ts";
import { show } from "../engine/show.ts";
import {
  type Branch,
  type Frontier,
  type Ordering,
  type Strategy,
  strategyOf,
} from "../engine/strategies.ts";

const fields: Record<string, string> = { frontier: "function", ordering: "function", backjumps: "boolean" };

/** The same strategy, but it throws `ProgramError` where it would skip or repeat a part of the search. */
export function checkedStrategy(strategy: Strategy): Strategy {
  const shape = `a strategy is an object that may have ${Object.keys(fields).join(", ")}`;
  if (typeof strategy !== "object" || strategy === null || Array.isArray(strategy))
    throw new ProgramError(shape);
  for (const [field, value] of Object.entries(strategy)) {
    if (!Object.hasOwn(fields, field)) throw new ProgramError(`${shape}, but not ${field}`);
    if (value !== undefined && typeof value !== fields[field])
      throw new ProgramError(`${field} must be a ${fields[field]}`);
  }
  const { frontier, ordering, backjumps } = strategyOf(strategy);
  return {
    backjumps,
    frontier: frontier && (<B extends Branch>() => checkedFrontier(strategy.frontier!<B>())),
    ordering: ordering && ((seed) => checkedOrdering(strategy.ordering!(seed))),
  };
}

function checkedFrontier<B extends Branch>(frontier: Frontier<B>): Frontier<B> {
  if (typeof frontier?.add !== "function" || typeof frontier.take !== "function")
    throw new ProgramError("the strategy's frontier must return an object with the functions add and take");
  // One that starts again drops branches and takes its first many times, by design.
  if (frontier.repeats !== undefined) return frontier;
  const waiting = new Set<B>();
  return {
    add(branch) {
      waiting.add(branch);
      frontier.add(branch);
    },
    take() {
      const branch = frontier.take();
      if (branch === undefined && waiting.size > 0)
        throw new ProgramError("the strategy's frontier dropped a branch, so models could be missed");
      if (branch !== undefined && !waiting.delete(branch))
        throw new ProgramError(
          "the strategy's frontier must take each branch that was added once, or else undefined",
        );
      return branch;
    },
  };
}

function checkedOrdering(ordering: Ordering): Ordering {
  const form = "the strategy's ordering must have the form seed => count => turn => index";
  if (typeof ordering !== "function") throw new ProgramError(form);
  return (count) => {
    const indexAt = ordering(count);
    if (typeof indexAt !== "function") throw new ProgramError(form);
    const taken = new Set<number>();
    return (turn) => {
      const index = indexAt(turn);
      if (!Number.isInteger(index) || index < 0 || index >= count || taken.has(index))
        throw new ProgramError(
          `the strategy's ordering must give each index from 0 to ${count - 1} once, but gave ${show(index)} at turn ${turn}`,
        );
      taken.add(index);
      return index;
    };
  };
}
