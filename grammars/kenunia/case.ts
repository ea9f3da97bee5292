// Case theory (Siskind 1992, §4.3.2).
import { ensure } from "../../engine/operators/choice.ts";
import type { Program } from "../../engine/program.ts";
import { emptyGrid, type Grid, noRoles } from "./grid.ts";
import type { Position } from "./phrase.ts";
import type { Stretch } from "./stretch.ts";
import type { Category } from "./unknowns.ts";

/** I1 and P0 give their sisters case. So does a V0 that has an external argument: Burzio's generalization. */
export function assignsCase(x: Category, level: 0 | 1, grid: Grid): boolean {
  return level === 1 ? x === "I" : x === "P" || (x === "V" && grid.roles[1].length > 0);
}

export function caseFilter(x: Category, stretch: Stretch, { hasCase }: Position): Program<void> {
  return ensure(x !== "D" || !stretch.isOvert || hasCase, "case filter: an overt DP has case");
}

/** Prunes early: the case of a specifier depends on nothing inside its sister, unless it comes from a trace. */
export function couldHaveCase(x: Category, specifier: Stretch): Program<void> {
  const hasCase = assignsCase(x, 1, emptyGrid) || specifier.utterance.caseByChain;
  return caseFilter("D", specifier, { roles: noRoles, hasCase });
}
