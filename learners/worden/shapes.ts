// What examples are sorted and compared by.
import type { Script } from "../../grammars/worden/script.ts";
import { isFirm, isUp, targetOf } from "../../grammars/worden/trumps.ts";
import { isVariable, lineage } from "../../grammars/worden/values.ts";
import { argumentsOf, isSound } from "../../grammars/worden/word.ts";
import type { Example } from "./example.ts";

export const upSlotsOf = ({ slots }: Script): string =>
  [...slots]
    .flatMap(([name, value]) =>
      !isFirm(name) ? [] : isVariable(value) ? name : `${name}:${value.split(".")[0]}`,
    )
    .sort()
    .join();

/** A node's place among its sisters. */
function placeOf({ type, slots, marks }: Script): string {
  const role = slots.get("role") ?? "";
  return `${type}${marks}:${isVariable(role) ? "?" : role}`;
}

/** The kinds of phrase that stand around a word's sounds. */
export const frameOf = ({ parts }: Pick<Example, "parts">): string =>
  parts.map((part) => (isSound(part) ? "_" : `${part.type}(${upSlotsOf(part)})`)).join(" ");

/** The frame, and where its links lead. */
export function shapeOf(example: Example): string {
  const labels = argumentsOf(example).map(({ marks: [mark] }) => targetOf(mark));
  const skeleton = (node: Script): string => {
    const place = placeOf(node.with({ marks: node.marks.map((mark) => String(labels.indexOf(mark))) }));
    return `${place}(${node.children
      .filter(({ hasMarks }) => hasMarks)
      .map(skeleton)
      .sort()})`;
  };
  return `${frameOf(example)} => ${skeleton(example.meaning)}${upSlotsOf(example.meaning)}`;
}

/** One thing that a meaning says: a slot, at the end of a path. The root's class says each class above it too. */
export interface Feature {
  readonly key: string;
  readonly type: string;
  readonly name: string;
  readonly value: string;
  readonly isAtRoot: boolean;
}

export function featuresOf(node: Script, path: string = ""): Feature[] {
  const own = [...node.slots].flatMap(([name, given]) => {
    if (isUp(name) || name === "role") return [];
    const values = isVariable(given) ? ["?"] : name === "is" && path === "" ? lineage(given) : [given];
    return values.map((value) => ({
      key: `${path} ${name}:${value}`,
      type: node.type,
      name,
      value,
      isAtRoot: path === "",
    }));
  });
  return own.concat(...node.children.map((child) => featuresOf(child, `${path}/${placeOf(child)}`)));
}

/** Without the branches that have no link and none of some features. */
export function pruned(node: Script, keys: ReadonlySet<string>, path: string = ""): Script {
  return node.mapping((child) => {
    const below = `${path}/${placeOf(child)}`;
    const isKept = child.hasMarks || featuresOf(child, below).some(({ key }) => keys.has(key));
    return isKept ? pruned(child, keys, below) : undefined;
  });
}
