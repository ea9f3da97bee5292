import type { Tree } from "../../engine/theory.ts";
import { indexedLabel } from "../../grammars/tree.ts";
import { printable } from "../printable.ts";
import { widthOf } from "../width.ts";
import { shownMeaning } from "./gloss.ts";
import { type Extent, type Route, routesOf } from "./movements.ts";

/** A drawn subtree. Each line is `width` wide, and the branch from above comes down at column `stem`. */
interface Block {
  readonly lines: readonly string[];
  readonly width: number;
  readonly stem: number;
  /** The node that it draws, if it is a whole one, and the blocks in it with their top left corners. */
  readonly node?: Tree;
  readonly parts?: readonly { readonly block: Block; readonly column: number; readonly row: number }[];
}

const gap = 2;

function captionOf(tree: Tree): string {
  return printable(tree.note === undefined ? indexedLabel(tree) : `${indexedLabel(tree)}:${tree.note}`);
}

/** A tree for a terminal, root at the top, with an arrow below it for each movement. */
export function drawing(tree: Tree): string {
  const block = draw(tree);
  const extents = new Map<Tree, Extent>();
  measure(block, 0, 0, extents);
  const routes = routesOf(tree, extents, { drop: 1, shift: 1 });
  return withArrows(block, routes)
    .map((line) => `  ${line}`.trimEnd())
    .join("\n");
}

function lineOf(text: string): Block {
  const width = widthOf(text);
  return { lines: [text], width, stem: Math.max(0, (width - 1) >> 1) };
}

function draw(node: Tree): Block {
  const meaning = shownMeaning(node);
  const blocks = [captionOf(node), ...(node.slots ?? []).map(printable)].map(lineOf);
  if (meaning !== undefined) blocks.push(lineOf(printable(meaning)));
  if (node.children.length > 0) blocks.push(branches(node.children.map(draw)));
  return { ...above(blocks), node };
}

/** Notes where each node's terminals stand. */
function measure(
  { node, parts = [], width, lines }: Block,
  left: number,
  top: number,
  extents: Map<Tree, Extent>,
): void {
  for (const { block, column, row } of parts) measure(block, left + column, top + row, extents);
  if (node === undefined) return;
  const [first, last] = [extents.get(node.children[0]), extents.get(node.children.at(-1)!)];
  extents.set(node, {
    left: first?.left ?? left,
    right: last?.right ?? left + width - 1,
    bottom: top + lines.length - 1,
  });
}

/** The cells under a terminal are blank, so an arrow covers no text. */
function withArrows({ lines }: Block, routes: readonly Route[]): string[] {
  const marks: Map<number, string>[] = [];
  const put = (row: number, column: number, mark: string): void => {
    const cells = (marks[row] ??= new Map());
    cells.set(column, [mark, cells.get(column)].includes("▲") ? "▲" : cells.has(column) ? "┼" : mark);
  };
  for (const { from, to, start, end, level } of routes) {
    const [left, right] = [Math.min(start, end), Math.max(start, end)];
    for (let row = from.bottom + 1; row < level; row++) put(row, start, "┆");
    for (let row = to.bottom + 1; row < level; row++) put(row, end, row === to.bottom + 1 ? "▲" : "┆");
    for (let column = left; column <= right; column++)
      put(level, column, column === left ? "╰" : column === right ? "╯" : "┄");
  }
  return Array.from({ length: Math.max(lines.length, marks.length) }, (_, row) => {
    if (marks[row] === undefined) return lines[row] ?? "";
    let column = 0;
    const line = (lines[row] ?? "") + " ".repeat(Math.max(...marks[row].keys()) + 1);
    return line.replace(/ |[^ ]+/g, (run) => {
      const mark = run === " " ? marks[row].get(column) : undefined;
      column += widthOf(run);
      return mark ?? run;
    });
  });
}

/** Blocks side by side, under a line that joins their stems. */
function branches(blocks: readonly Block[]): Block {
  const stems: number[] = [];
  const parts: { block: Block; column: number; row: number }[] = [];
  let width = -gap;
  for (const block of blocks) {
    parts.push({ block, column: width + gap, row: 1 });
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
  return { lines: [joint.join(""), ...rows], width, stem, parts };
}

function above(blocks: readonly Block[]): Block {
  const stem = Math.max(...blocks.map((block) => block.stem));
  const width = stem + Math.max(...blocks.map((block) => block.width - block.stem));
  const lines: string[] = [];
  const parts = blocks.map((block) => {
    const [column, row] = [stem - block.stem, lines.length];
    for (const line of block.lines)
      lines.push(" ".repeat(column) + line + " ".repeat(width - column - block.width));
    return { block, column, row };
  });
  return { lines, width, stem, parts };
}
