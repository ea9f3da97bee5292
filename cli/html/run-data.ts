// Turns a run into what its page holds.
import { compareText, show } from "../../engine/show.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";
import { columnsOf, layoutOf } from "../learn/lexicon.ts";
import type { Report } from "../learn/report.ts";
import type { Moment, Timeline } from "../learn/timeline.ts";
import { counted, numeral, printable } from "../printable.ts";
import type { Change, RunData, Sample, StepData } from "./browser/data.ts";
import { treesOf } from "./run-trees.ts";

/** A page keeps no more than this many of an unknown's values, and of an utterance's meanings. */
const mostValues = 20;
const mostMeanings = 100;
/** With more steps than this, it leaves out those that change nothing. */
const mostSteps = 40_000;

function sampleOf<T>(items: readonly T[], most: number): Sample {
  return { texts: items.slice(0, most).map((item) => printable(String(item))), count: items.length };
}

/** A step with the totals so far. */
export interface Tally extends Moment {
  readonly settled: number;
  readonly retractions: number;
}

/** Follows each unknown's values through a run. */
class Ledger {
  readonly names: string[] = [];
  settled = 0;
  private readonly numbers = new Map<string, number>();
  private readonly values: (readonly string[])[] = [];

  numberOf(unknown: Unknown): number {
    const name = String(unknown);
    if (!this.numbers.has(name)) this.numbers.set(name, this.names.push(printable(name)) - 1);
    return this.numbers.get(name)!;
  }

  /** Takes in new values, and gives those that are changes. */
  enter(entries: Moment["changes"]): Change[] {
    return entries.flatMap(([name, values]) => {
      const unknown = this.numberOf(name);
      const before = this.values[unknown] ?? [];
      const kept = new Set(values);
      const lost = before.filter((value) => !kept.has(value));
      if (lost.length === 0 && before.length === values.length) return [];
      this.values[unknown] = values;
      this.settled += Number(values.length === 1) - Number(before.length === 1);
      // The shortest are shown first, as more of them fit.
      const shown = values.toSorted((a, b) => a.length - b.length || compareText(a, b));
      return [{ unknown, values: sampleOf(shown, mostValues), lost: sampleOf(lost, 1) }];
    });
  }
}

/** `blamed` has the indexes of the lines that conflict. `tallies` go with the steps. */
export function runData(
  report: Report,
  timeline: Timeline,
  blamed: ReadonlySet<number>,
): { data: RunData; columns: string[]; tallies: Tally[] } {
  const { theory, corpus, prior, learned } = report;
  const { kind } = timeline;
  const ledger = new Ledger();
  const layout = layoutOf(
    theory,
    corpus.flatMap(({ words }) => words),
  );
  const { columns, rows } = columnsOf(layout.entries);
  const parameters = layout.parameters.map((parameter) => ledger.numberOf(parameter));
  const words = rows.map(([word, unknowns]) => ({
    word: printable(word),
    unknowns: unknowns.map((unknown) => (unknown ? ledger.numberOf(unknown) : null)),
  }));
  const given = ledger.enter(
    [...layout.parameters, ...layout.entries.flatMap(([, unknowns]) => unknowns)]
      .filter((unknown) => prior?.has(unknown))
      .map((unknown) => [unknown, [show(prior!.get(unknown))]]),
  );
  const result =
    kind === "result"
      ? Array.from(learned.possible, ([unknown, values]) => [unknown, values.map(show)] as const)
      : [];
  const start = [...given, ...ledger.enter(result)];
  const moments = abridged(timeline.moments, blamed);
  const { trees, treeAt } = treesOf(report, moments, blamed);
  const rowOf = new Map(rows.map(([word], index) => [word, index]));
  const lineOf = new Map(
    [...new Set(moments.map(({ observation }) => observation))].map((observation, line) => [
      observation,
      line,
    ]),
  );
  const tallies: Tally[] = [];
  const steps = moments.map((moment, index): StepData => {
    const changes = ledger.enter(moment.changes);
    const culprits = kind === "revising" ? changes.filter(({ lost }) => lost.count > 0).length : 0;
    tallies.push({
      ...moment,
      settled: ledger.settled,
      retractions: (tallies.at(-1)?.retractions ?? 0) + culprits,
    });
    return {
      line: lineOf.get(moment.observation)!,
      pass: moment.pass,
      outcome: kind === "revising" && !moment.end ? revised(moment, culprits) : narrowed(moment, ledger),
      unexplained:
        moment.end !== undefined ||
        moment.verdict === "noise" ||
        (kind === "revising" && moment.cost === undefined) ||
        undefined,
      changes,
      tree: treeAt.get(index),
    };
  });
  const lines = Array.from(lineOf.keys(), (observation) => {
    const { utterance, file, line, meanings, words } = corpus[observation];
    return {
      utterance: printable(utterance),
      place: printable(`${file}:${line}`),
      meanings: sampleOf(meanings, mostMeanings),
      words: words.map((word) => rowOf.get(word)!),
      conflicts: blamed.has(observation) || undefined,
    };
  });
  const data = {
    ...{ revises: kind === "revising", unknowns: ledger.names, parameters, words },
    ...{ start, given: given.map(({ unknown }) => unknown), lines, steps, trees },
  };
  return { data, columns, tallies };
}

function abridged(moments: readonly Moment[], blamed: ReadonlySet<number>): readonly Moment[] {
  if (moments.length <= mostSteps) return moments;
  return moments.filter(
    ({ observation, changes, end }, index) =>
      changes.length > 0 ||
      end === "failed" ||
      blamed.has(observation) ||
      index === 0 ||
      index === moments.length - 1,
  );
}

function revised({ changes, cost }: Moment, culprits: number): string {
  if (changes.length === 0 && cost === undefined) return "The hypothesis gives no analysis";
  const change = culprits > 0 ? `Retracts ${counted(culprits, "culprit")}` : "Extends the hypothesis";
  const action = changes.length > 0 ? change : "The hypothesis holds";
  if (cost === undefined) return `${action}, but has no analysis`;
  return cost === 0 ? action : `${action} (cost ${cost})`;
}

const verdicts = {
  sound: "Judged to be sound",
  noise: "Judged to be noise",
  skipped: "Took too long to weigh",
};

function narrowed({ count, end, verdict }: Moment, { settled, names }: Ledger): string {
  if (verdict !== undefined) return verdicts[verdict];
  if (end !== undefined) return end === "failed" ? "No model is left" : "There is no model";
  if (count === undefined) return `${numeral(settled)} of ${counted(names.length, "unknown")} settled`;
  return `${raised(counted(count, "model")).replace(/^about/, "About")} left`;
}

/** Writes 10^27 as 10²⁷. */
export function raised(text: string): string {
  return text.replace(/\^(\d+)/, (_, digits: string) =>
    digits.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]),
  );
}
