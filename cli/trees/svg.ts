import type { Tree } from "../../engine/theory.ts";
import { printable } from "../printable.ts";
import { widthOf } from "../width.ts";
import { glossesOf } from "./gloss.ts";
import { layOut, type Placed } from "./layout.ts";
import { type Extent, type Route, routesOf } from "./movements.ts";

/** In pixels. */
const [fontSize, smallSize, lineHeight, branchHeight, gap, margin] = [15, 11, 15, 22, 14, 10];
const colours = { gloss: "#2f74c0", arrow: "#d1495b" };

/** XML has no way to write control characters, lone surrogates or these two noncharacters. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The font is the reader's, so this errs on the wide side. */
function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const character of printable(text))
    if (/[ijlft.,:;'|()[\] -]/.test(character)) ems += 0.36;
    else if (/[mwMW@%]/.test(character)) ems += 0.95;
    else ems += /[a-z\d?]/.test(character) ? 0.58 : Math.min(1.1, 0.74 * widthOf(character));
  return ems * size;
}

const nodeWidth = (node: Tree): number =>
  Math.max(
    textWidth(node.label, fontSize) + textWidth(String(node.index ?? ""), smallSize),
    ...glossesOf(node).map((line) => textWidth(line, smallSize)),
  );

const nodeHeight = (node: Tree): number => 4 + lineHeight * (1 + glossesOf(node).length);

const rounded = (length: number): number => Math.round(length * 10) / 10;

const wordsOf = ({ label, children }: Tree): string =>
  children.length === 0 ? label : children.map(wordsOf).join(" ");

/**
 * A tree as one `<svg>` element, with an arrow for each movement. It has no ids, style sheet or script, and draws
 * in the colour of the text around it, so it can be a file or stand in a page any number of times.
 */
export function svgOf(tree: Tree): string {
  const nodes = [layOut(tree, nodeWidth, gap)];
  for (const node of nodes) nodes.push(...node.children);
  const tops = [0];
  for (const { tree, depth } of nodes)
    tops[depth + 1] = Math.max(tops[depth + 1] ?? 0, tops[depth] + nodeHeight(tree) + branchHeight);
  const bottomOf = ({ tree, depth }: Placed): number => tops[depth] + nodeHeight(tree);
  const extents = extentsOf(nodes, bottomOf);
  const routes = routesOf(tree, extents, { drop: 11, shift: 7 });
  const branches = nodes.flatMap((node) =>
    node.children.map(({ x, depth }) => `M${rounded(node.x)} ${bottomOf(node)}L${rounded(x)} ${tops[depth]}`),
  );
  const left = Math.floor(nodes.reduce((least, { tree, x }) => Math.min(least, x - nodeWidth(tree) / 2), 0));
  const right = Math.ceil(nodes.reduce((most, { tree, x }) => Math.max(most, x + nodeWidth(tree) / 2), 0));
  const width = right - left + 2 * margin;
  const height = Math.max(extents.get(tree)!.bottom, ...routes.map(({ level }) => level)) + 2 * margin;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="tree" role="img" aria-label="${escaped(wordsOf(tree))}" ` +
      `width="${width}" height="${height}" viewBox="${left - margin} ${-margin} ${width} ${height}" ` +
      `font-family="Helvetica, Arial, sans-serif" font-size="${fontSize}" text-anchor="middle" fill="currentColor">`,
    `<path d="${branches.join("")}" fill="none" stroke="currentColor" stroke-linecap="round"/>`,
    ...nodes.flatMap((node) => captionOf(node, tops[node.depth])),
    ...routes.map(arrowOf),
    "</svg>",
  ].join("\n");
}

/** The nodes are listed mothers first. */
function extentsOf(nodes: readonly Placed[], bottomOf: (node: Placed) => number): Map<Tree, Extent> {
  const extents = new Map<Tree, Extent>();
  for (const node of nodes.toReversed()) {
    const { tree, x } = node;
    const below = tree.children.map((child) => extents.get(child)!);
    extents.set(tree, {
      left: below[0]?.left ?? x - nodeWidth(tree) / 2,
      right: below.at(-1)?.right ?? x + nodeWidth(tree) / 2,
      bottom: Math.max(bottomOf(node), ...below.map(({ bottom }) => bottom)),
    });
  }
  return extents;
}

function captionOf({ tree, x }: Placed, top: number): string[] {
  const at = (line: number): string => `x="${rounded(x)}" y="${top + lineHeight * (line + 1) - 1}"`;
  const index =
    tree.index === undefined
      ? ""
      : `<tspan dy="4" font-size="${smallSize}">${escaped(String(tree.index))}</tspan>`;
  const style = tree.children.length === 0 ? ' font-style="italic"' : "";
  return [
    `<text ${at(0)}${style}>${escaped(tree.label)}${index}</text>`,
    ...glossesOf(tree).map(
      (gloss, line) =>
        `<text ${at(line + 1)} font-size="${smallSize}" fill="${colours.gloss}">${escaped(gloss)}</text>`,
    ),
  ];
}

/** A line under the words that have moved shows how many they are. */
function arrowOf({ from, to, start, end, level }: Route): string {
  const bend = Math.min(7, Math.abs(end - start) / 2) * Math.sign(end - start);
  const tip = to.bottom + 2;
  const line =
    `M${start} ${from.bottom}V${level - 7}q0 7 ${bend} 7H${end - bend}q${bend} 0 ${bend} -7V${tip + 6}` +
    `M${rounded(to.left)} ${to.bottom}H${rounded(to.right)}`;
  return (
    `<g class="movement" fill="${colours.arrow}"><path d="${line}" fill="none" stroke="${colours.arrow}" stroke-width="1.3"/>` +
    `<path d="M${end} ${tip}l4 8h-8z"/></g>`
  );
}
