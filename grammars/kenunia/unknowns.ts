// What a language may vary: four propositions for each word, and 15 parameters (Siskind 1992, §4.3.3).
import { unknown, type Unknown } from "../../engine/unknowns/unknown.ts";
import type { Meaning } from "../meanings/meaning.ts";
import type { Side } from "../span.ts";
import type { Grid } from "./grid.ts";

export const categories = ["N", "V", "P", "D", "I", "C"] as const;
export type Category = (typeof categories)[number];

/** The one word that is not heard. */
export const zero = "∅";

export const categoryOf = (word: string): Unknown<Category> => unknown("category", word, categories);
export const barLevelOf = (word: string): Unknown<0 | 2> => unknown("bar-level", word, [2, 0]);
export const referentOf = (word: string): Unknown<Meaning> => unknown("referent", word);
export const gridOf = (word: string): Unknown<Grid> => unknown("grid", word);

/** The referents, where they are known, are those of a corpus. */
export const unknownsOf = (word: string, referents?: readonly Meaning[]): Unknown[] => [
  categoryOf(word),
  barLevelOf(word),
  unknown("referent", word, referents),
  gridOf(word),
];

/** The side of a head, or of an adjunct. */
export type Parameter = Unknown<Side> | Unknown<"left" | "right">;

const headParameter = (label: string): Parameter => unknown(`head ${label}`, undefined, ["final", "initial"]);
const adjoinParameter = (label: string): Parameter =>
  unknown(`adjoin ${label}`, undefined, ["left", "right"]);

/** `head[x][i]` orders Xi and its complement or specifier. */
export const head = Object.fromEntries(
  categories.map((x) => [x, [headParameter(`${x}0`), headParameter(`${x}1`)]]),
) as Record<Category, Parameter[]>;

/** Only these take adjuncts. */
export const adjoin = { N: adjoinParameter("N2"), V: adjoinParameter("V2"), I: adjoinParameter("I0") };

export const parameters: readonly Unknown[] = [
  ...unknownsOf(zero),
  ...Object.values(head).flat(),
  ...Object.values(adjoin),
];
