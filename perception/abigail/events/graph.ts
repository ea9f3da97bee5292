// The event graph: when each perceptual primitive holds of each thing (Siskind 1992, §8.2.2).
import { ProgramError } from "../../../engine/errors.ts";
import { addTo } from "../../../engine/multimap.ts";
import { extend, type Interval, type Times, union } from "../times.ts";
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

const primitives = Object.keys(arities) as readonly Primitive[];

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
  readonly entries: Entry[] = [];
  /** Under the first thing, then the last, then the primitive. */
  private readonly index = new Map<Thing, Map<Thing, Partial<Record<Primitive, Entry>>>>();

  note(frame: number, primitive: Primitive, first: Thing, last: Thing = first): void {
    // The ground comes last, and otherwise what was farther right.
    if ((first.figures[0] ?? Infinity) > (last.figures[0] ?? Infinity) && symmetric.includes(primitive))
      return this.note(frame, primitive, last, first);
    if (!this.index.has(first)) this.index.set(first, new Map());
    const partners = this.index.get(first)!;
    if (!partners.has(last)) partners.set(last, {});
    const own = partners.get(last)!;
    if (own[primitive] === undefined)
      this.entries.push(
        (own[primitive] = { primitive, things: first === last ? [first] : [first, last], intervals: [] }),
      );
    extend(own[primitive].intervals, { start: frame, end: frame });
  }
}

type Argument = Thing | typeof anything;

export interface EventGraph {
  /** By their start, then their end. */
  readonly facts: readonly Fact[];
  readonly numbers: ReadonlyMap<Argument, number>;
  /** Under a primitive and the numbers of its things. */
  readonly times: ReadonlyMap<string, Times>;
}

const keyOf = (numbers: EventGraph["numbers"], primitive: Primitive, things: readonly Argument[]): string =>
  primitive + things.map((thing) => numbers.get(thing) ?? "?").join();

export function graphFrom({ entries: all }: Recorder): EventGraph {
  const rank = ({ primitive }: Fact): number => primitives.indexOf(primitive);
  const facts = all
    .flatMap(({ intervals, ...about }) => intervals.map((interval) => ({ ...about, ...interval })))
    .sort((a, b) => a.start - b.start || a.end - b.end || rank(a) - rank(b));
  const things = new Set<Argument>([anything, ...all.flatMap(({ things }) => things)]);
  const numbers = new Map([...things].map((thing, number) => [thing, number]));
  const lists = new Map<string, Interval[][]>();
  for (const { primitive, things, intervals } of all)
    for (const order of symmetric.includes(primitive) ? [things, things.toReversed()] : [things])
      for (const pattern of patternsOf(order)) addTo(lists, keyOf(numbers, primitive, pattern), intervals);
  return { facts, numbers, times: new Map([...lists].map(([key, sets]) => [key, union(...sets)])) };
}

/** The frames in which a primitive holds of some things. */
export function when(graph: EventGraph, primitive: Primitive, ...things: readonly Argument[]): Times {
  if (!Object.hasOwn(arities, primitive))
    throw new ProgramError(`"${primitive}" is no primitive: choose from ${primitives.join(", ")}`);
  if (things.length !== arities[primitive] || !things.every((thing) => thing === anything || thing?.figures))
    throw new ProgramError(`${primitive} is about ${arities[primitive] === 1 ? "one thing" : "two things"}`);
  return graph.times.get(keyOf(graph.numbers, primitive, things)) ?? [];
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
