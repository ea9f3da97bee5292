// Learning from a positive example.
import { type Chart, chartOf } from "../../grammars/understand/chart.ts";
import type { Fragment } from "../../grammars/understand/fragment.ts";
import type { UnderstandOptions } from "../../grammars/understand/interpret.ts";
import type { Lattice } from "../../grammars/understand/lattice.ts";
import type { Rule } from "../../grammars/understand/rule.ts";
import type { Structure } from "../../grammars/understand/structure.ts";
import { generalize, shapeOf } from "./generalize.ts";
import type { Goal } from "./wanted.ts";

/** The fragment that has some structures and the shortest history, if there is one. */
export function fragmentWith({ fragments }: Chart, structures: readonly Structure[]): Fragment | undefined {
  const wanted = structures.map(String);
  return fragments
    .filter(
      ({ cause, roots }) =>
        cause && wanted.every((text) => roots.some(({ structure }) => String(structure) === text)),
    )
    .sort((a, b) => a.history().length - b.history().length)
    .at(0);
}

function widened(
  rules: readonly Rule[],
  number: number,
  widen: (lattice: Lattice, slot: number) => Lattice,
): Rule[] {
  const rule = rules[number - 1];
  return rules.with(number - 1, { ...rule, lattices: rule.lattices.map(widen) });
}

/**
 * An example that the rules already bear out, or whose rule would have the shape and the links of a known one, adds its threads to
 * those rules. Any other makes a new rule.
 */
export function learnFrom(
  goal: Goal,
  rules: readonly Rule[],
  links: readonly Structure[],
  { limits }: UnderstandOptions,
): readonly Rule[] {
  const borneOut = fragmentWith(chartOf(rules, links, { limits }), goal.outputs);
  if (borneOut)
    return borneOut
      .history()
      .reduce(
        (all, { rule, match }) =>
          widened(all, rule.number, (lattice, slot) => lattice.withPositive(match.nodes[slot].thread)),
        rules,
      );
  const rule = generalize(goal, rules.length + 1);
  const shape = shapeOf(rule);
  const given = rule.lattices.map(({ instances }) => instances.first()!);
  const readsSameLinks = ({ patterns, lattices }: Rule): boolean =>
    patterns.every(({ isLink, slot }) => !isLink || lattices[slot].knows(given[slot]));
  const twin = rules.find((known) => shapeOf(known) === shape && readsSameLinks(known));
  if (!twin) return [...rules, rule];
  return widened(rules, twin.number, (lattice, slot) => lattice.withPositive(given[slot]));
}
