import type { Tree } from "../../engine/theory.ts";
import { brackets } from "../../grammars/tree.ts";
import { printable } from "../printable.ts";
import { drawing } from "./drawing.ts";
import { latexOf } from "./latex.ts";
import { svgOf } from "./svg.ts";

/** The ways to write a tree, by the names that `--tree` takes. */
export const treeFormats = {
  drawing,
  brackets: (tree: Tree): string => printable(brackets(tree)),
  svg: svgOf,
  latex: latexOf,
};

export type TreeFormat = keyof typeof treeFormats;
