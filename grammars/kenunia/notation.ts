import type { Notation } from "../../engine/theory.ts";

/** As in Appendix B of the thesis, where X is a category and n a bar level that is not known. */
export const notation: Notation = {
  setting: ({ name }, value) => `[${name.replace(/^head /, "")} ${value}]`,
  entry: ([category = "X", barLevel = "n", referent = "?", grid = "?"]) => [
    `[${category}${barLevel}]`,
    `${referent}{${grid}}`,
  ],
};
