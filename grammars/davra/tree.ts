// Reads a tree off a derivation, whose tabled calls are named X̄, XP (with a specifier), IP and YP.
import type { DerivationTree } from "../../engine/forest/derivations.ts";
import type { Tree } from "../../engine/theory.ts";
import type { Fracture } from "../meanings/linking.ts";
import { type Meaning, none } from "../meanings/meaning.ts";
import type { Span } from "../span.ts";
import { leaf, together } from "../tree.ts";

const node = (label: string, meaning: Meaning, ...children: Tree[]): Tree => ({
  label,
  meaning: String(meaning),
  children,
});

const wordsOf = ({ args }: DerivationTree): Span => args.at(-2) as Span;
const meaningOf = ({ args }: DerivationTree): Meaning => args.at(-1) as Meaning;

/** The phrases in a call, from left to right. */
const partsOf = ({ children }: DerivationTree): DerivationTree[] =>
  children.filter(({ name }) => name !== "fracture").sort((a, b) => wordsOf(a).start - wordsOf(b).start);

function bar(call: DerivationTree): Tree {
  const [x, meaning, parts] = [call.args[0] as string, meaningOf(call), partsOf(call)];
  if (parts.length === 0) return node(`${x}'`, meaning, node(x, meaning, leaf(wordsOf(call).words[0])));
  return node(`${x}'`, meaning, ...parts.map((part) => (part.name === "X̄" ? bar(part) : phrase(part))));
}

function phrase(call: DerivationTree): Tree {
  const [x, meaning, parts] = [call.args[0], meaningOf(call), partsOf(call)];
  if (call.name === "YP") return phrase(parts[0]);
  if (call.name === "IP") return node("IP", meaning, ...parts.map(phrase));
  if (call.name === "X̄") return node(`${x}P`, meaning, bar(call));
  const { words, start } = wordsOf(call);
  const isInitial = wordsOf(parts[0]).start > start;
  const taken = call.children.find(({ name }) => name === "fracture")?.value as Fracture | undefined;
  const children = [
    node(`${x}SPEC`, taken?.part ?? none, leaf(words.at(isInitial ? 0 : -1)!)),
    bar(parts[0]),
  ];
  return node(`${x}P`, meaning, ...(isInitial ? children : children.reverse()));
}

export function treeOf({ children }: DerivationTree): Tree {
  return together(children.filter(({ name }) => name === "IP").map(phrase));
}
