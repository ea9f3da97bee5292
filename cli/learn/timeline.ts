// A run as a series of steps, whichever learner made it.
import { show } from "../../engine/show.ts";
import type { Tree } from "../../engine/theory.ts";
import type { Unknown } from "../../engine/unknowns/unknown.ts";
import type { Step } from "../../learners/hypothesis/hypothesis.ts";
import type { Weighted } from "../../learners/weighted/weighted.ts";
import { within } from "./allowance.ts";
import { inCorpusOrder, inOwnOrder } from "./narrowing.ts";
import { isWeighted, type Report } from "./report.ts";

/** What came of hearing one observation. */
export interface Moment {
  /** Its index in the corpus. */
  readonly observation: number;
  /** The printed values that unknowns have from now on. One that is no longer set has none. */
  readonly changes: readonly (readonly [Unknown, readonly string[]])[];
  /** The models left, if they were counted. */
  readonly count?: bigint;
  /** The learner saw here that there is no model, or had seen it and never came to this observation. */
  readonly end?: "failed" | "unheard";
  /** What the weighted learner made of it. */
  readonly verdict?: "sound" | "noise" | "skipped";
  readonly pass?: number;
  /** Of the analysis under the hypothesis, if there is one. */
  readonly cost?: number;
  readonly tree?: Tree;
}

export interface Timeline {
  /** Whether the steps rule values out, revise one hypothesis, or only show the result beside each line. */
  readonly kind: "narrowing" | "revising" | "result";
  readonly moments: readonly Moment[];
  /** What a reader must know to read the steps rightly. */
  readonly caveat?: string;
}

/** Hearing the corpus again may spend as long on one line as the run took, or so many milliseconds, and thrice that in all. */
const leastStall = 2000;

/** The steps of a run. With no model, each line still has a step, as any may be in the conflict. */
export function timelineOf(report: Report): Timeline {
  const timeline = stepsTaken(report);
  if (report.learned.isConsistent) return timeline;
  const heard = new Set(timeline.moments.map(({ observation }) => observation));
  const unheard = [...report.corpus.keys()]
    .filter((observation) => !heard.has(observation))
    .map((observation): Moment => ({ observation, changes: [], end: "unheard" }));
  return { ...timeline, moments: [...timeline.moments, ...unheard] };
}

function stepsTaken(report: Report): Timeline {
  const { request, corpus, learned, steps, narrowings, milliseconds } = report;
  if (isWeighted(learned)) return verdicts(report, learned);
  if (steps !== undefined && (steps.length > 0 || !learned.isConsistent)) return revisions(report, steps);
  if (narrowings.length > 0) {
    const last = narrowings.length - 1;
    return {
      kind: "narrowing",
      moments: learned.isConsistent
        ? narrowings
        : narrowings.with(last, { ...narrowings[last], end: "failed" }),
      caveat: "The weak learner takes the shortest utterances first, each alone.",
    };
  }
  const stall = Math.max(leastStall, milliseconds);
  const patience = request.trace ? Infinity : stall;
  const replayed =
    learned.count === undefined
      ? undefined
      : (within(3 * patience, (check) => inCorpusOrder(report, check), patience) ??
        within(3 * stall, (check) => inOwnOrder(report, check)));
  const borrowed = "These are the steps of the exact learner, which finds the same models.";
  if (replayed !== undefined)
    return request.learner.toLowerCase() === "exact"
      ? replayed
      : { ...replayed, caveat: `${borrowed} ${replayed.caveat ?? ""}` };
  const moments = learned.isConsistent ? corpus.map((_, observation) => ({ observation, changes: [] })) : [];
  return {
    kind: "result",
    moments,
    caveat: "The learner's steps are not known, so each line is shown with the result.",
  };
}

function verdicts({ corpus }: Report, learned: Weighted): Timeline {
  const [noise, skipped] = [new Set(learned.noise), new Set(learned.skipped)];
  const moments = corpus.map((_, observation): Moment => {
    const verdict = noise.has(observation) ? "noise" : skipped.has(observation) ? "skipped" : "sound";
    return { observation, changes: [], verdict };
  });
  const caveat =
    "The weighted learner goes over the corpus many times, so each line is shown with the result.";
  return { kind: "result", moments, caveat };
}

function revisions({ corpus, learned }: Report, steps: readonly Step[]): Timeline {
  const moments = steps.map(({ observation, pass, retracted, added, cost, tree }): Moment => {
    const changes = [
      ...Array.from(retracted.deleteAll(added.keys()).keys(), (unknown) => [unknown, []] as const),
      ...Array.from(added, ([unknown, value]) => [unknown, [show(value)]] as const),
    ];
    return { observation, pass, changes, cost, tree };
  });
  if (!learned.isConsistent) {
    const observation = ((steps.at(-1)?.observation ?? -1) + 1) % corpus.length;
    moments.push({ observation, pass: learned.passes, changes: [], end: "failed" });
  }
  return { kind: "revising", moments };
}
