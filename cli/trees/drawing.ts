import type { Tree } from "../engine/theory.ts";
import { indexedLabel } from "../grammars/tree.ts";
import { printable } from "./printable.ts";
import { widthOf } from "./width.ts";

/** A drawn subtree. Each line is `width` wide, and the branch from above comes down at column `stem`. */
interface Block {
  readonly lines: readonly string[];
  readonly width: number;
  readonly stem: number;
}

const gap = 2;

function captionOf(tree: Tree): string {
  return printable(tree.note === undefined ? indexedLabel(tree) : `${indexedLabel(tree)}:${tree.note}`);
}

/** A tree for a terminal, root at the top. */
export function drawing(tree: Tree): string {
  return draw(tree)
    .lines.map((line) => `  ${line}`.trimEnd())
    .join("\n");
}

function draw(node: Tree): Block {
  const caption = captionOf(node);
  const width = widthOf(caption);
  const top = { lines: [caption], width, stem: Math.max(0, (width - 1) >> 1) };
  return node.children.length === 0 ? top : above(top, branches(node.children.map(draw)));
}

/** Blocks side by side, under a line that joins their stems. */
function branches(blocks: readonly Block[]): Block {
  const stems: number[] = [];
  let width = -gap;
  for (const block of blocks) {
    stems.push(width + gap + block.stem);
    width += gap + block.width;
  }
  const [first, last] = [stems[0], stems.at(-1)!];
  const stem = (first + last) >> 1;
  const joint = Array.from({ length: width }, (_, column) => {
    if (column < first || column > last) return " ";
    if (first === last) return "│";
    if (column === first || column === last) return column === first ? "┌" : "┐";
    return (column === stem ? "┴┼" : "─┬")[Number(stems.includes(column))];
  });
  const height = Math.max(...blocks.map(({ lines }) => lines.length));
  const rows = Array.from({ length: height }, (_, row) =>
    blocks.map(({ lines, width }) => lines[row] ?? " ".repeat(width)).join(" ".repeat(gap)),
  );
  return { lines: [joint.join(""), ...rows], width, stem };
}

function above(...blocks: readonly Block[]): Block {
  const stem = Math.max(...blocks.map((block) => block.stem));
  const width = stem + Math.max(...blocks.map((block) => block.width - block.stem));
  const lines = blocks.flatMap((block) => {
    const left = stem - block.stem;
    return block.lines.map((line) => " ".repeat(left) + line + " ".repeat(width - left - block.width));
  });
  return { lines, width, stem };
}
