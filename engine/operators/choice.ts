import { ProgramError } from "../errors.ts";
import type { Take } from "../machine/continuation.ts";
import { type Rest, restOf, type Step } from "../machine/rest.ts";
import { failure } from "../machine/failure.ts";
import {
  ambient,
  type AnswerOf,
  operation,
  type Operation,
  type Program,
  program,
  Request,
  requestOf,
} from "../program.ts";

export const replyIndex: Take = (machine, index) => machine.reply(index);

const chooseDirectly: Operation<readonly unknown[] | number>["direct"] = (
  direct,
  request,
  rest,
  depth,
  room,
) =>
  direct.chooses(request.size, room)
    ? direct.loop(request.first, request.size, rest, room)
    : direct.suspend(request, rest, depth);

/** The log holds the index, so that a replay gets the item from the array that it has just made. */
const fromArray = operation<readonly unknown[]>({
  name: "oneOf",
  perform: (machine, { size }) => machine.choose(size, replyIndex),
  read: ({ first: items }, index) => items[index as number],
  direct: chooseDirectly,
});

/** An iterable that is read once, as far as is needed, however often its program runs. */
export class Buffered {
  readonly items: unknown[] = [];
  private readonly source: Iterable<unknown>;
  private iterator: Iterator<unknown> | undefined;
  /** Set at the end. An exception stands after the last item, as one more. */
  end: { error: unknown } | "done" | undefined;

  constructor(source: Iterable<unknown>) {
    this.source = source;
  }

  has(index: number): boolean {
    try {
      while (this.end === undefined && this.items.length <= index) {
        const next = (this.iterator ??= this.source[Symbol.iterator]()).next();
        if (next.done) this.end = "done";
        else this.items.push(next.value);
      }
    } catch (error) {
      this.end = { error };
    }
    return index < this.items.length + (typeof this.end === "object" ? 1 : 0);
  }

  /** The item at an index that it has. */
  at(index: number): unknown {
    if (index === this.items.length) throw (this.end as { error: unknown }).error;
    return this.items[index];
  }
}

/** An iterator can be read only once, so each choice from it shares what was read. */
const buffers = new WeakMap<object, Buffered>();

const fromIterable = operation<Buffered>({
  name: "oneOf",
  perform(machine, { size, first: buffer }) {
    const take: Take = (machine, index) =>
      buffer.has(index) && index === buffer.items.length
        ? machine.raise((buffer.end as { error: unknown }).error)
        : machine.reply(buffer.items[index]);
    return machine.choose(size, take, size === Infinity ? (index) => buffer.has(index) : undefined);
  },
});

/** Chooses one of the items, in order. An iterator is read lazily, and may be endless. */
export function oneOf<const T>(items: Iterable<T>): Program<T> {
  if (Array.isArray(items)) return program(fromArray, items.length, items, undefined);
  if (typeof items?.[Symbol.iterator] !== "function")
    throw new ProgramError("oneOf needs an array or another iterable");
  // The body may change these after the choice, so they cannot be read later.
  if (items instanceof Set || items instanceof Map || typeof items === "string" || ArrayBuffer.isView(items))
    return oneOf([...items]);
  const {
    size,
    next,
    [Symbol.toStringTag]: tag,
  } = items as { size?: unknown; next?: unknown; [Symbol.toStringTag]?: string };
  const buffer = buffers.get(items) ?? new Buffered(items);
  if (typeof next === "function") buffers.set(items, buffer);
  // Nor can an iterator over one of them, or over an array.
  if (/^(Array|Map|Set) Iterator$/.test(tag ?? "") && !buffer.has(Infinity))
    return oneOf(buffer.items as T[]);
  return program(fromIterable, typeof size === "number" ? size : Infinity, buffer, undefined);
}

const range = operation<number>({
  name: "between",
  perform: (machine, { size }) => machine.choose(size, replyIndex),
  read: ({ first: low }, index) => low + (index as number),
  direct: chooseDirectly,
});

/** Chooses an integer from `low` to `high`, inclusive. `high` may be `Infinity`. */
export function between(low: number, high: number): Program<number> {
  if (!Number.isFinite(low) || typeof high !== "number" || Number.isNaN(high))
    throw new ProgramError(`between needs a finite low bound and a high bound, not ${low} and ${high}`);
  const first = Math.ceil(low);
  return program(range, Math.max(0, Math.floor(high) - first + 1), first, undefined);
}

const runAlternative: Take = (machine, index) => machine.runMember(index);

const runDirectly: Step<Rest<Rest, number>> = ({ a: rest, b: depth }, member, direct, room) =>
  direct.run(member as Request, rest, depth, room);

const alternatives = operation<readonly Request[]>({
  name: "either",
  perform: (machine, { size }) => machine.choose(size, runAlternative),
  member: ({ first: programs }, index) => programs[index],
  direct: (direct, request, rest, depth, room) =>
    direct.chooses(request.size, room)
      ? direct.loop(request.first, request.size, restOf(runDirectly, rest, depth), room)
      : direct.suspend(request, rest, depth),
});

/** Chooses one of the programs, in order, and runs it. */
export function either<P extends readonly Program<unknown>[]>(...programs: P): Program<AnswerOf<P[number]>> {
  for (const member of programs) requestOf(member, "either");
  return program(alternatives, programs.length, programs as unknown as readonly Request[], undefined);
}

const plainFailure = program<never, undefined, undefined>(
  failure as Operation<undefined>,
  0,
  undefined,
  undefined,
);

/** Gives up this branch. */
export function fail(reason?: string): Program<never> {
  if (reason === undefined && ambient.unused === null) return plainFailure;
  return program(failure, 0, reason, undefined);
}

const pass = operation({
  name: "ensure",
  perform: (machine) => machine.reply(),
  direct: (direct, _, rest, __, room) => direct.give(rest, undefined, room),
});

/** A test that passed need not suspend the body, unless someone is watching. */
class Passed extends Request {
  override next(reply?: unknown): unknown {
    return reply ?? { done: true, value: undefined };
  }
}

const passed = new Passed(pass, 0, undefined, undefined) as unknown as Program<void>;

/** Gives up this branch unless the test is true. */
export function ensure(test: unknown, reason?: string): Program<void> {
  if (!test) return fail(reason);
  if (test !== true && test instanceof Request)
    throw new ProgramError("ensure got a program as its test: is a yield* missing?");
  return ambient.observed || ambient.unused !== null ? program(pass, 0, undefined, undefined) : passed;
}

const carryOn: Take = (machine) => machine.reply();

const charge = operation<number>({
  name: "cost",
  perform(machine, { first: amount }) {
    const { cut } = machine;
    if ((machine.cost += amount) <= cut.most || machine.at.scope.nesting > 0) return machine.pause(carryOn);
    cut.least = Math.min(cut.least, machine.cost);
    return "backtrack";
  },
});

/** Adds to the cost of this branch. `best-first` gives the cheapest answers first. */
export function cost(amount: number): Program<void> {
  if (typeof amount !== "number" || !(amount >= 0))
    throw new ProgramError(`cost needs a number from 0 up, not ${amount}`);
  return program(charge, 0, amount, undefined);
}
