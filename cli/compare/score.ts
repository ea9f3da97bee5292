import { show } from "../../engine/show.ts";
import type { Change } from "../../learners/learner.ts";
import type { CurvePoint } from "./record.ts";

/** The unknowns to be learned, by their printed names, with their true values. */
export type Truth = ReadonlyMap<string, { readonly value: string; readonly domain?: readonly unknown[] }>;

/**
 * The share of the unknowns that a learner would get right if it picked among the values that it has left. That puts
 * a learner that keeps doubts on one scale with a learner that guesses.
 */
export class Score {
  private readonly truth: Truth;
  private readonly credits = new Map<string, number>();
  private sum = 0;

  constructor(truth: Truth) {
    this.truth = truth;
    for (const name of truth.keys()) this.set(name, []);
  }

  get correct(): number {
    return Math.round((this.sum / this.truth.size) * 1e5) / 1e5 + 0;
  }

  update(values: Change["values"]): this {
    for (const [unknown, left] of values) this.set(String(unknown), left);
    return this;
  }

  private set(name: string, values: readonly unknown[]): void {
    const target = this.truth.get(name);
    if (target === undefined) return;
    const left = values.length > 0 ? values : (target.domain ?? []);
    const credit = left.some((value) => show(value) === target.value) ? 1 / left.length : 0;
    this.sum += credit - (this.credits.get(name) ?? 0);
    this.credits.set(name, credit);
  }
}

/** A curve keeps every utterance up to about this one, and from there one in each further part of this size. */
const finest = 20;

/** The next number of utterances at which curves are exact. */
export const nextMark = (mark: number): number => mark + Math.max(1, Math.floor(mark / finest));

/** Follows a learner through a run. */
export class Curve {
  readonly points: CurvePoint[] = [];
  private readonly score: Score | undefined;
  private mark = 0;

  constructor(truth: Truth | undefined, retracts: boolean) {
    this.score = truth && new Score(truth);
    this.points.push([0, this.score?.correct ?? null, retracts ? 0 : null]);
  }

  add({ heard, values, retractions }: Change): void {
    if (heard <= this.mark) this.points.pop();
    while (this.mark < heard) this.mark = nextMark(this.mark);
    this.points.push([heard, this.score?.update(values).correct ?? null, retractions ?? null]);
  }
}
