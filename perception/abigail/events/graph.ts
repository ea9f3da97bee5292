// The event graph: when each perceptual primitive holds of each thing (Siskind 1992, §8.2.2).
import { ProgramError } from "../../../engine/errors.ts";
import { addTo } from "../../../engine/multimap.ts";
import { extend, type Interval, Times } from "../times.ts";
import type { Thing } from "./things.ts";

/** Each primitive, in the order that they are printed, and how many things it is about. */
const arities = {
  "IN-EXISTENCE": 1,
  PLACE: 1,
  SUPPORTED: 1,
  "FREE-TO-FALL": 1,
  "FREE-TO-SLIDE": 1,
  "FREE-TO-TOPPLE": 1,
  SUPPORTS: 2,
  CONTACTS: 2,
  ATTACHED: 2,
  COLLIDES: 2,
  "SLIDE-AGAINST": 2,
  FLIPPING: 1,
  "ROTATING-COUNTER-CLOCKWISE": 1,
  "ROTATING-CLOCKWISE": 1,
  ROTATING: 1,
  TRANSLATING: 1,
  "MOVING-UP": 1,
  "MOVING-DOWN": 1,
  "MOVING-LEFT": 1,
  "MOVING-RIGHT": 1,
  "MOVING-ROOT": 1,
  MOVING: 1,
  JOINED: 2,
  FLEXIBLE: 2,
  "SAME-LAYER": 2,
};

export type Primitive = keyof typeof arities;

export const primitives = Object.keys(arities) as readonly Primitive[];

/** These are about single figures. They are the joint and layer models. */
export const ofModels: readonly Primitive[] = ["JOINED", "FLEXIBLE", "SAME-LAYER"];

const symmetric: readonly Primitive[] = ["CONTACTS", "ATTACHED", "SLIDE-AGAINST", ...ofModels];

export interface Fact extends Interval {
  readonly primitive: Primitive;
  readonly things: readonly Thing[];
}

/** Stands for whatever thing makes a primitive hold. */
export const anything = "anything";

interface Entry {
  readonly primitive: Primitive;
  readonly things: readonly Thing[];
  readonly intervals: Interval[];
}

/** Takes down what holds. The frames of each fact must come in order. */
export class Recorder {
  readonly entries = new Map<string, Entry>();
  private readonly numbers = new Map<Thing, number>();

  note(frame: number, primitive: Primitive, ...given: Thing[]): void {
    const isBackward = symmetric.includes(primitive) && this.numberOf(given[0]) > this.numberOf(given[1]);
    const things = isBackward ? given.toReversed() : given;
    const key = primitive + things.map((thing) => this.numberOf(thing)).join();
    let entry = this.entries.get(key);
    if (entry === undefined) this.entries.set(key, (entry = { primitive, things, intervals: [] }));
    extend(entry.intervals, { start: frame, end: frame });
  }

  private numberOf(thing: Thing): number {
    if (!this.numbers.has(thing)) this.numbers.set(thing, this.numbers.size);
    return this.numbers.get(thing)!;
  }
}

type Argument = Thing | typeof anything;

const never = Times.of([]);

export class EventGraph {
  /** By their start, then their end. */
  readonly facts: readonly Fact[];
  private readonly numbers: ReadonlyMap<Argument, number>;
  private readonly times: ReadonlyMap<string, Times>;

  constructor({ entries }: Recorder) {
    const all = [...entries.values()];
    this.facts = all
      .flatMap(({ intervals, ...about }) => intervals.map((interval) => ({ ...about, ...interval })))
      .sort(
        (a, b) =>
          a.start - b.start ||
          a.end - b.end ||
          primitives.indexOf(a.primitive) - primitives.indexOf(b.primitive),
      );
    const things = new Set<Argument>([anything, ...all.flatMap(({ things }) => things)]);
    this.numbers = new Map([...things].map((thing, number) => [thing, number]));
    const lists = new Map<string, Interval[][]>();
    for (const { primitive, things, intervals } of all)
      for (const order of symmetric.includes(primitive) ? [things, things.toReversed()] : [things])
        for (const pattern of patternsOf(order)) addTo(lists, this.keyOf(primitive, pattern), intervals);
    this.times = new Map([...lists].map(([key, intervals]) => [key, Times.of(intervals.flat())]));
  }

  when(primitive: Primitive, things: readonly Argument[]): Times {
    if (!Object.hasOwn(arities, primitive))
      throw new ProgramError(`"${primitive}" is no primitive: choose from ${primitives.join(", ")}`);
    if (
      things.length !== arities[primitive] ||
      !things.every((thing) => thing === anything || thing?.figures)
    )
      throw new ProgramError(
        `${primitive} is about ${arities[primitive] === 1 ? "one thing" : "two things"}`,
      );
    return this.times.get(this.keyOf(primitive, things)) ?? never;
  }

  private keyOf(primitive: Primitive, things: readonly Argument[]): string {
    return primitive + things.map((thing) => this.numbers.get(thing) ?? "?").join();
  }
}

/** Some things, with each set of them left open. */
function patternsOf(things: readonly Thing[]): Argument[][] {
  return things.reduce<Argument[][]>(
    (patterns, thing) =>
      patterns.flatMap((pattern) => [
        [...pattern, thing],
        [...pattern, anything],
      ]),
    [[]],
  );
}
