// The trace of a learner that revises one hypothesis, after Appendix B of the thesis.
import { show } from "../../engine/show.ts";
import type { Notation } from "../../engine/theory.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";
import type { Step } from "../../learners/hypothesis/hypothesis.ts";
import { printable } from "../printable.ts";
import { table } from "../table.ts";
import { drawing } from "../trees/drawing.ts";
import { layoutOf } from "./lexicon.ts";
import type { Report } from "./report.ts";

/** With more words than this, a step shows only those of its utterance. */
const mostWords = 30;

const plain: Notation = {
  setting: (parameter, value) => `[${parameter} ${show(value)}]`,
  entry: (values) => values.map((value) => (value === undefined ? "?" : show(value))),
};

export function stepsText({ theory, corpus, prior }: Report, steps: readonly Step[]): string {
  const { setting, entry } = theory.notation ?? plain;
  const vocabulary = new Set(corpus.flatMap(({ words }) => words));
  const pages: string[] = [];
  for (const [index, { pass, observation, retracted, added, model, cost, tree }] of steps.entries()) {
    const { utterance, words, meanings } = corpus[observation];
    const { parameters, entries } = layoutOf(theory, vocabulary.size > mostWords ? words : vocabulary);
    const valueOf = (unknown: Unknown): unknown => model.get(unknown, prior?.get(unknown));
    const mark = (unknowns: readonly Unknown[]): string =>
      unknowns.some((unknown) => added.has(unknown)) ? "+" : "";
    const sections = {
      Culprits: Array.from(retracted, ([unknown, value]) => ["-", `${unknown} = ${show(value)}`]),
      "Syntactic Parameters": parameters
        .filter((parameter) => valueOf(parameter) !== undefined)
        .map((parameter) => [mark([parameter]) || " ", setting(parameter, valueOf(parameter))]),
      Lexicon: entries.map(([word, unknowns]) => [
        mark(unknowns) || " ",
        `${word}:`,
        ...entry(unknowns.map(valueOf)),
      ]),
    };
    pages.push(
      `${printable(`Step ${index + 1}, pass ${pass}: ${utterance}`)}\n${printable(`{${meanings.join(", ")}}`)}`,
    );
    for (const [title, rows] of Object.entries(sections))
      if (rows.length > 0) pages.push(`${title}:\n${table(rows)}`);
    if (cost === undefined) pages.push("The utterance has no analysis under this hypothesis.");
    if (tree !== undefined) pages.push(drawing(tree));
  }
  return pages.join("\n\n");
}
