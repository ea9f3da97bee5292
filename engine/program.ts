import { ProgramError } from "./errors.ts";
import type { Direct } from "./machine/direct.ts";
import type { Rest } from "./machine/rest.ts";
import type { Machine } from "./machine/machine.ts";
import type { Move } from "./machine/move.ts";

declare const brand: unique symbol;

/** What a body hands to the engine at a `yield*`. Only the engine looks inside. */
export interface Effect {
  readonly [brand]: "effect";
}

/** A nondeterministic computation with answers of type T. It is a value, and can be run many times. */
export interface Program<T> {
  readonly [brand]: "program";
  [Symbol.iterator](): Iterator<Effect, T, unknown>;
}

/** The return type of a generator function given to `nondet` or `tabled`. Recursive ones must state it. */
export type Body<T> = Generator<Effect, T, unknown>;

/** The type of a program's answers. */
export type AnswerOf<P> = P extends Program<infer T> ? T : never;

/** One kind of program, such as a call or a choice, and what the machine does on meeting it. */
export interface Operation<A = unknown, B = unknown> {
  readonly name: string;
  perform(machine: Machine, request: Request<A, B>): Move;
  /** Turns a logged reply into the value of the `yield*`, at the first run and at each replay. */
  read?(request: Request<A, B>, reply: unknown): unknown;
  /** For an operation that runs other programs in its place: one of them. */
  member?(request: Request<A, B>, index: number): Request;
  /** Follows the answer of a member. Without it, that answer is the operation's. */
  afterMember?(machine: Machine, request: Request<A, B>): Move;
  /** Whether compiled code may call `perform` with no position for the request, which then asks `settled` for one. */
  isInline(machine: Machine): boolean;
  /** Otherwise: performs it for compiled code. With neither, that code stops and leaves it to the machine. */
  direct?(direct: Direct, request: Request<A, B>, rest: Rest, depth: number, room: number): boolean;
}

const [always, never] = [(): boolean => true, (): boolean => false];

/** Gives all operations one shape, which keeps the machine's look-ups fast. */
export function operation<A = unknown, B = unknown>(
  definition: Omit<Operation<A, B>, "isInline"> & { isInline?: true | Operation["isInline"] },
): Operation<A, B> {
  const { name, perform, read, member, afterMember, isInline = never, direct } = definition;
  return {
    name,
    perform,
    read,
    member,
    afterMember,
    isInline: isInline === true ? always : isInline,
    direct,
  };
}

/** Answers the requests of a frame that is being replayed, without suspending it. */
export interface Log {
  /** The result of the `yield*`, or the request itself if the frame is to stop there. */
  answer(request: Request): unknown;
}

/**
 * How the code that is running treats the programs that bodies make. Whoever sets a field restores it
 * before returning, so nothing passes from one search to another.
 */
export const ambient: {
  log: Log | null;
  unused: Set<Request> | null;
  observed: boolean;
  isReplayable: boolean;
} = {
  log: null,
  unused: null,
  observed: false,
  isReplayable: false,
};

/**
 * The one representation of programs. A request is its own iterator and its own first result, and the
 * machine's reply is its second, so `yield*` allocates nothing and a request holds no state.
 */
export class Request<A = unknown, B = unknown> {
  readonly operation: Operation<A, B>;
  /** A number that a faithful replay reproduces. For a choice, how many alternatives it has. */
  readonly size: number;
  readonly first: A;
  readonly second: B;

  constructor(operation: Operation<A, B>, size: number, first: A, second: B) {
    this.operation = operation;
    this.size = size;
    this.first = first;
    this.second = second;
    if (ambient.unused !== null) {
      handOn([first, second]);
      ambient.unused.add(this);
    }
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(reply?: unknown): unknown {
    // `yield*` always passes an argument; `for` and spreading never do.
    if (arguments.length === 0) throw new ProgramError("to list a program's answers, use search(program)");
    return reply ?? (ambient.log === null ? this : ambient.log.answer(this));
  }

  throw(error: unknown): never {
    throw error;
  }

  /** For the compiler, which knows the file and line at which a program is made and never run. */
  wasDropped(
    place: string,
    message: string = "a program is made here and never run: is a yield* missing?",
  ): never {
    throw new ProgramError(`${place}: ${message}`);
  }

  [Symbol.toPrimitive](): never {
    throw new ProgramError(
      `a program made by ${this.operation.name} was used as a value: is a yield* missing?`,
    );
  }
}

/** Makes a program that asks the machine for an operation. */
export function program<T, A, B>(operation: Operation<A, B>, size: number, first: A, second: B): Program<T> {
  return new Request(operation, size, first, second) as unknown as Program<T>;
}

/** Checks that `user`, an operator, was given a program. */
export function requestOf(value: unknown, user: string): Request {
  if (value instanceof Request) return value;
  const hint =
    typeof value === "function" ? "call the function first" : "wrap generator functions in nondet()";
  throw new ProgramError(`${user} needs a program: ${hint}`);
}

/** Notes that the programs in a value now belong to someone else, who may run them or not. */
export function handOn(value: unknown, unused = ambient.unused, levels = 4): void {
  if (unused === null || unused.size === 0) return;
  if (value instanceof Request) unused.delete(value);
  else if (typeof value === "object" && value !== null && levels > 0)
    for (const part of value instanceof Map || value instanceof Set ? value.values() : Object.values(value))
      handOn(part, unused, levels - 1);
}
