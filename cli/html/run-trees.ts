// Chooses and draws the trees of a run's page.
import { type Analysis, analysesOf } from "../../engine/analyses.ts";
import { partFor } from "../../engine/parse.ts";
import type { Tree } from "../../engine/theory.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import { exact } from "../../learners/exact.ts";
import { WeightedParser } from "../../learners/weighted/parser.ts";
import type { SourceLine } from "../corpora.ts";
import { within } from "../learn/allowance.ts";
import { isWeighted, type Report } from "../learn/report.ts";
import type { Moment } from "../learn/timeline.ts";
import { printable } from "../printable.ts";
import { svgOf } from "../trees/svg.ts";
import type { TreeData } from "./browser/data.ts";

/** A page has trees for no more steps than this, and gives them no more milliseconds unless the run took longer. */
const mostTrees = 1000;
const leastTime = 2000;
/** The cheapest of so many analyses is drawn, if they take no more than so many steps to find. */
const mostAnalyses = 50;
const limits = { steps: 2_000_000 };

/** The different trees, and for each step that has one, its index among them. */
export function treesOf(
  report: Report,
  moments: readonly Moment[],
  blamed: ReadonlySet<number>,
): { trees: TreeData[]; treeAt: Map<number, number> } {
  const trees: TreeData[] = [];
  const treeAt = new Map<number, number>();
  if (report.theory.treeOf === undefined) return { trees, treeAt };
  const numbers = new Map<string, number>();
  const rank = (index: number): number => {
    const { observation, changes } = moments[index];
    return blamed.has(observation) || index < 100 || index === moments.length - 1
      ? 0
      : changes.length > 0
        ? 1
        : 2;
  };
  const wanted = [...moments.keys()]
    .filter((index) => !moments[index].end && moments[index].verdict !== "noise")
    .sort((a, b) => rank(a) - rank(b));
  within(Math.max(leastTime, report.milliseconds), (check) => {
    const model = moments.some(({ tree }) => tree) ? undefined : modelToDraw(report, moments);
    const draw = model && drawer(model, report);
    for (const index of wanted.slice(0, mostTrees)) {
      const { observation, tree = draw?.(report.corpus[observation]) } = moments[index];
      if (tree === undefined) continue;
      const svg = svgOf(tree);
      if (!numbers.has(svg))
        numbers.set(svg, trees.push({ svg, meaning: tree.meaning && printable(tree.meaning) }) - 1);
      treeAt.set(index, numbers.get(svg)!);
      check();
    }
  });
  return { trees, treeAt };
}

/** A model of the corpus, or if it has none, of the lines that were counted before the one that failed. */
function modelToDraw(
  { theory, corpus, prior, learned, milliseconds }: Report,
  moments: readonly Moment[],
): Model | undefined {
  if (learned.isConsistent) return learned.model ?? learned.first?.();
  const before = moments.filter(({ count }) => count).map(({ observation }) => corpus[observation]);
  if (before.length === 0) return undefined;
  return exact(theory, before, { prior, limits: { time: 2 * Math.max(leastTime, milliseconds) } }).first();
}

/** Under weights, a line may need a lighter sense of a word, or a theory may leave the choice of a tree to them. */
function drawer(model: Model, report: Report): (line: SourceLine) => Tree | undefined {
  const { theory, learned } = report;
  if (!isWeighted(learned)) return (line) => treeUnder(model, report, line);
  const parser = new WeightedParser(theory, learned);
  return (line) => {
    const plain = theory.weighting?.outline ? undefined : treeUnder(model, report, line);
    if (plain !== undefined) return plain;
    const [reading] = parser.parse(line.words, { candidates: line.meanings, limits }).found;
    return reading && (reading.tree ?? treeUnder(model.merge(reading.senses), report, line));
  };
}

function treeUnder(whole: Model, { theory }: Report, line: SourceLine): Tree | undefined {
  // A search takes in its whole model, which would be slow for each line of a large corpus.
  const model = partFor(theory, whole, line.words);
  const found: Analysis[] = [];
  within(Infinity, () => {
    for (const analysis of analysesOf(theory, line, { model, limits }))
      if (found.push(analysis) === mostAnalyses || analysis.cost === 0) return;
  });
  return found.sort((a, b) => a.cost - b.cost)[0]?.tree;
}
