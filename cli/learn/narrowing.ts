// Hears a corpus again, to see which values each utterance rules out.
import { ProgramError } from "../../engine/errors.ts";
import { Budget } from "../../engine/limits.ts";
import { show } from "../../engine/show.ts";
import type { Effort } from "../../engine/solver/knowledge.ts";
import type { Slot } from "../../engine/unknowns/registry.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { exact } from "../../learners/exact.ts";
import type { Change } from "../../learners/learner.ts";
import { Study } from "../../learners/study.ts";
import type { Check } from "./allowance.ts";
import type { Report } from "./report.ts";
import type { Moment, Timeline } from "./timeline.ts";

const checking = (check: Check): Budget => Object.assign(new Budget(), { onCheck: check });

/** After each line: the number of models of the lines so far, and the values in them. Undefined if they cannot be counted. */
export function inCorpusOrder({ theory, corpus, prior }: Report, check: Check): Timeline | undefined {
  const changes: Moment["changes"][] = [];
  const onChange = ({ heard, values }: Change): void => {
    changes[heard - 1] = Array.from(values, ([unknown, left]) => [unknown, left.map(show)]);
  };
  try {
    const { counts = [] } = exact(theory, corpus, {
      prior,
      budget: checking(check),
      trace: true,
      onChange,
      onProgress: () => check(true),
    });
    const moments = counts
      .slice(0, counts.indexOf(0n) + 1 || undefined)
      .map((count, observation): Moment => ({
        observation,
        count,
        changes: changes[observation] ?? [],
        end: count === 0n ? "failed" : undefined,
      }));
    return { kind: "narrowing", moments };
  } catch (error) {
    // An unknown with no domain may be left unset by the first lines, though not by them all.
    if (error instanceof ProgramError) return undefined;
    throw error;
  }
}

/** A study that notes what each observation narrows. */
class WatchedStudy extends Study<Meaning> {
  readonly moments: Moment[] = [];
  /** The slots of the words so far, each with the values that it was last seen to have. */
  private readonly seen = new Map<Slot, Slot["possible"]>();

  override hear(observation: number, effort: Effort): boolean {
    const { knowledge, seen } = this;
    const [version, size] = [knowledge.network.version, seen.size];
    const isExact = super.hear(observation, effort);
    for (const slot of this.unknowns.of(this.corpus[observation].words)) seen.set(slot, seen.get(slot));
    const isNews = !knowledge.isRefuted && (knowledge.network.version !== version || seen.size !== size);
    const narrowed = isNews ? [...seen.keys()].filter((slot) => slot.possible !== seen.get(slot)) : [];
    for (const slot of narrowed) seen.set(slot, slot.possible);
    this.moments.push({
      observation,
      changes: narrowed.map(({ unknown, possible }) => [unknown, possible!.map(({ text }) => text)]),
      end: knowledge.isRefuted ? "failed" : undefined,
    });
    return isExact;
  }
}

/** The order of the exact learner, easiest first, with the values that it has not yet ruled out. */
export function inOwnOrder({ theory, corpus, prior }: Report, check: Check): Timeline {
  const study = new WatchedStudy(theory, corpus, { prior }, checking(check));
  study.hearAll();
  const { moments } = study;
  return {
    kind: "narrowing",
    moments,
    caveat:
      "The models were too hard to count in the order of the corpus. These steps take the easiest utterances first, " +
      "and come back to the hard ones. They may keep values that only the final count rules out.",
  };
}
