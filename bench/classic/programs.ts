import type { Program } from "ambling";

/**
 * Each program's size, at which SWI-Prolog takes about 0.3 to 1 s, and a small size for tau-prolog.
 * NAME.ts and NAME.pl search the same tree. NAME.lp, if there is one, has the same answers.
 */
export const programs: Readonly<Record<string, { readonly size: number; readonly small: number }>> = {
  queens: { size: 11, small: 6 },
  triples: { size: 300, small: 60 },
  trees: { size: 14, small: 9 },
  money: { size: 26, small: 10 },
  zebra: { size: 100, small: 1 },
  colouring: { size: 30, small: 9 },
  // One more item takes ten times as long.
  "permutation-sort": { size: 9, small: 6 },
  "subset-sum": { size: 23, small: 13 },
  knights: { size: 9, small: 4 },
  parser: { size: 12, small: 6 },
};

/** What NAME.ts exports. NAME.pl defines solve/2 and numbers/2 to match, and NAME.lp has at(Index, Number). */
export interface Classic {
  solve(size: number): Program<unknown>;
  /** An answer as whole numbers, for the checksum. Left out if the answer is such an array already. */
  numbers?(answer: unknown): readonly number[];
}
