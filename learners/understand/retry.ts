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

/** The classes in which two versions of a rule may differ, and the links that have become familiar to it. */
function classesChanged(old: Rule, { lattices, patterns }: Rule): string[] {
  return lattices.flatMap(({ instances }, slot) => {
    const was = old.lattices[slot];
    const isLink = patterns.some((pattern) => pattern.isLink && pattern.slot === slot);
    const added = instances.slice(was.instances.size).toArray();
    return added.flatMap((each) => was.classChangedBy(each) ?? (isLink ? each.path : []));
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
  private roots: readonly Root[] = [];
  private strictness: Strictness = {};

  constructor(example: Positive, links: readonly Structure[], outputs: readonly Structure[]) {
    this.example = example;
    this.links = links;
    this.outputs = outputs;
  }

  /** Whether a rule that is new or has changed could treat the sentence otherwise than before. */
  isTouchedBy({ rule, old }: Change): boolean {
    const [now, before] = [rule, old].map((version) =>
      rule.patterns.map((pattern) =>
        this.roots.map((root) => !!version && !!extend(noMatch, version, pattern, root, this.strictness)),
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
    return standings.indexOf(this.standing) < standings.indexOf(before);
  }

  /** The classes of all the nodes that the rules could make. */
  get classes(): string[] {
    const paths = this.roots.flatMap(({ structure }) => nodesOf(structure)).map(({ thread }) => thread.path);
    return [...new Set(paths)].flatMap(classesOn);
  }

  /** What the sentence gives in place of what was taught. */
  get symptom(): string {
    const where = this.standing === "nowhere" ? "" : `, and what was taught is only in ${this.standing}`;
    return `"${textOf(this.example.sentence)}" gives ${this.result || "no representation"}${where}`;
  }
}

/** The lessons by the classes of what the rules make of them, so that a change is held against few. */
export class Syllabus {
  /** In the order of teaching. */
  readonly lessons: Lesson[] = [];
  private readonly places = new Map<Lesson, number>();
  private readonly untried = new Set<Lesson>();
  private readonly byClass = new Map<string, Set<Lesson>>();

  add(lesson: Lesson): void {
    this.places.set(lesson, this.lessons.push(lesson));
    this.untried.add(lesson);
  }

  /** Tries again the lessons that are new, or that some changes could affect. Gives those that have fared worse. */
  failuresAfter(changes: readonly Change[], rules: readonly Rule[], options: UnderstandOptions): Lesson[] {
    const touched = changes.flatMap((change) =>
      change.classes
        .flatMap((each) => [...(this.byClass.get(each) ?? [])])
        .filter((lesson) => lesson.isTouchedBy(change)),
    );
    const due = [...new Set([...touched, ...this.untried])];
    const failures = due.filter((lesson) => lesson.fails(rules, options));
    for (const lesson of due) this.file(lesson);
    return failures.sort((a, b) => this.places.get(a)! - this.places.get(b)!);
  }

  private file(lesson: Lesson): void {
    this.untried.delete(lesson);
    for (const each of lesson.classes)
      this.byClass.set(each, (this.byClass.get(each) ?? new Set<Lesson>()).add(lesson));
  }
}
