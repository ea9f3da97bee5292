import { show } from "../../engine/show.ts";
import { unknownsIn } from "../../engine/theory.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";
import { counted, numeral, printable } from "../printable.ts";
import { table } from "../table.ts";
import { columnsOf, layoutOf } from "./lexicon.ts";
import { isWeighted, type Report } from "./report.ts";
import { stepsText } from "./steps.ts";
import { leftOutText, noiseCount, sensesCell } from "./weighed.ts";

/** A cell lists no more values than this. */
const mostValues = 4;

export function paragraphs(parts: readonly (string | false | undefined)[]): string {
  return `${parts.filter(Boolean).join("\n\n")}\n\n`;
}

function source({ request, corpus }: Report): string {
  const given = request.prior === undefined ? "" : `, given ${request.prior}`;
  return printable(`the ${counted(corpus.length, "utterance")} of ${request.corpora.join(", ")}${given}`);
}

/** The parameters and the lexicon, after Figure 4.5 of the thesis. */
export function learnedText(report: Report): string {
  const { models } = report;
  const { parameters, headings, lexicon } = tablesOf(report);
  const open = openIn(report);
  return paragraphs([
    traceText(report),
    headline(report),
    table(parameters),
    table([headings, headings.map((heading) => "-".repeat(heading.length)), ...lexicon]),
    standing(report),
    isWeighted(report.learned) && leftOutText(report, report.learned),
    models !== undefined &&
      open.length > 0 &&
      `The models differ as follows.\n\n${modelsTable(models, open)}`,
    effort(report),
  ]);
}

/** The steps of a learner that a limit stopped. */
export function stoppedText(report: Report): string {
  return report.request.trace ? paragraphs([traceText(report)]) : "";
}

/** The cells of the result. */
export function tablesOf({ theory, corpus, learned }: Report): {
  parameters: string[][];
  headings: string[];
  lexicon: string[][];
} {
  const cell = (unknown: Unknown | undefined): string =>
    !unknown
      ? ""
      : isWeighted(learned)
        ? sensesCell(learned, unknown)
        : valuesCell(learned.possible.get(unknown));
  const { parameters, entries } = layoutOf(
    theory,
    corpus.flatMap(({ words }) => words),
  );
  const { columns, rows } = columnsOf(entries);
  return {
    parameters: parameters.map((parameter) => [String(parameter), cell(parameter)]),
    headings: ["word", ...columns],
    lexicon: rows.map(([word, unknowns]) => [word, ...unknowns.map(cell)]),
  };
}

const openIn = ({ learned }: Report): Unknown[] => [
  ...learned.possible.filter((values) => values.length > 1).keys(),
];

/** What the result took, for a learner that says. */
export function effort({
  learned: { stats, firstStats, passes, retractions, nogoods },
}: Report): string | undefined {
  const first = firstStats ? ` Its first model took ${counted(firstStats.choices, "choice")}.` : "";
  if (stats)
    return `The search made ${counted(stats.choices, "choice")} and met ${counted(stats.failures, "failure")}.${first}`;
  if (passes === undefined) return undefined;
  return (
    `It converged on a model in ${counted(passes, "pass")}, the last without a retraction, after ` +
    `${counted(retractions!, "retraction")}${nogoods === undefined ? "" : ` and ${counted(nogoods, "nogood")}`}.`
  );
}

/** Where a theory guessed, it has not tried every value. */
function guessing({ learned: { guessed } }: Report): string {
  if (guessed.length === 0) return "";
  const more = guessed.length > 2 ? ` and ${numeral(guessed.length - 2)} more` : "";
  const names = printable(guessed.slice(0, 2).join(", "));
  return `, among the values that the theory guesses for ${names}${more}. A prior that gives others may allow one`;
}

export function headline(report: Report): string {
  const { count, model, isConsistent } = report.learned;
  if (report.stop) return `The learner ${report.stop.message} on ${source(report)}, so there is no result.`;
  if (!isConsistent) return `No model explains ${source(report)}${guessing(report)}.`;
  if (isWeighted(report.learned)) return `These values weigh most in ${source(report)}.`;
  if (count !== undefined)
    return `${counted(count, "model").replace(/^about/, "About")} ${count === 1n ? "explains" : "explain"} ${source(report)}.`;
  return model === undefined
    ? `These values are left by each of ${source(report)}, taken alone. Some may be in no model.`
    : `This model explains ${source(report)}.`;
}

/** How far the values are settled. */
export function standing(report: Report): string {
  const { learned, theory, corpus } = report;
  if (isWeighted(learned)) return noiseCount(learned);
  const open = openIn(report);
  const { count, model, possible, isUnique } = learned;
  if (open.length > 0)
    return (
      `Settled: ${numeral(possible.size - open.length)} of ${counted(possible.size, "unknown")}. ` +
      "Values in braces are still open, and need not combine freely."
    );
  if (count !== undefined || isUnique) return "Everything is settled.";
  if (model === undefined) return "No value is open. To see if these make a model, use --learner exact.";
  const words = corpus.flatMap(({ words }) => words);
  const unset = unknownsIn(theory, words).every((unknown) => model.has(unknown))
    ? ""
    : "No analysis needed the values marked ?. ";
  if (isUnique === false) return `${unset}It is not the only model: --all finds the others.`;
  const doubt =
    "isUnique" in learned ? "The check for another model was cut short" : "There may be other models";
  return `${unset}${doubt}: --learner exact counts them.`;
}

function valuesCell(values: readonly unknown[] | undefined): string {
  if (values === undefined) return "?";
  if (values.length === 1) return show(values[0]);
  const shown = values
    .slice(0, values.length > mostValues ? mostValues - 1 : mostValues)
    .map((value) => show(value) || '""');
  if (shown.length === values.length) return `{${shown.join(" | ")}}`;
  return `{${shown.join(" | ")} | … ${numeral(values.length - shown.length)} more}`;
}

function modelsTable(models: readonly Model[], open: readonly Unknown[]): string {
  const rows = models.map((model, index) => [
    String(index + 1),
    ...open.map((unknown) => show(model.get(unknown))),
  ]);
  return table([["model", ...open.map(String)], ...rows]);
}

export function traceText(report: Report): string | undefined {
  const { request, corpus, learned, steps, accounts } = report;
  if (!request.trace) return undefined;
  if (steps !== undefined) return stepsText(report, steps);
  const counts = learned.counts?.map(numeral);
  if (counts === undefined) return undefined;
  const step = (account: string, index: number): string =>
    `${account.split("\n").map(printable).join("\n")}\nmodels: ${counts[index]}`;
  if (accounts.length > 0) return accounts.map(step).join("\n\n");
  const width = counts.reduce((most, { length }) => Math.max(most, length), 0);
  const lines = counts.map(
    (count, index) => `  ${count.padStart(width)}  ${printable(corpus[index].utterance)}`,
  );
  return `Models after each utterance:\n\n${lines.join("\n")}`;
}
