import type { Root } from "./root.ts";
import type { Pattern, RootPattern, Rule } from "./rule.ts";
import type { Structure } from "./structure.ts";
import type { Word } from "./thread.ts";

/** What some patterns of a rule have matched: a node for each slot, and a word for each variable. */
export interface Match {
  readonly nodes: readonly Structure[];
  readonly words: readonly Word[];
}

export const noMatch: Match = { nodes: [], words: [] };

/** How strictly patterns are read. */
export interface Strictness {
  /** A pattern for a parse link takes only the kinds of link that its positive examples had. */
  readonly familiarLinks?: boolean;
  /** Words that pass as if no example had been negative. */
  readonly forgiven?: ReadonlySet<string>;
  /** Leaves governors unchecked, as the paper has none. */
  readonly anyGovernor?: boolean;
}

/** Extends a match by one more pattern, if the root fits it. */
export function extend(
  match: Match,
  rule: Rule,
  pattern: RootPattern,
  { structure, head, governor }: Root,
  { familiarLinks, forgiven, anyGovernor }: Strictness,
): Match | undefined {
  if (structure.isLink !== pattern.isLink) return undefined;
  if (familiarLinks && pattern.isLink && !rule.lattices[pattern.slot].knows(structure.thread))
    return undefined;
  const [nodes, words] = [match.nodes.slice(), match.words.slice()];
  const binds = (variable: number | undefined, word: Word | undefined): boolean =>
    variable === undefined || (word !== undefined && (words[variable] ??= word).id === word.id);
  const fits = ({ slot, variable, shape }: Pattern, node: Structure): boolean => {
    if (shape && !hasShape(node, shape)) return false;
    const lattice = rule.lattices[slot];
    const isForgiven = node.word && forgiven?.has(node.word.text);
    if (!(isForgiven ? lattice.onceAccepted(node.thread) : lattice.accepts(node.thread))) return false;
    nodes[slot] = node;
    if (!binds(variable, node.word)) return false;
    return !shape || shape.parts === "run" || shape.parts.every((part, at) => fits(part, node.parts[at]));
  };
  if (!fits(pattern, structure)) return undefined;
  if (!binds(pattern.head, head) || !(anyGovernor || binds(pattern.governor, governor))) return undefined;
  return { nodes, words };
}

function hasShape(node: Structure, { kind, parts }: NonNullable<Pattern["shape"]>): boolean {
  return node.kind === kind && (parts === "run" ? node.parts.length > 0 : node.parts.length === parts.length);
}

export function isSpelledAlike({ alike }: Rule, { words }: Match): boolean {
  return alike.every(([a, b]) => words[a].text === words[b].text);
}
