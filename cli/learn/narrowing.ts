// Hears a corpus again, to see which values each utterance rules out.
import { ProgramError } from "../../engine/errors.ts";
import { Budget } from "../../engine/limits.ts";
import { addTo } from "../../engine/multimap.ts";
import type { Effort } from "../../engine/solver/knowledge.ts";
import { possibleIn, type Solutions } from "../../engine/solver/solutions.ts";
import type { Proposition, Slot } from "../../engine/unknowns/registry.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { Study } from "../../learners/study.ts";
import type { Report } from "./report.ts";
import type { Moment, Timeline } from "./timeline.ts";

/** A study that keeps track of what it has heard. */
class Replay extends Study<Meaning> {
  /** The slots of the words so far, each with the number of values that it was last seen to have. */
  readonly sizes = new Map<Slot, number>();
  /** Called after each observation, with whether anything is now known that was not. */
  onHeard: (observation: number, isNews: boolean) => void = () => {};

  constructor({ theory, corpus, prior }: Report, check: () => void) {
    super(theory, corpus, { prior }, Object.assign(new Budget(), { onCheck: check }));
  }

  override hear(index: number, effort: Effort): boolean {
    const { network } = this.knowledge;
    const [version, size] = [network.version, this.sizes.size];
    const isExact = super.hear(index, effort);
    for (const slot of this.unknowns.of(this.corpus[index].words))
      if (!this.sizes.has(slot)) this.sizes.set(slot, 0);
    this.onHeard(index, network.version !== version || this.sizes.size !== size);
    return isExact;
  }

  /** Values only ever go, so their number tells whether they have changed. */
  changes(valuesOf: (slot: Slot) => readonly Proposition[] | undefined): Moment["changes"] {
    const changes: Moment["changes"][number][] = [];
    for (const [slot, size] of this.sizes) {
      const values = size === 1 ? undefined : valuesOf(slot);
      if (values === undefined || values.length === size) continue;
      this.sizes.set(slot, values.length);
      changes.push([slot.unknown, values.map(({ text }) => text)]);
    }
    return changes;
  }
}

/** After each line: the number of models of the lines so far, and the values in them. Undefined if they cannot be counted. */
export function inCorpusOrder(report: Report, check: () => void): Timeline | undefined {
  const replay = new Replay(report, check);
  const { knowledge, sizes } = replay;
  const moments: Moment[] = [];
  let latest: Solutions | undefined;
  replay.onHeard = (observation, isNews) => {
    if (!isNews && latest !== undefined)
      return moments.push({ observation, count: latest.count, changes: [] });
    check();
    // A slot that is settled multiplies the count by one.
    const solutions = knowledge.solve([...sizes.keys()].filter((slot) => slot.possible?.length !== 1));
    if (solutions === undefined) return moments.push({ observation, count: 0n, changes: [], end: "failed" });
    const values = new Map<Slot, Proposition[]>();
    for (const proposition of possibleIn((latest = solutions))) addTo(values, proposition.slot, proposition);
    const changes = replay.changes((slot) => values.get(slot) ?? slot.possible);
    return moments.push({ observation, count: solutions.count, changes });
  };
  try {
    for (const index of report.corpus.keys())
      if (moments.at(-1)?.end === undefined) replay.hear(index, "whole");
  } catch (error) {
    // An unknown with no domain may be left unset by the first lines, though not by them all.
    if (error instanceof ProgramError) return undefined;
    throw error;
  }
  return { kind: "narrowing", moments };
}

/** The order of the exact learner, easiest first, with the values that it has not yet ruled out. */
export function inOwnOrder(report: Report, check: () => void): Timeline {
  const replay = new Replay(report, check);
  const moments: Moment[] = [];
  replay.onHeard = (observation, isNews) =>
    moments.push(
      replay.knowledge.isRefuted
        ? { observation, changes: [], end: "failed" }
        : { observation, changes: isNews ? replay.changes((slot) => slot.possible) : [] },
    );
  replay.hearAll();
  return {
    kind: "narrowing",
    moments,
    caveat:
      "The models were too hard to count in the order of the corpus. These steps take the easiest utterances first, " +
      "and come back to the hard ones. They may keep values that only the final count rules out.",
  };
}
