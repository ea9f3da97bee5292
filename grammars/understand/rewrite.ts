// One application of a rule.
import { isSpelledAlike, type Match } from "./match.ts";
import { headOfLink, type Root, supportOf } from "./root.ts";
import type { Label, Rule, Skeleton } from "./rule.ts";
import { Structure, wordsIn } from "./structure.ts";
import { type Thread, topOf, type Word } from "./thread.ts";

/** For the support of each parse link, the links that a run must take before it. */
export type Queue = ReadonlyMap<bigint, bigint>;

/**
 * A run takes the links of one kind from one word, such as a verb's prepositions, from left to right. Otherwise n of
 * them would give 2ⁿ paths. It passes over those that are `idle`.
 */
export function queueOf(links: readonly Root[], idle: bigint = 0n): Queue {
  const seen = new Map<string, bigint>();
  return new Map(
    links.map(({ structure, head, support }) => {
      const family = `${structure.thread.path}${head.id}`;
      const earlier = seen.get(family) ?? 0n;
      seen.set(family, earlier | support);
      return [support, earlier & ~idle];
    }),
  );
}

/** The roots that a rule makes from those that it has matched, unless it may not apply. */
export function rewrite(rule: Rule, used: readonly Root[], match: Match, queue: Queue): Root[] | undefined {
  if (!isSpelledAlike(rule, match)) return undefined;
  const support = supportOf(used);
  const jumpsQueue = (root: Root): boolean =>
    root.structure.isLink && ((queue.get(root.support) ?? 0n) & ~support) !== 0n;
  if (rule.hasRun && used.some(jumpsQueue)) return undefined;
  const topHead = topHeadOf(used);
  const made = rule.skeletons.map((skeleton) => build(skeleton, match, topHead));
  const spent = spentAfter(rule, used, made);
  if (!spent) return undefined;
  const top = topOf(used.map(({ head, governor }) => governor ?? head));
  const keepsTop = made.some((each) => each.isLink && wordsIn(each).some(({ id }) => id === top.id));
  return made.map((structure) => {
    const head = (structure.isLink && headOfLink(structure)) || topHead;
    return { structure, support, head, governor: keepsTop || head.id === top.id ? undefined : top, spent };
  });
}

export const topHeadOf = (roots: readonly Root[]): Word => topOf(roots.map(({ head }) => head));

/**
 * Every search ends: a step takes in more of the sentence, or simplifies, or spends a rule. So a rule that wraps its
 * own output applies once, and a cycle goes round once.
 */
function spentAfter(rule: Rule, used: readonly Root[], made: readonly Structure[]): number[] | undefined {
  const support = supportOf(used);
  const spent = new Set(used.flatMap((root) => (root.support === support ? root.spent : [])));
  if (spent.has(rule.number)) return undefined;
  const linksIn = (all: readonly { isLink: boolean }[]): number => all.filter(({ isLink }) => isLink).length;
  const growth = made.length - used.length || linksIn(made) - linksIn(rule.patterns);
  if (growth >= 0) spent.add(rule.number);
  return [...spent].sort((a, b) => a - b);
}

function build(skeleton: Skeleton, match: Match, top: Word): Structure {
  if ("copy" in skeleton) return match.nodes[skeleton.copy];
  const { kind, label, run } = skeleton;
  const parts = skeleton.parts.map((part) => build(part, match, top));
  const all = run === undefined ? parts : [...match.nodes[run].parts, ...parts].sort(byStart);
  return new Structure(kind, labelFor(label, match, top), all);
}

const byStart = (a: Structure, b: Structure): number => a.start - b.start || 0;

function labelFor(label: Label, { words }: Match, top: Word): Word | Thread {
  if ("variable" in label) return words[label.variable];
  if ("thread" in label) return label.thread;
  const { word, replacesTop } = label;
  return replacesTop
    ? { ...word, id: top.id, level: top.level, position: top.position }
    : {
        ...word,
        id: `${top.id}/${word.id}`,
        level: top.level + 1 + word.level,
        position: top.position + 0.5,
      };
}
