import type { Structure } from "./structure.ts";
import type { Word } from "./thread.ts";

/** A structure of a universe that is inside no other, with what it keeps of the parse links that it was made from. */
export interface Root {
  readonly structure: Structure;
  /** A bit for each of those links. */
  readonly support: bigint;
  /** The word by which the rest of the sentence is linked to it: "is" for a state, "to" for its path function. */
  readonly head: Word;
  /** A word above the head that a rule has dropped: "forced" for the trajectory in "dogs forced cats to run". */
  readonly governor?: Word;
  /** The rules that have applied since its support last grew, and left no fewer roots or links. They may not again. */
  readonly spent: readonly number[];
}

export function keyOf({ structure, support, head, governor, spent }: Root): string {
  return `${structure.key}${support.toString(32)} ${head.id} ${governor?.id ?? ""} ${spent.join()}`;
}

export function supportOf(parts: readonly { readonly support: bigint }[]): bigint {
  return parts.reduce((union, { support }) => union | support, 0n);
}

/** A copula is the head of its clause, though the link makes it depend on the predicate. */
export function headOfLink({ thread, parts }: Structure): Word | undefined {
  return parts[thread.types.at(-1) === "copula" ? 1 : 0].word;
}

/** The first universe of a sentence. */
export function rootsOf(links: readonly Structure[]): Root[] {
  return links.map((structure, index) => ({
    structure,
    support: 1n << BigInt(index),
    head: headOfLink(structure)!,
    spent: [],
  }));
}

/** In the order of the sentence, with representations before links. */
export function structuresOf(roots: readonly Root[]): Structure[] {
  const placeOf = ({ structure, head, support }: Root): number =>
    structure.isLink ? Number(support) : head.position;
  return roots
    .toSorted((a, b) => Number(a.structure.isLink) - Number(b.structure.isLink) || placeOf(a) - placeOf(b))
    .map(({ structure }) => structure);
}
