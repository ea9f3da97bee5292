import { InputError } from "../../engine/errors.ts";
import { compareText } from "../../engine/show.ts";
import { type Meaning, none, term } from "../meanings/meaning.ts";
import { Grid, noRoles, type Roles } from "./grid.ts";

/** What an utterance may mean: a set of mappings such as `THEME(person1)`. */
export class ThetaMap {
  /** The guesses for a word that the prior does not describe. A guessed grid gives an argument one role at most. */
  readonly referents: readonly Meaning[];
  private guessedGrids: readonly Grid[] | undefined;
  protected readonly mappings: ReadonlySet<Meaning>;

  constructor(mappings: readonly Meaning[]) {
    this.mappings = new Set(mappings);
    this.referents = referentsIn(mappings);
  }

  get grids(): readonly Grid[] {
    if (this.guessedGrids !== undefined) return this.guessedGrids;
    const roles = new Set(Array.from(this.mappings, ({ name }) => name));
    const choices = [noRoles, ...Array.from(roles, (role) => [role])];
    return (this.guessedGrids = choices.flatMap((internal) =>
      choices
        .filter((external) => external === noRoles || external !== internal)
        .map((external) => Grid.of(internal, external)),
    ));
  }

  has(role: string, referent: Meaning): boolean {
    return this.mappings.has(term(role, referent));
  }
}

/** A θ-map that keeps count of which of its mappings an analysis uses. */
export class TalliedMap extends ThetaMap {
  private readonly list = [...this.mappings];
  readonly all = (1n << BigInt(this.list.length)) - 1n;

  bitsOf(roles: Roles, referent: Meaning): bigint {
    return roles.reduce((bits, role) => bits | (1n << BigInt(this.list.indexOf(term(role, referent)))), 0n);
  }

  /** Some of its mappings as one meaning, in the order of their text. */
  meaningOf(bits: bigint): Meaning {
    const used = this.list.filter((_, index) => (bits >> BigInt(index)) & 1n);
    return term("MAP", ...used.sort((a, b) => compareText(String(a), String(b))));
  }
}

/** Which mappings a word receives. Learning does not ask, and its tables are smaller without the answer. */
export function bitsIn(map: ThetaMap, roles: Roles, referent: Meaning): bigint {
  return map instanceof TalliedMap ? map.bitsOf(roles, referent) : 0n;
}

/** What a word may refer to: nothing, or the argument of a mapping. */
export function referentsIn(mappings: readonly Meaning[]): Meaning[] {
  return [none, ...new Set(mappings.map(({ args }) => args[0]))];
}

const isMapping = ({ args }: Meaning): boolean => args.length === 1 && args[0].kind === "constant";
const isMap = (meaning: Meaning): boolean =>
  meaning.name === "MAP" && meaning.kind === "application" && !isMapping(meaning);

/** The candidates of an observation, whose meanings are the mappings of one θ-map, or are each `MAP(...)`. */
export function mappingsIn(meanings: readonly Meaning[]): (readonly Meaning[])[] {
  const maps = meanings.filter(isMap);
  const candidates = maps.length === 0 ? [meanings] : [...new Set(maps)].map(({ args }) => args);
  const stray = candidates.flat().find((mapping) => !isMapping(mapping));
  if (stray !== undefined)
    throw new InputError(
      `${stray} is not a θ-mapping: write ROLE(referent), or MAP(ROLE(referent), ...) for each of several candidates`,
    );
  if (maps.length > 0 && maps.length < meanings.length)
    throw new InputError("only some of the meanings are in MAP(...): put all of them in one, or none");
  return candidates;
}
