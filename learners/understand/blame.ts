// Lattice learning from a negative example.
import { LimitError, type Limits } from "../../engine/limits.ts";
import { type ChartOptions, chartOf } from "../../grammars/understand/chart.ts";
import type { Expression, Negative } from "../../grammars/understand/example.ts";
import type { Cause, Fragment } from "../../grammars/understand/fragment.ts";
import type { Rule } from "../../grammars/understand/rule.ts";
import { type Structure, wordsIn } from "../../grammars/understand/structure.ts";
import type { Thread } from "../../grammars/understand/thread.ts";
import { Describer } from "./description.ts";

/** A thread that one node of a rule should not have accepted. */
interface Charge {
  readonly rule: number;
  readonly slot: number;
  readonly thread: Thread;
  /** Whether a positive example had the same thread there. */
  readonly contradicts: boolean;
}

export interface Verdict {
  readonly rules: readonly Rule[];
  /** "absent": no rules make the unwanted structure. "blameless": they do, from nothing that is blamed. */
  readonly outcome: "excluded" | "absent" | "blameless";
}

/** A search that is only a second guess gives up early. */
const guessing: Limits = { steps: 300_000 };

class Trial {
  private readonly example: Negative;
  private readonly describer: Describer;

  constructor(example: Negative, describer: Describer) {
    this.example = example;
    this.describer = describer;
  }

  /** The fragments, at any step of any universe, in which the unwanted structure has just been made. */
  culprits(rules: readonly Rule[], links: readonly Structure[], options: ChartOptions): Fragment[] {
    return chartOf(rules, links, options).fragments.filter(({ cause }) =>
      cause?.made.some(({ structure }) => this.describer.describes(this.example.unwanted, structure)),
    );
  }

  /** The charges in the shortest derivation that uses the most of what is blamed. */
  charges(culprits: readonly Fragment[], mayContradict: boolean): Charge[] {
    const cases = culprits.map((culprit) => {
      const history = culprit.history().reverse();
      const charges = this.example.blamed.map((blamed) => this.latest(blamed, history, mayContradict));
      return { charges: charges.flat(), found: charges.filter(({ length }) => length > 0).length, history };
    });
    return (
      cases.sort((a, b) => b.found - a.found || a.history.length - b.history.length).at(0)?.charges ?? []
    );
  }

  /** A structure is blamed in the latest step that read it. */
  private latest(blamed: Expression, history: readonly Cause[], mayContradict: boolean): Charge[] {
    for (const { rule, match } of history) {
      const charges = match.nodes.flatMap((node, slot): Charge[] => {
        if (!this.describer.blames(blamed, node)) return [];
        return [
          {
            rule: rule.number,
            slot,
            thread: node.thread,
            contradicts: rule.lattices[slot].knows(node.thread),
          },
        ];
      });
      const admitted = charges.filter(({ contradicts }) => mayContradict || !contradicts);
      if (admitted.length > 0) return admitted;
    }
    return [];
  }
}

function narrowed(rules: readonly Rule[], charges: readonly Charge[]): readonly Rule[] {
  return charges.reduce((all, { rule: number, slot, thread }) => {
    const rule = all[number - 1];
    const lattices = rule.lattices.with(slot, rule.lattices[slot].withNegative(thread));
    return all.with(number - 1, { ...rule, lattices });
  }, rules);
}

/** Whether the unwanted structure of an example appears at any step of any universe. */
export function makesUnwanted(
  rules: readonly Rule[],
  example: Negative,
  links: readonly Structure[],
  limits?: Limits,
): boolean {
  return new Trial(example, new Describer(links)).culprits(rules, links, { limits }).length > 0;
}

/** Narrows the rules until no series of them makes the unwanted structure from what is blamed. */
export function blame(
  known: readonly Rule[],
  example: Negative,
  links: readonly Structure[],
  limits?: Limits,
): Verdict {
  const describer = new Describer(links);
  const trial = new Trial(example, describer);
  let [rules, culprits] = [known, trial.culprits(known, links, { limits })];
  if (culprits.length === 0) return blameInAbsence(known, example, links);
  while (culprits.length > 0) {
    const agreeable = trial.charges(culprits, false);
    // An example goes against a positive one only if it can mean nothing else.
    const charges = agreeable.length > 0 || rules !== known ? agreeable : trial.charges(culprits, true);
    if (charges.length === 0) break;
    rules = narrowed(rules, charges);
    culprits = trial.culprits(rules, links, { limits });
  }
  return { rules, outcome: rules === known ? "blameless" : "excluded" };
}

/**
 * An example that was recorded under another parser, or looser rules, may show a mistake that is not made here. It
 * still tells what a rule should refuse. So the search runs again with its links added and its words let through.
 */
function blameInAbsence(rules: readonly Rule[], example: Negative, links: readonly Structure[]): Verdict {
  const foreign = example.blamed.flatMap((blamed) => new Describer(links).foreignLink(blamed) ?? []);
  const describer = new Describer([...links, ...foreign]);
  const named = describer.wordsNamedIn([example.unwanted, ...example.blamed]);
  const forgiven = new Set(named.map(({ text }) => text));
  const near = [...links, ...foreign].filter((link) => wordsIn(link).every(({ text }) => forgiven.has(text)));
  const trial = new Trial(example, describer);
  try {
    const charges = trial.charges(
      trial.culprits(rules, near, { forgiven, anyGovernor: true, limits: guessing }),
      false,
    );
    return { rules: narrowed(rules, charges), outcome: charges.length > 0 ? "excluded" : "absent" };
  } catch (error) {
    if (error instanceof LimitError) return { rules, outcome: "absent" };
    throw error;
  }
}
