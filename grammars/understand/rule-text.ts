// Rules as people read them.
import type { Label, Pattern, RootPattern, Rule, Skeleton } from "./rule.ts";

export interface RuleText {
  readonly number: number;
  readonly patterns: readonly string[];
  readonly skeletons: readonly string[];
  /** Pairs of variables that must be spelled alike. */
  readonly alike: readonly string[];
}

const variableText = (variable: number): string => `?${variable + 1}`;

/**
 * In `(r nominal-subject (t travel?1) (* entity:a))`, a name is the most general class that a node accepts, a number
 * stands for its word, and a letter for all of it.
 */
export function ruleText({ number, patterns, skeletons, lattices, alike }: Rule): RuleText {
  const letters = new Map<number, string>();
  const letterOf = (slot: number): string =>
    letters.get(slot) ?? letters.set(slot, (10 + letters.size).toString(36)).get(slot)!;
  const made = (skeleton: Skeleton): string => {
    if ("copy" in skeleton) return `:${letterOf(skeleton.copy)}`;
    const run = skeleton.run === undefined ? [] : [`:${letterOf(skeleton.run)}...`];
    return `(${[skeleton.kind[0], labelText(skeleton.label), ...run, ...skeleton.parts.map(made)].join(" ")})`;
  };
  const matched = (pattern: Pattern): string => {
    const { slot, variable, shape, head, governor } = pattern as RootPattern;
    const classes = lattices[slot].classes.map((path) => path.trimEnd().split(" ").at(-1) || "anything");
    const letter = letters.has(slot) ? `:${letters.get(slot)}` : "";
    const isRun = shape?.parts === "run";
    return `(${[
      shape?.kind[0] ?? "*",
      `${classes.join("|") || "nothing"}${variable === undefined ? "" : variableText(variable)}${isRun ? "" : letter}`,
      ...(head === undefined ? [] : [`head${variableText(head)}`]),
      ...(governor === undefined ? [] : [`under${variableText(governor)}`]),
      ...(shape?.parts === "run" ? [`${letter}...`] : (shape?.parts.map(matched) ?? [])),
    ].join(" ")})`;
  };
  const outputs = skeletons.map(made);
  return {
    number,
    patterns: patterns.map(matched),
    skeletons: outputs,
    alike: alike.map((pair) => pair.map(variableText).join(" = ")),
  };
}

function labelText(label: Label): string {
  if ("variable" in label) return variableText(label.variable);
  return "thread" in label ? `"${label.thread.types.join(" ")}"` : label.word.text;
}
