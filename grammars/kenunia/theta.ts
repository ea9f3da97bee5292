// θ-theory (Siskind 1992, §4.3.2). Roles pass down from a marked position to the word that gives it its referent.
import { guess } from "../../engine/operators/assumptions.ts";
import { ensure } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body, Program } from "../../engine/program.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { none } from "../meanings/meaning.ts";
import { emptyGrid, type Grid, type Roles } from "./grid.ts";
import { inert, type Phrase } from "./phrase.ts";
import { bitsIn, type ThetaMap } from "./theta-map.ts";
import { gridOf, referentOf, zero } from "./unknowns.ts";

const discharging = "θ-theory: an assigner discharges its grid";

/**
 * A word where it stands at D-structure: it receives some roles, and has a grid to discharge. Where the prior is
 * silent, only a noun or a name is guessed to refer, and only a verb or a preposition to assign roles (§4.3.1).
 */
export const interpreted = tabled(function* (
  word: string,
  label: string,
  roles: Roles,
  map: ThetaMap,
): Body<Phrase> {
  const mayRefer = word !== zero && ["N0", "N2", "D2"].includes(label);
  const mayAssign = word !== zero && ["V0", "P0"].includes(label);
  // A θ-map says nothing of a noun that receives no role: it may refer to something that other utterances name.
  const isFree = mayRefer && roles.length === 0;
  const referent = isFree ? none : yield* guess(referentOf(word), mayRefer ? map.referents : [none]);
  yield* ensure(
    roles.every((role) => map.has(role, referent)),
    "θ-theory: each mapping is in the θ-map",
  );
  const grid = yield* guess(gridOf(word), mayAssign ? map.grids : [emptyGrid]);
  return { ...inert, grid, marks: !grid.isEmpty, mappings: bitsIn(map, roles, referent) };
}, "θ-marking");

/** The roles that a head of bar level 0 or 1 gives its sister. Only a functional head may leave one unmarked. */
export const discharge = nondet(function* (
  grid: Grid,
  level: 0 | 1,
  hasSister: boolean,
  isFunctional: boolean,
): Body<Roles> {
  const roles = grid.roles[level];
  yield* ensure(hasSister || roles.length === 0, discharging);
  yield* ensure(!hasSister || roles.length > 0 || isFunctional, "θ-criterion: each argument is marked");
  return roles;
}, "discharge");

/** For a terminal that does not project, and so has no sister to mark. */
export const assignsNothing = ({ grid }: Phrase): Program<void> => ensure(grid.isEmpty, discharging);

export const meansSomething = ({ marks }: Phrase): Program<void> =>
  ensure(marks, "θ-theory: there is at least one mapping");
