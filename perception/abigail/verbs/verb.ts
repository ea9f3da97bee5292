// A verb is a nondeterministic program that chooses things and intervals, and succeeds once for each occurrence.
import { ProgramError } from "../../../engine/errors.ts";
import { oneOf } from "../../../engine/operators/choice.ts";
import { nondet } from "../../../engine/operators/procedure.ts";
import type { Body, Program } from "../../../engine/program.ts";
import { search } from "../../../engine/search.ts";
import type { Seen } from "../events/seen.ts";
import type { Thing } from "../events/things.ts";
import { around, type Interval, type Times, within } from "../times.ts";

export interface Occurrence extends Interval {
  /** Its subject, and then any object. */
  readonly objects: readonly Thing[];
  /** Other things that it involves, such as `{ to: mary }`. */
  readonly roles?: Readonly<Record<string, Thing>>;
  /** The thing that goes somewhere, if a sentence may say where to or where from. */
  readonly moved?: Thing;
}

export type Verb = (seen: Seen) => Program<Occurrence>;

/** Each verb under its name. */
export type Verbs = Readonly<Record<string, Verb>>;

/** The interval of some times from the frame after another ends, or from within `slack` frames of that. It may fail. */
export const next = nondet(function* (earlier: Interval, times: Times, slack: number = 0): Body<Interval> {
  const { start } = yield* oneOf(
    within(times, { start: earlier.end + 1, end: earlier.end + 1 + slack }).slice(0, 1),
  );
  return { start, end: around(times, start)!.end };
}, "next");

/** The same, up to the frame before another starts. */
export const previous = nondet(function* (later: Interval, times: Times, slack: number = 0): Body<Interval> {
  const { end } = yield* oneOf(
    within(times, { start: later.start - 1 - slack, end: later.start - 1 }).slice(-1),
  );
  return { start: around(times, end)!.start, end };
}, "previous");

function check(name: string, answer: Occurrence | undefined): void {
  const things = Array.isArray(answer?.objects) && [
    ...answer.objects,
    ...Object.values(answer.roles ?? {}),
    answer.moved ?? answer.objects[0],
  ];
  const isWhole = things && answer!.objects.length > 0 && things.every((thing) => thing?.figures);
  if (
    !isWhole ||
    !Number.isInteger(answer!.start) ||
    !Number.isInteger(answer!.end) ||
    answer!.start > answer!.end
  )
    throw new ProgramError(
      `the verb "${name}" must return { objects, start, end }: some things, and two frames in order`,
    );
}

/** The occurrences of some verbs, by their start and then their end. One that is found twice is given once. */
export function occurrencesIn(seen: Seen, verbs: Verbs): (Occurrence & { readonly verb: string })[] {
  const found = new Map<string, Occurrence & { verb: string }>();
  for (const [verb, program] of Object.entries(verbs))
    for (const answer of search(program(seen))) {
      check(verb, answer);
      const [start, end] = [answer.start, answer.end].map((frame) =>
        Math.min(seen.frames.length - 1, Math.max(0, frame)),
      );
      const key = JSON.stringify([verb, start, end, answer.objects.map(({ figures }) => figures)]);
      if (!found.has(key)) found.set(key, { ...answer, verb, start, end });
    }
  return [...found.values()].sort((a, b) => a.start - b.start || a.end - b.end);
}
