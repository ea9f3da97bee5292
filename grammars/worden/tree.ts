import type { Tree } from "../../engine/theory.ts";
import { itemsOf } from "./notation.ts";
import type { Structure } from "./readings.ts";
import type { Script } from "./script.ts";
import { linksOf } from "./trumps.ts";
import { isSound } from "./word.ts";

/** A script as it is drawn. Each trump link is an arrow, and a lone trump is written in its node. */
export function treeOfScript(script: Script): Tree {
  const links = linksOf(script).map((mark) => mark.slice(1));
  const treeOf = (node: Script): Tree => {
    const end = node.marks.find((mark) => links.includes(mark.slice(1)));
    return {
      label: node.type,
      slots: itemsOf(node).filter((item) => item !== end),
      children: node.children.map(treeOf),
      ...(end && { index: links.indexOf(end.slice(1)) + 1, isOrigin: end[0] === "!" }),
    };
  };
  return treeOf(script);
}

/** Which word took which phrases. */
export function treeOfStructure({ script, use, phrases }: Structure): Tree {
  let index = 0;
  const children = use?.sense.parts.map((part) =>
    isSound(part) ? { label: part, children: [] } : treeOfStructure(phrases[index++]),
  );
  return { label: script.type, children: children ?? [{ label: "_", children: [] }] };
}
