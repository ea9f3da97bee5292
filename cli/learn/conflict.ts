// What `learn` says of a corpus that has no model.
import { Budget, LimitError } from "../../engine/limits.ts";
import { partFor } from "../../engine/parse.ts";
import { type Objection, objectionsTo } from "../../engine/principles.ts";
import { explanationOf } from "../../engine/theory.ts";
import { modelOf } from "../../engine/unknowns/model.ts";
import { type Conflict, type ConflictOptions, findConflict } from "../../learners/conflict.ts";
import { printable } from "../printable.ts";
import { failuresText } from "../why/failures.ts";
import type { Report } from "./report.ts";
import { headline, paragraphs, traceText } from "./text.ts";

/** A conflict that is not minimal is listed only if it has no more lines than this. */
const mostLines = 20;
const stepsForObjections = 2_000_000;

/** The verdict stands even if a limit ends the search for its cause. */
function unlessLimited<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

export function conflictIn({ theory, corpus }: Report, options: ConflictOptions): Conflict | undefined {
  return unlessLimited(() => findConflict(theory, corpus, options));
}

/** Why a line fails that fails alone. In a new theory that is most often a slip in the theory. */
export function objectionsIn(
  { theory, corpus, prior }: Report,
  conflict?: Conflict,
): Objection[] | undefined {
  if (conflict?.observations.length !== 1) return undefined;
  const line = corpus[conflict.observations[0]];
  const known = partFor(theory, prior ?? modelOf([]), line.words);
  return unlessLimited(() =>
    objectionsTo(explanationOf(theory, line), known, new Budget({ steps: stepsForObjections })),
  );
}

/** Says that there is no model, and which lines are to blame as far as that is known. */
export function conflictText(
  report: Report,
  conflict: Conflict | undefined,
  objections: readonly Objection[] = [],
): string {
  const { heading, blamed } = blame(report, conflict);
  const lines = blamed.map((index) => report.corpus[index]);
  return paragraphs([
    traceText(report),
    headline(report),
    heading,
    lines.map(({ file, line, utterance }) => printable(`  ${file}:${line}: ${utterance}`)).join("\n"),
    (failuresText(objections) || "").trimEnd(),
    "If some lines may be wrong, or some words have several senses, use --learner weighted.",
  ]);
}

/** The indexes of the lines that are worth naming, and what to say of them. */
export function blame(
  { request }: Report,
  conflict: Conflict | undefined,
): { heading: string; blamed: readonly number[] } {
  if (conflict === undefined || (!conflict.minimal && conflict.observations.length > mostLines))
    return { heading: "The search for the lines that conflict was cut short.", blamed: [] };
  const blamed = conflict.observations;
  const withPrior = request.prior === undefined ? "" : " with the prior";
  const heading =
    blamed.length === 1
      ? `This line has no analysis${withPrior}, whatever the others say:`
      : `These ${blamed.length} lines conflict${withPrior}. ` +
        (conflict.minimal ? "Without any one of them, the others agree:" : "Fewer may be enough:");
  return { heading, blamed };
}
