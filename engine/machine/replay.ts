import { ProgramError } from "../errors.ts";
import { ambient, type Log, type Request } from "../program.ts";
import { Thrown } from "./move.ts";
import { type Call, type Frame, noFrame, type Position } from "./position.ts";

/** The value of a request that got this reply. */
export function valueFor(request: Request, reply: unknown): unknown {
  const { operation } = request;
  return operation.read === undefined || reply instanceof Thrown ? reply : operation.read(request, reply);
}

/** Resumes a frame that waits at `request`. */
export function send(frame: Frame, request: Request, reply: unknown): unknown {
  return reply instanceof Thrown
    ? frame.throw(reply.error)
    : frame.next({ done: true, value: valueFor(request, reply) });
}

/** Whether a frame got a value from one of its requests. The last was at `position`, and got `reply`. */
export function wasGiven(value: unknown, position: Position | null, reply: unknown): boolean {
  for (let at = position; at !== null; reply = at.reply, at = at.previous)
    if (valueFor(at.request, reply) === value) return true;
  return false;
}

/** Brings frames back to earlier positions, by running them again with the replies that they got. */
export class Replayer implements Log {
  /** The positions that the frame has still to reach, the next one last. */
  private readonly ahead: Position[] = [];
  private fault: string | undefined;

  /**
   * Makes `to` the live position in place of `from`. Callers that have moved on are replayed before the
   * frames that they called, which so get their arguments as they were at the call.
   */
  travel(from: Position, to: Position): void {
    if (to.frame !== null) return abandon(from, to);
    if (to.caller!.frame !== null) {
      abandon(from, to.caller!);
      return this.revive(to);
    }
    const stale: Position[] = [];
    let anchor = to;
    for (; anchor.frame === null; anchor = anchor.caller!) stale.push(anchor);
    abandon(from, anchor);
    while (stale.length > 0) this.revive(stale.pop()!);
  }

  answer(request: Request): unknown {
    const { ahead } = this;
    const expected = ahead.pop()!.request;
    if (request.operation !== expected.operation || request.size !== expected.size)
      this.fault = `it did not come back to the same ${expected.operation.name}`;
    if (ahead.length === 0 || this.fault !== undefined) return request;
    const { reply, replyLength } = ahead[ahead.length - 1];
    if (replyLength >= 0 && (reply as unknown[]).length !== replyLength) {
      this.fault = "an array that it got from a call has changed";
      return request;
    }
    ambient.unused?.delete(request);
    if (reply instanceof Thrown) throw reply.error;
    return { done: true, value: valueFor(request, reply) };
  }

  private revive(position: Position): void {
    const call = position.caller!.request;
    if (position.member >= 0 || position.rest !== null) {
      if (position.isReplayable) position.request = call.operation.member!(call, position.member);
      position.frame = noFrame;
      return;
    }
    const { first: procedure, second: args } = call as Call;
    for (let at: Position | null = position; at !== null; at = at.previous) this.ahead.push(at);
    let cause: unknown;
    ambient.log = this;
    try {
      position.frame = procedure.start(...args);
      position.request = position.frame.next(undefined) as Request;
    } catch (error) {
      cause = error;
    }
    ambient.log = null;
    if (this.ahead.length === 0 && this.fault === undefined) return;
    throw new ProgramError(
      `the replay of ${procedure.name} diverged: ${this.fault ?? "it ended early"}. ` +
        "A body must be deterministic, and change nothing that it did not create",
      { cause },
    );
  }
}

function abandon(from: Position, anchor: Position): void {
  for (let at = from; at !== anchor && at.caller !== null; at = at.caller) at.frame = null;
}
