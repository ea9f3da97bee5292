import type { Tree } from "../../engine/theory.ts";
import { escaped } from "../latex.ts";
import { glossesOf } from "./gloss.ts";
import { movementsIn } from "./movements.ts";

function contentOf(node: Tree): string {
  const label = node.children.length === 0 ? `\\textit{${escaped(node.label)}}` : escaped(node.label);
  const index = node.index === undefined ? "" : `\\textsubscript{${escaped(String(node.index))}}`;
  return [`{${label}${index}}`, ...glossesOf(node).map((gloss) => `{\\scriptsize ${escaped(gloss)}}`)].join(
    "\\\\",
  );
}

const terminalsOf = (node: Tree): Tree[] =>
  node.children.length === 0 ? [node] : node.children.flatMap(terminalsOf);

/** A tree as an environment of the `forest` package. The words stand in one row, and arrows pass under it. */
export function latexOf(tree: Tree): string {
  const names = new Map(terminalsOf(tree).map((terminal, place) => [terminal, `w${place + 1}`]));
  const bracketed = (node: Tree, indent: string): string => {
    const start = `[{${contentOf(node)}}`;
    if (node.children.length === 0) return `${start}, name=${names.get(node)}, tier=word]`;
    if (node.children.length === 1) return `${start} ${bracketed(node.children[0], indent)}]`;
    return `${start}${node.children.map((child) => `\n${indent}  ${bracketed(child, `${indent}  `)}`).join("")}]`;
  };
  const under = (node: Tree, shift: string): string => {
    const terminals = terminalsOf(node);
    const [first, last] = [names.get(terminals[0]), names.get(terminals.at(-1)!)];
    return first === last ? `(${shift}${first}.south)` : `(${shift}$(${first}.south)!.5!(${last}.south)$)`;
  };
  const movements = movementsIn(tree);
  // Each arrow runs below all that is drawn before it.
  const arrows = movements.toReversed().flatMap(({ from, to }) => {
    const shift = movements.some((other) => other.to === from) ? "[xshift=-4pt]" : "";
    return [
      "  \\coordinate (lane) at ([yshift=-9pt]current bounding box.south);",
      `  \\draw[->, rounded corners] ${under(from, shift)} coordinate (start) -- (start |- lane) -| ${under(to, "")};`,
    ];
  });
  return [
    "\\begin{forest}",
    "  for tree={align=center, parent anchor=south, child anchor=north, inner sep=1.5pt}",
    `  ${bracketed(tree, "  ")}`,
    ...arrows,
    "\\end{forest}",
  ].join("\n");
}
