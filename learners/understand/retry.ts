// Trying positive examples again as the rules change (§2.2.3).
import { chartOf } from "../../grammars/understand/chart.ts";
import { type Positive, textOf } from "../../grammars/understand/example.ts";
import { understand, type UnderstandOptions } from "../../grammars/understand/interpret.ts";
import { extend, noMatch } from "../../grammars/understand/match.ts";
import type { Root } from "../../grammars/understand/root.ts";
import type { Rule } from "../../grammars/understand/rule.ts";
import { nodesOf, type Structure } from "../../grammars/understand/structure.ts";
import { fragmentWith } from "./positive.ts";

/** Where an example's structure is found, from worst to best. */
const standings = ["nowhere", "another universe", "an earlier step", "the result"] as const;

export type Standing = (typeof standings)[number];

/** A positive example, and how it fared when it was last tried. */
export class Lesson {
  readonly example: Positive;
  readonly links: readonly Structure[];
  readonly outputs: readonly Structure[];
  standing: Standing = "the result";
  private result = "";
  /** Every root that the rules could make, to tell which changes may matter. */
  private roots: readonly Root[] | undefined;

  constructor(example: Positive, links: readonly Structure[], outputs: readonly Structure[]) {
    this.example = example;
    this.links = links;
    this.outputs = outputs;
  }

  /** Whether a rule, as it was or as it is, could apply to the sentence. */
  concerns(rule: Rule): boolean {
    return rule.patterns.every(
      (pattern) => this.roots?.some((root) => extend(noMatch, rule, pattern, root, {})) ?? true,
    );
  }

  /** Tries the example, and says whether it has fared worse than before. */
  fails(rules: readonly Rule[], options: UnderstandOptions): boolean {
    const chart = chartOf(rules, this.links, { limits: options.limits });
    const chosen = understand(rules, this.links, options);
    const areAmong = (structures: Structure[]): boolean => {
      const texts = new Set(structures.flatMap(nodesOf).map(String));
      return this.outputs.every((output) => texts.has(String(output)));
    };
    const isOnTheWay = areAmong(chosen.steps().flatMap(({ structures }) => structures));
    // Parse links are made to be used up.
    const isKept = areAmong(chosen.structures) || (isOnTheWay && this.outputs.every(({ isLink }) => isLink));
    const before = this.standing;
    this.standing = standings[isKept ? 3 : isOnTheWay ? 2 : fragmentWith(chart, this.outputs) ? 1 : 0];
    this.result = chosen.result;
    this.roots = chart.fragments.flatMap(({ roots }) => roots);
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
