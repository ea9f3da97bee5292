// Trying positive examples again as the rules change (§2.2.3).
import { chartOf } from "../../grammars/understand/chart.ts";
import { type Positive, textOf } from "../../grammars/understand/example.ts";
import { choose, type UnderstandOptions } from "../../grammars/understand/interpret.ts";
import { classesOn } from "../../grammars/understand/lattice.ts";
import { extend, noMatch, type Strictness } from "../../grammars/understand/match.ts";
import type { Root } from "../../grammars/understand/root.ts";
import type { Rule } from "../../grammars/understand/rule.ts";
import { nodesOf, type Structure } from "../../grammars/understand/structure.ts";
import { fragmentWith } from "./positive.ts";

/** Where an example's structure is found, from worst to best. */
const standings = ["nowhere", "another universe", "an earlier step", "the result"] as const;

export type Standing = (typeof standings)[number];

/** What an example has done to one rule. */
export interface Change {
  readonly rule: Rule;
  /** None if the rule is new. */
  readonly old: Rule | undefined;
  /** Only a node in one of these classes can fare otherwise than before. */
  readonly classes: readonly string[];
}

export function changesBetween(before: readonly Rule[], after: readonly Rule[]): Change[] {
  return after.flatMap((rule, at) => {
    const old = before.at(at);
    return rule === old ? [] : { rule, old, classes: old ? classesChanged(old, rule) : [""] };
  });
}

/** The classes that only one version of a rule accepts, and the links that have become familiar to it. */
function classesChanged(old: Rule, { lattices, patterns }: Rule): string[] {
  const only = (a: ReadonlySet<string>, b: ReadonlySet<string>): string[] =>
    a === b ? [] : [...a].filter((each) => !b.has(each));
  return lattices.flatMap(({ classes, positives }, slot) => {
    const was = old.lattices[slot];
    const isLink = patterns.some((pattern) => pattern.isLink && pattern.slot === slot);
    const links = isLink ? positives.slice(was.positives.length) : [];
    return [...only(classes, was.classes), ...only(was.classes, classes), ...links];
  });
}

/** A positive example, and how it fared when it was last tried. */
export class Lesson {
  readonly example: Positive;
  readonly links: readonly Structure[];
  readonly outputs: readonly Structure[];
  /** None until it has been tried. */
  standing: Standing | undefined;
  private result = "";
  /** Every root that the rules could make, to tell which changes may matter. */
  private roots: readonly Root[] | undefined;
  /** The classes of all their nodes. */
  private classes = new Set<string>();
  private strictness: Strictness = {};

  constructor(example: Positive, links: readonly Structure[], outputs: readonly Structure[]) {
    this.example = example;
    this.links = links;
    this.outputs = outputs;
  }

  /** Whether a rule that is new or has changed could treat the sentence otherwise than before. */
  isTouchedBy({ rule, old, classes }: Change): boolean {
    const { roots } = this;
    if (!roots) return classes.length > 0;
    if (!classes.some((each) => this.classes.has(each))) return false;
    const [now, before] = [rule, old].map((version) =>
      rule.patterns.map((pattern) =>
        roots.map((root) => !!version && !!extend(noMatch, version, pattern, root, this.strictness)),
      ),
    );
    const couldApply = (fits: boolean[][]): boolean => fits.every((each) => each.includes(true));
    return (couldApply(now) || couldApply(before)) && String(now) !== String(before);
  }

  /** Tries the example, and says whether it has fared worse than before. */
  fails(rules: readonly Rule[], options: UnderstandOptions): boolean {
    const { universe: chosen, familiarLinks } = choose(rules, this.links, options);
    const areAmong = (roots: readonly Root[]): boolean => {
      const texts = new Set(roots.flatMap(({ structure }) => nodesOf(structure)).map(String));
      return this.outputs.every((output) => texts.has(String(output)));
    };
    const isOnTheWay = areAmong(chosen.steps().flatMap(({ roots }) => roots));
    // Parse links are made to be used up.
    const isKept = areAmong(chosen.roots) || (isOnTheWay && this.outputs.every(({ isLink }) => isLink));
    this.strictness = { familiarLinks: familiarLinks && isOnTheWay };
    const chart = chartOf(rules, this.links, { ...this.strictness, limits: options.limits });
    const before = this.standing ?? "the result";
    this.standing = standings[isKept ? 3 : isOnTheWay ? 2 : fragmentWith(chart, this.outputs) ? 1 : 0];
    this.result = chosen.result;
    this.roots = chart.fragments.flatMap(({ roots }) => roots);
    const paths = this.roots.flatMap(({ structure }) => nodesOf(structure)).map(({ thread }) => thread.path);
    this.classes = new Set([...new Set(paths)].flatMap(classesOn));
    return standings.indexOf(this.standing) < standings.indexOf(before);
  }

  get sentence(): string {
    return textOf(this.example.sentence);
  }

  /** What the sentence gives in place of what was taught. */
  get symptom(): string {
    const where = this.standing === "nowhere" ? "" : `, and what was taught is only in ${this.standing}`;
    return `"${this.sentence}" gives ${this.result || "no representation"}${where}`;
  }
}
