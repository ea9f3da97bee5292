import { printPossible } from "../../corpus/model-file.ts";
import { printModel } from "../../engine/unknowns/model.ts";
import type { Conflict } from "../../learners/conflict.ts";
import type { Report } from "./report.ts";

/** The output of `learn --json`. */
export function jsonReport(
  { request, theory, corpus, learned, models }: Report,
  conflict?: Conflict,
): string {
  const place = (index: number): object => {
    const { file, line, utterance } = corpus[index];
    return { file, line, utterance };
  };
  const fields = {
    theory: theory.name,
    learner: request.learner.toLowerCase(),
    count: String(learned.count),
    possible: printPossible(learned.possible),
    models: learned.count === 0n ? [] : models?.map(printModel),
    steps: learned.counts?.map((count, index) => ({ ...place(index), count: String(count) })),
    conflict: conflict && { minimal: conflict.minimal, lines: conflict.observations.map(place) },
    stats: learned.stats,
  };
  return `${JSON.stringify(fields)}\n`;
}
