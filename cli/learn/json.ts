import { printPossible } from "../../corpus/model-file.ts";
import { printModel } from "../../engine/unknowns/model.ts";
import { brackets } from "../../grammars/tree.ts";
import type { Conflict } from "../../learners/conflict.ts";
import { isModule } from "../modules.ts";
import type { Report } from "./report.ts";

/** The output of `learn --json`. */
export function jsonReport(
  { request, theory, corpus, learned, steps, stop, accounts, models }: Report,
  conflict?: Conflict,
): string {
  const place = (index: number): object => {
    const { file, line, utterance } = corpus[index];
    return { file, line, utterance };
  };
  const fields = {
    theory: theory.name,
    learner: isModule(request.learner) ? request.learner : request.learner.toLowerCase(),
    count: learned.isConsistent ? learned.count?.toString() : "0",
    guessed: learned.guessed.length > 0 ? learned.guessed.map(String) : undefined,
    limit: stop?.limit,
    possible: stop ? undefined : printPossible(learned.possible),
    models: learned.isConsistent ? models?.map(printModel) : [],
    passes: learned.passes,
    retractions: learned.retractions,
    nogoods: learned.nogoods,
    unique: "isUnique" in learned && learned.isConsistent ? (learned.isUnique ?? null) : undefined,
    steps:
      learned.counts?.map((count, index) => ({
        ...place(index),
        count: String(count),
        trace: accounts[index],
      })) ??
      (request.trace ? steps : undefined)?.map(
        ({ observation, pass, retracted, added, nogoods, cost, tree }) => ({
          ...place(observation),
          pass,
          retracted: printModel(retracted),
          added: printModel(added),
          nogoods: nogoods.map(printModel),
          cost,
          tree: tree && brackets(tree),
        }),
      ),
    conflict: conflict && { minimal: conflict.minimal, lines: conflict.observations.map(place) },
    stats: learned.stats,
    firstStats: learned.firstStats,
    uses:
      learned.uses &&
      Object.fromEntries(
        Array.from(learned.uses, ([unknown, counts]) => [
          unknown,
          counts.map((count) => Number(count.toFixed(2))),
        ]),
      ),
    noise: learned.noise?.map(place),
    skipped: learned.skipped?.map(place),
  };
  return `${JSON.stringify(fields)}\n`;
}
