import { InputError } from "../../engine/errors.ts";
import { interned } from "../../engine/structure.ts";
import { constant } from "../meanings/meaning.ts";
import { readMeaning } from "../meanings/read.ts";

/** A set of θ-roles, sorted. */
export type Roles = readonly string[];

export const noRoles: Roles = [];

export function union(a: Roles, b: Roles): Roles {
  return a.length === 0 && b.length <= 1 ? b : [...new Set([...a, ...b])].sort();
}

/** Grids are interned, and last as long as the process, as meanings do. */
const grids = new Map<string, Grid>();

/** A θ-grid, such as `GOAL:0 PATIENT:1`. */
export class Grid {
  /** The roles of the complement, at index 0, and of the specifier, at index 1. */
  readonly roles: readonly [Roles, Roles];
  readonly isEmpty: boolean;
  private readonly text: string;
  private rest: Grid | undefined = undefined;

  private constructor(roles: readonly [Roles, Roles]) {
    this.roles = roles;
    this.text = roles
      .flatMap((list, index) => list.map((role) => `${constant(role)}:${index}`))
      .sort()
      .join(" ");
    this.isEmpty = this.text === "";
  }

  static of(internal: Roles, external: Roles): Grid {
    const grid = new Grid([union(noRoles, internal), union(noRoles, external)]);
    if (!grids.has(grid.text)) grids.set(grid.text, grid);
    return grids.get(grid.text)!;
  }

  /** What is left once the complement is marked. */
  get external(): Grid {
    return (this.rest ??= Grid.of(noRoles, this.roles[1]));
  }

  get [interned](): true {
    return true;
  }

  toString(): string {
    return this.text;
  }
}

export const emptyGrid = Grid.of(noRoles, noRoles);

/** Reads a grid as it is printed, or as the thesis writes it: `{PATIENT : 1, GOAL : 0}`. */
export function readGrid(text: string): Grid {
  const roles: string[][] = [[], []];
  const assignment = /('(?:[^'\\]|\\.)*'|[^\s,()'"]+?)\s*:\s*([01])(?:[\s,;]+|$)/uy;
  const inside = text
    .trim()
    .replace(/^\{(.*)\}$/s, "$1")
    .trim();
  while (assignment.lastIndex < inside.length) {
    const match = assignment.exec(inside);
    if (match === null)
      throw new InputError(
        'a grid is a list such as "GOAL:0 PATIENT:1", with 0 for the complement and 1 for the specifier',
      );
    roles[Number(match[2])].push(readMeaning(match[1], { ground: true }).name);
  }
  return Grid.of(roles[0], roles[1]);
}
