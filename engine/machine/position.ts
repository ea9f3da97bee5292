import { ProgramError } from "../errors.ts";
import type { Request } from "../program.ts";
import type { Table } from "../tabling/table.ts";
import type { Barrier } from "./backjumping.ts";
import type { Direct } from "./direct.ts";
import type { Rest } from "./rest.ts";
import type { Machine } from "./machine.ts";
import type { Move } from "./move.ts";

/** The frame protocol. Each result is a `Request`, or `{ done: true, value }` at the end. */
export interface Frame {
  next(reply: unknown): unknown;
  throw(error: unknown): unknown;
}

/** A body as compiled code. `depth` counts the calls in progress, this one included. */
export type Code = (
  direct: Direct,
  rest: Rest,
  depth: number,
  room: number,
  ...args: readonly unknown[]
) => boolean;

/** A function made by `nondet` or `tabled`. */
export class Procedure {
  readonly name: string;
  start: (...args: readonly unknown[]) => Frame;
  /** For a tabled function: how many answers of a call a learner that weighs them need keep. */
  keeps: number | undefined = undefined;
  private found: Code | undefined = undefined;
  private findCode: (() => Code | undefined) | undefined;

  constructor(name: string, start: Procedure["start"], findCode?: () => Code | undefined) {
    this.name = name;
    this.start = start;
    this.findCode = findCode;
  }

  /** Undefined if it must be replayed. That is settled at its first call. */
  get code(): Code | undefined {
    if (this.findCode !== undefined) [this.found, this.findCode] = [this.findCode(), undefined];
    return this.found;
  }
}

export type Call = Request<Procedure, readonly unknown[]>;

/** Where answers go: to the user, to a nested search or into a table. */
export interface Scope {
  /** The position that waits for this scope to finish; null at the top. */
  readonly origin: Position | null;
  /** How many nested searches enclose it. */
  readonly nesting: number;
  /** The table whose body is running, if any. */
  readonly table: Table | null;
  /** Under backjumping, the innermost member of `all` that is running. */
  readonly barrier: Barrier | null;
  /** True if `finish` only notes the answer and backtracks. */
  readonly collects: boolean;
  /** Takes an answer, which is in `machine.value`. */
  finish(machine: Machine): Move;
}

/** The frame of a live position that has no generator: the base of a scope, a member, or compiled code. */
export const noFrame = Object.freeze({}) as Frame;

/**
 * A place where a computation waits for a reply to a request. With its callers it is a continuation.
 *
 * All is immutable but `frame` and `request`, which cache the generator that waits here and what it
 * yielded. A position with a frame is live. The live positions of a scope are one chain of callers.
 */
export class Position {
  /** Null at the base of a scope, which is always live. */
  readonly caller: Position | null;
  /** The position before this one in the same call, and the reply that led from there to here. */
  readonly previous: Position | null;
  readonly reply: unknown;
  /** The length of the reply, if it is an array, to notice a body that changes it. */
  readonly replyLength: number;
  /** Which member of the caller's request this runs; -1 if it is in a body. */
  readonly member: number;
  readonly depth: number;
  readonly scope: Scope;
  /** True if a replay may make the request anew, with other objects in it, and the body may change the old ones. */
  readonly isReplayable: boolean;
  /** For compiled code, which needs no replay: how it goes on. It may stand for several calls. */
  readonly rest: Rest | null;
  frame: Frame | null;
  request: Request;

  constructor(
    caller: Position | null,
    previous: Position | null,
    reply: unknown,
    member: number,
    depth: number,
    scope: Scope,
    frame: Frame,
    request: Request,
    isReplayable: boolean,
    rest: Rest | null = null,
  ) {
    this.isReplayable = isReplayable;
    this.rest = rest;
    this.caller = caller;
    this.previous = previous;
    this.reply = reply;
    this.replyLength = Array.isArray(reply) ? reply.length : -1;
    this.member = member;
    this.depth = depth;
    this.scope = scope;
    this.frame = frame;
    this.request = request;
  }
}

/** The first position of a scope, which runs `request`. */
export function baseOf(scope: Scope, request: Request): Position {
  return new Position(null, null, undefined, -1, scope.origin?.depth ?? 0, scope, noFrame, request, false);
}

/** Notes in one of the engine's errors what waits at a position, since the user's code may not be on its stack. */
export function located(error: unknown, position: Position): unknown {
  if (!(error instanceof ProgramError) || error.waiting !== undefined) return error;
  const waiting: object[] = [];
  for (let at: Position | null = position; at && waiting.length < 12; at = at.caller ?? at.scope.origin)
    waiting.push(at.rest?.step ?? (at.frame as { frame?: Frame } | null)?.frame ?? at.frame ?? noFrame);
  return Object.defineProperty(error, "waiting", { value: waiting });
}

/** The calls that are in progress at a position, innermost first. */
export function callsAt(position: Position | null): Call[] {
  const calls: Call[] = [];
  for (let at = position; at !== null; at = at.caller ?? at.scope.origin)
    if (at.caller !== null && at.member < 0) calls.push(at.caller.request as Call);
  return calls;
}
