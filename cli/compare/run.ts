// One run, on a worker's thread.
import { GCProfiler, getHeapStatistics } from "node:v8";
import type { Statistics } from "../../engine/events.ts";
import { Budget, LimitError, type Limits } from "../../engine/limits.ts";
import { reordered } from "../../learners/order.ts";
import { explained, messageOf } from "../faults.ts";
import type { Method } from "../learn/method.ts";
import { type Findings, isWeighted } from "../learn/report.ts";
import { placeIn } from "../modules.ts";
import { exactInOrder } from "./plan.ts";
import { hasVerdict, type Identity, type Measured, type Outcome, timedOut } from "./record.ts";
import { allowanceOf, type CompareRequest } from "./request.ts";
import { Curve, Score } from "./score.ts";
import type { Setting } from "./setting.ts";

const outcomeAt: Partial<Record<keyof Limits, Outcome>> = { passes: "unconverged", time: "timeout" };
const longestMessage = 500;

/** How a run that threw is recorded. */
export function failureOf(error: unknown): Measured {
  if (error instanceof LimitError)
    return { outcome: outcomeAt[error.limit] ?? "limit", message: error.message };
  const message =
    placeIn(error) === undefined || error instanceof RangeError ? messageOf(error) : explained(error).message;
  const isOutOfMemory = error instanceof RangeError && /allocation failed/.test(message);
  return { outcome: isOutOfMemory ? "out-of-memory" : "error", message: message.slice(0, longestMessage) };
}

export function run(
  { theory, corpus, prior, truth }: Setting,
  method: Method,
  { seed, order }: Identity,
  request: CompareRequest,
): Measured {
  const { learner, strategy } = method;
  const { passes, steps } = request;
  const allowed = allowanceOf(request).seconds;
  // The bound on memory takes the place of the bound on tables.
  const budget = new Budget({ tableSize: Infinity, passes, steps, time: allowed * 1000 });
  const retracts = learner.takes.includes("passes");
  const curve = retracts || learner === exactInOrder ? new Curve(truth, retracts) : undefined;
  let first: number | undefined;
  const listeners = {
    onChange: curve?.add.bind(curve),
    onFirst: ({ choices }: Statistics) => (first = choices),
  };
  const options = { prior, budget, strategy, seed, checkUnique: false, ...listeners };
  const lines = reordered(corpus, order);
  const stop = startMeters();
  let measured: Measured;
  try {
    const learned = learner.run(theory, lines, options);
    measured = { ...stop(), ...countsOf(learned, method), steps: budget.steps };
    if (learned.isConsistent) {
      const believed = isWeighted(learned) ? learned.model.map((value) => [value]) : learned.possible;
      const correct = truth && new Score(truth).update(believed).correct;
      measured = { ...measured, correct, utterances: curve?.points.at(-1)![0] };
    }
  } catch (error) {
    measured = { ...stop(), ...failureOf(error) };
  }
  if (measured.outcome === "error") return measured;
  const { outcome, seconds, megabytes } = measured;
  // The engine reads the clock only now and then, and a user's own loop does not read it at all.
  if (outcome === "timeout" || seconds! > allowed) measured = { ...timedOut(allowed), seconds, megabytes };
  if (hasVerdict(measured) && measured.outcome !== "done") return measured;
  return {
    ...measured,
    first,
    correct: measured.correct ?? curve?.points.at(-1)![1] ?? undefined,
    curve: curve?.points,
  };
}

function countsOf(
  { isConsistent, guessed, count, passes, retractions, nogoods, stats }: Findings,
  { strategy }: Method,
): Measured {
  return {
    outcome: isConsistent ? "done" : guessed.length > 0 ? "no-guessed-model" : "no-model",
    models: count?.toString(),
    passes,
    retractions,
    nogoods: strategy?.backjumps ? stats?.nogoods : nogoods,
    choices: stats?.choices,
  };
}

/** Gives a function that says how long has passed, and the most that the heap has grown. */
function startMeters(): () => Pick<Measured, "seconds" | "megabytes"> {
  globalThis.gc?.();
  const before = getHeapStatistics().used_heap_size;
  const profiler = new GCProfiler();
  profiler.start();
  const start = performance.now();
  return () => {
    const seconds = Number(((performance.now() - start) / 1000).toPrecision(4));
    const now = getHeapStatistics().used_heap_size;
    // The heap is at its fullest just before a collection.
    const most = (profiler.stop()?.statistics ?? []).reduce(
      (most, { beforeGC }) => Math.max(most, beforeGC.heapStatistics.usedHeapSize),
      now,
    );
    return { seconds, megabytes: Math.round((10 * Math.max(0, most - before)) / 2 ** 20) / 10 };
  };
}
