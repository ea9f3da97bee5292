// The most general rule that does what one positive example shows.
import { Lattice } from "../../grammars/understand/lattice.ts";
import { topHeadOf } from "../../grammars/understand/rewrite.ts";
import type { Root } from "../../grammars/understand/root.ts";
import type { Label, Pattern, RootPattern, Rule, Skeleton } from "../../grammars/understand/rule.ts";
import { nodesOf, type Structure, wordsIn } from "../../grammars/understand/structure.ts";
import type { Word } from "../../grammars/understand/thread.ts";
import { type Goal, wordsOfRoot } from "./wanted.ts";

const idsOf = (words: readonly Word[]): Set<string> => new Set(words.map(({ id }) => id));

/**
 * A rule reads the roots that have a word of its output, which is why "the bird flew" makes it want a determiner
 * (§2.2.1). Links come first, each near one that shares a word with it, since they narrow the search most.
 */
function inputsFor({ roots, outputs }: Goal): Root[] {
  const used = idsOf(outputs.flatMap(wordsIn));
  for (const { structure, head } of roots)
    if (!structure.isLink && wordsIn(structure).some(({ id }) => used.has(id))) used.add(head.id);
  const relevant = roots.filter((root) =>
    [...wordsIn(root.structure), root.head].some(({ id }) => used.has(id)),
  );
  const waiting = (relevant.length > 0 ? relevant : roots).toSorted(
    (a, b) => Number(b.structure.isLink) - Number(a.structure.isLink) || Number(a.support - b.support),
  );
  const inputs: Root[] = [];
  while (waiting.length > 0) {
    const known = idsOf(inputs.flatMap(wordsOfRoot));
    const next = waiting.findIndex((root) => wordsOfRoot(root).some(({ id }) => known.has(id)));
    inputs.push(...waiting.splice(Math.max(next, 0), 1));
  }
  return inputs;
}

class Draft {
  readonly lattices: Lattice[] = [];
  /** The word of each variable. */
  readonly words: Word[] = [];
  readonly runs = new Map<Structure, number>();
  private readonly inputs: readonly Root[];
  /** How often the outputs repeat each largest part of the inputs, by its key, and the nodes around those. */
  private readonly copied = new Map<string, number>();
  private readonly rebuilt: Structure[] = [];
  /** The words that a pattern must reach: those that two inputs share, or that label a rebuilt node. */
  private readonly needed = new Set<string>();
  private readonly slots = new Map<string, number>();

  constructor(inputs: readonly Root[], outputs: readonly Structure[]) {
    this.inputs = inputs;
    const given = new Set(inputs.flatMap(({ structure }) => nodesOf(structure)).map(({ key }) => key));
    const pending = [...outputs];
    for (const node of pending)
      if (given.has(node.key) && !node.isLink)
        this.copied.set(node.key, (this.copied.get(node.key) ?? 0) + 1);
      else {
        this.rebuilt.push(node);
        pending.push(...node.parts);
        if (node.word) this.needed.add(node.word.id);
      }
    const seen = new Set<string>();
    for (const root of inputs)
      for (const id of idsOf(wordsOfRoot(root))) (seen.has(id) ? this.needed : seen).add(id);
  }

  patternFor({ structure, head, governor }: Root): RootPattern {
    const { isLink } = structure;
    const isWhole = this.copied.has(structure.key);
    // A structure that is carried over whole is known by its head, so that any representation may stand there.
    const reached = new Set([...this.needed].filter((id) => !isWhole || id !== head.id));
    const pattern = this.patternOf(structure, reached, isWhole, isWhole);
    const variableFor = (word: Word | undefined): number | undefined =>
      word && this.needed.has(word.id) ? this.variableOf(word) : undefined;
    const showsHead = !isWhole && idsOf(wordsIn(structure)).has(head.id);
    if (isLink) return { ...pattern, isLink };
    return {
      ...pattern,
      isLink,
      head: showsHead ? undefined : variableFor(head),
      governor: variableFor(governor),
    };
  }

  private patternOf(node: Structure, reached: Set<string>, isInCopy: boolean, isOpen = false): Pattern {
    const slot = this.lattices.push(Lattice.of(node.thread, isOpen)) - 1;
    const isCopied = isInCopy || this.copied.has(node.key);
    if (!this.slots.has(node.key) || node.kind !== "thing" || !this.isInLink(node))
      this.slots.set(node.key, slot);
    const { kind, word, parts } = node;
    const hasVariable = word && (reached.has(word.id) || kind === "thing" || !isCopied);
    const variable = hasVariable ? this.variableOf(word) : undefined;
    const hidesNothing = parts.every((part) => wordsIn(part).every(({ id }) => !reached.has(id)));
    if (isCopied && hidesNothing && !this.holdsCopy(node)) return { slot, variable };
    if (!isCopied && hidesNothing && this.isRun(node)) {
      this.runs.set(this.holderOf(node)!, slot);
      return { slot, variable, shape: { kind, parts: "run" } };
    }
    return {
      slot,
      variable,
      shape: { kind, parts: parts.map((part) => this.patternOf(part, reached, isCopied)) },
    };
  }

  /** Whether the outputs repeat something that is inside a structure, apart from the structure. */
  private holdsCopy({ parts }: Structure): boolean {
    return parts.flatMap(nodesOf).some(({ key }) => this.copied.has(key));
  }

  private isInLink(node: Structure): boolean {
    return this.inputs.some(({ structure }) => structure.isLink && structure.parts.includes(node));
  }

  /** A sequence that an example lengthens, keeping the order of the sentence, may be of any length. */
  private isRun(node: Structure): boolean {
    const holder = node.kind === "sequence" && node.parts.length > 0 ? this.holderOf(node) : undefined;
    if (!holder || this.runs.has(holder)) return false;
    const isNeededElsewhere = (part: Structure): boolean =>
      this.holdsCopy(part) || this.copied.get(part.key)! > 1;
    if (node.parts.some(isNeededElsewhere)) return false;
    return holder.parts.every((part, at) => at === 0 || holder.parts[at - 1].start < part.start);
  }

  private holderOf(sequence: Structure): Structure | undefined {
    return this.rebuilt.find(
      ({ kind, parts }) =>
        kind === "sequence" && sequence.parts.every(({ key }) => parts.some((part) => part.key === key)),
    );
  }

  private variableOf(word: Word): number {
    const known = this.words.findIndex(({ id }) => id === word.id);
    return known < 0 ? this.words.push(word) - 1 : known;
  }

  skeletonFor(node: Structure): Skeleton {
    if (this.copied.has(node.key)) return { copy: this.slots.get(node.key)! };
    const run = this.runs.get(node);
    // The parts of a run have no patterns of their own.
    const parts = node.parts.filter(
      ({ key }) => run === undefined || !this.copied.has(key) || this.slots.has(key),
    );
    return {
      kind: node.kind,
      label: this.labelFor(node),
      parts: parts.map((part) => this.skeletonFor(part)),
      run,
    };
  }

  private labelFor({ word, thread }: Structure): Label {
    if (!word) return { thread };
    const variable = this.words.findIndex(({ id }) => id === word.id);
    if (variable >= 0) return { variable };
    const top = topHeadOf(this.inputs);
    const isTopKept = this.rebuilt.some((node) => idsOf(wordsIn(node)).has(top.id));
    return { word, replacesTop: word.level === 0 && !isTopKept };
  }
}

function variablesOf({ variable, head, governor, shape }: Partial<RootPattern>): number[] {
  const own = [variable, head, governor].filter((each) => each !== undefined);
  return shape && shape.parts !== "run" ? [...own, ...shape.parts.flatMap(variablesOf)] : own;
}

export function generalize(goal: Goal, number: number): Rule {
  const inputs = inputsFor(goal);
  const draft = new Draft(inputs, goal.outputs);
  const patterns = inputs.map((root) => {
    const bound = draft.words.length;
    const pattern = draft.patternFor(root);
    return { ...pattern, joins: variablesOf(pattern).find((variable) => variable < bound) };
  });
  const { words, lattices, runs } = draft;
  // "The bird flew to the tree" teaches that the determiners are the same (§3.5.5).
  const alike = words.flatMap(({ text }, second) => {
    const first = words.findIndex((word) => word.text === text);
    return first < second ? [[first, second] as const] : [];
  });
  const skeletons = goal.outputs.map((output) => draft.skeletonFor(output));
  return { number, patterns, alike, skeletons, lattices, hasRun: runs.size > 0 };
}

/** Equal for rules that differ only in what their patterns accept. */
export function shapeOf({ patterns, alike, skeletons }: Rule): string {
  return JSON.stringify([patterns, alike, skeletons], (key, value) =>
    key === "thread" ? value.path : key === "word" ? value.text : value,
  );
}
