// What compiled bodies call. The compiler emits these names, and nothing else of the engine's.
import { neverRan } from "../errors.ts";
import { Direct } from "../machine/direct.ts";
import { type Rest, restOf, type Step } from "../machine/rest.ts";
import { type Frame, Procedure } from "../machine/position.ts";
import { Request } from "../program.ts";
import { Buffered, ensure } from "./choice.ts";
import { call } from "./procedure.ts";

/** Unlike a body, a plain generator may return a program. */
function boxed(generator: unknown): Frame {
  const frame = (generator as Iterable<unknown>)[Symbol.iterator]() as Generator;
  const box = (result: IteratorResult<unknown>): unknown =>
    result.done ? { done: true, value: [result.value] } : result;
  return { next: (reply) => box(frame.next(reply)), throw: (error) => box(frame.throw(error)) };
}

const unbox: Step<Rest<Rest>> = ({ a: rest }, box, direct, room) =>
  direct.give(rest, (box as unknown[])[0], room);

const isPlainArray = (items: unknown): items is unknown[] =>
  Array.isArray(items) && items.constructor === Array;

export class Runtime extends Direct {
  readonly Array = Array;

  /** What a pattern of so many elements takes from an iterable. */
  first(items: Iterable<unknown>, count: number): unknown[] {
    const taken = [];
    for (const item of items) if (taken.push(item) === count) break;
    return taken;
  }

  /** `[item, ...items]`, which V8 makes by growing an array of one. */
  prepend(item: unknown, items: Iterable<unknown>): unknown[] {
    if (!isPlainArray(items)) return [item, ...items];
    const copy = new Array(items.length + 1);
    copy[0] = item;
    for (let index = 0; index < items.length; index++) copy[index + 1] = items[index];
    return copy;
  }

  /** `[...items, item]` */
  append(items: Iterable<unknown>, item: unknown): unknown[] {
    if (!isPlainArray(items)) return [...items, item];
    const copy = new Array(items.length + 1);
    for (let index = 0; index < items.length; index++) copy[index] = items[index];
    copy[items.length] = item;
    return copy;
  }

  /** The number of alternatives of `between`, or 0 if it is not to be run as a loop. */
  range(low: number, high: number, room: number): number {
    return Number.isInteger(low) && Number.isInteger(high) && this.chooses(high - low + 1, room)
      ? high - low + 1
      : 0;
  }

  /** The same for `oneOf`. */
  size(items: unknown, room: number): number {
    return Array.isArray(items) && this.chooses(items.length, room) ? items.length : 0;
  }

  /** Whether `yield* ensure(test)` gives up the branch. */
  fails(test: unknown): boolean {
    if (test === true) return false;
    if (test) return (ensure(test), false);
    this.stats.failures++;
    return true;
  }

  /** `yield*` of what may be a plain generator. That is replayed, so `again` must make it anew. */
  delegate(value: unknown, rest: Rest, depth: number, room: number, again: () => unknown): boolean {
    if (value instanceof Request) return this.run(value, rest, depth, room);
    const unread = [value];
    const procedure = new Procedure("a generator", () => boxed(unread.length > 0 ? unread.pop() : again()));
    // A replayed body runs a plain generator in place, so the call must not count as a step.
    this.budget.steps--;
    return this.suspend(new Request(call, 0, procedure, []) as Request, restOf(unbox, rest), depth);
  }

  /** A value that a body returns. It may be a program only if the body was given it. */
  returned(value: unknown, place: string, ...given: unknown[]): unknown {
    if (value instanceof Request && !given.includes(value)) value.wasDropped(place, neverRan("a body"));
    return value;
  }

  /** The items of a `for...of` loop, which may be gone through again from any place. */
  items(iterable: Iterable<unknown>): readonly unknown[] | Buffered {
    return Array.isArray(iterable) ? iterable : new Buffered(iterable);
  }

  keys(object: object): string[] {
    const keys = [];
    for (const key in object) keys.push(key);
    return keys;
  }

  has(items: readonly unknown[] | Buffered, index: number): boolean {
    return items instanceof Buffered ? items.has(index) : index < items.length;
  }

  item(items: readonly unknown[] | Buffered, index: number): unknown {
    return items instanceof Buffered ? items.at(index) : items[index];
  }
}
