// A learning example: what was heard around a word, and the meaning that was left for it (Worden 1996, §3.8).
import { inclusions, isEmpty } from "../../grammars/worden/algebra.ts";
import { classShared } from "../../grammars/worden/apply.ts";
import { leftOf, type Paired, type Pairing } from "../../grammars/worden/pairing.ts";
import { gap, gapAt, main, sharedClass, subject } from "../../grammars/worden/reserved.ts";
import { nodesOf, renamed, rewritten, type Script } from "../../grammars/worden/script.ts";
import {
  isFirm,
  isTrump,
  mayLieIn,
  nodeMarked,
  replaced,
  targetOf,
  thawed,
  withoutUp,
} from "../../grammars/worden/trumps.ts";
import { isVariable, narrower } from "../../grammars/worden/values.ts";
import {
  argumentsOf,
  changed,
  isArgument,
  isSound,
  type Part,
  type Word,
} from "../../grammars/worden/word.ts";

/** The word that one occasion would give, with all its accidents. Each argument is the root of a phrase. */
export interface Example extends Omit<Word, "uses"> {
  /** What no word would then say, outside this one's goal. */
  readonly lost?: readonly Script[];
}

/** Phrases that could each be any of several nodes give an example for each choice, up to so many. */
const mostLinkings = 4;

const markOf = (index: number): string => `!${(10 + index).toString(36)}`;

/** The goal with the end of a link on a node for each phrase. */
function linkings(goal: Script, phrases: readonly Script[]): Script[] {
  return phrases.reduce(
    (goals, phrase, index) =>
      goals
        .flatMap((partial) =>
          nodesOf(partial)
            .filter((node) => node.type === phrase.type && !isTrump(node) && firstInclusion(node, phrase))
            .map((target) =>
              rewritten(partial, (node) =>
                node === target ? node.with({ marks: [targetOf(markOf(index))] }) : node,
              ),
            ),
        )
        .slice(0, mostLinkings + 1),
    [goal],
  );
}

export function firstInclusion(node: Script, phrase: Script): Paired | undefined {
  const [found] = mayLieIn(phrase, node) ? inclusions(node, withoutUp(phrase)) : [];
  return found;
}

/** What a phrase does not account for in its node. A node that remains keeps its role, by which it is known. */
function unaccounted(pairing: Pairing, isTarget: boolean): Script | undefined {
  const { a, b } = pairing;
  if (isTrump(b) && !isTarget) return b;
  const isUnsaid = (name: string, value: string): boolean =>
    a.slots.get(name) !== value && !isVariable(a.slots.get(name) ?? "");
  const rest = leftOf(pairing, isUnsaid, (pair) => unaccounted(pair, false));
  if (isTarget) return rest;
  return isEmpty(rest) ? undefined : b.slots.has("role") ? rest.setting("role", b.slots.get("role")!) : rest;
}

/** Where an up slot of an argument turns up again in the meaning, it is cheaper to say that the word copies it. */
function withCopies(example: Example): Example {
  let { meaning } = example;
  const copying = (pattern: Script, [name, value]: [string, string]): Script => {
    if (!isFirm(name) || isVariable(value)) return pattern;
    const [mark, variable] = [targetOf(pattern.marks[0]), `?${pattern.marks[0]}${name}`];
    const target = nodeMarked(meaning, mark)!;
    const root = narrower(target.slots.get(name) ?? "", value) ? target.setting(name, variable) : target;
    const copy = root.mapping((child) =>
      child.slots.get("role") === value ? child.setting("role", variable) : child,
    );
    meaning = replaced(meaning, mark, copy);
    return copy === target ? pattern : pattern.setting(name, variable);
  };
  const parts = example.parts.map((part) => (isSound(part) ? part : [...part.slots].reduce(copying, part)));
  return { parts, meaning };
}

/** With `&` for a class that is just what two or more of the phrases have in common. */
function withSharedSign(meaning: Script, phrases: readonly Script[]): Script {
  const alike = phrases.filter(({ type }) => type === meaning.type);
  const isShared =
    alike.length > 1 && !isTrump(meaning) && meaning.slots.get("is") === classShared(meaning.type, alike);
  return isShared ? meaning.setting("is", sharedClass) : meaning;
}

/** Whether a node is left over that only repeats an identity from outside the goal. A word above must account for it. */
function isTiedOutside(rest: Script, goal: Script): boolean {
  const mentions = (identity: string | undefined): number =>
    nodesOf(goal).filter(({ slots }) => slots.get("id") === identity).length;
  const isMention = (node: Script): boolean =>
    !isTrump(node) &&
    node.slots.has("id") &&
    !node.slots.has("is") &&
    !(goal.slots.has(subject) && node.slots.get("role") === goal.slots.get(subject));
  return nodesOf(rest).some(
    (node) => isMention(node) && node !== rest && mentions(node.slots.get("id")) === 1,
  );
}

/** The examples from some sounds and phrases, and the goal that they must come to. A phrase's gap is taken up here. */
export function examplesOf(heard: readonly Part[], goal: Script, lost: readonly Script[] = []): Example[] {
  const phrases = heard.filter(isArgument);
  const isLearned = (name: string): boolean => name[0] !== "~" && name !== gap && name !== main;
  const goals = linkings(goal.keeping(isLearned), phrases);
  if (goals.length > mostLinkings) return [];
  return goals.flatMap((linked) => {
    let meaning = linked;
    const patterns: Script[] = [];
    for (const [index, phrase] of phrases.entries()) {
      const mark = targetOf(markOf(index));
      const target = nodeMarked(meaning, mark);
      const found = target && firstInclusion(target, phrase);
      if (found === undefined) return [];
      meaning = replaced(meaning, mark, unaccounted(found.pairing, true)!);
      const root = phrase.head.keeping((name) => name === gapAt || (name[0] !== "~" && name !== "id"));
      patterns.push(
        renamed(root, (variable) => found.bindings.get(variable)).with({ marks: [markOf(index)] }),
      );
    }
    if (isTiedOutside(meaning, goal)) return [];
    const parts = heard.map((part) => (isSound(part) ? part : patterns.shift()!));
    const example = withCopies(
      changed({ parts, meaning: withSharedSign(meaning, phrases), uses: 1 }, thawed),
    );
    // A phrase that lacks its subject must be given one, or stay so.
    return argumentsOf(example).every(({ slots }) => isVariable(slots.get(subject) ?? "?"))
      ? { ...example, lost }
      : [];
  });
}
