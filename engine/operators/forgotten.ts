import { ProgramError } from "../errors.ts";
import type { Frame, Procedure } from "../machine/position.ts";
import { ambient, handOn, Request } from "../program.ts";

const commentsAndStrings = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

const keyword = String.raw`(?:if|for|while|switch|catch|return|throw|yield|function)\b`;
const mutator = String.raw`\.(?:push|pop|shift|unshift|splice|add|set|delete)`;
/** The start of a call. Compilers to CommonJS write `(0, module.f)(x)`. */
const aCall = String.raw`(?:\(0, ?[\w$.]+\)|(?!${keyword})[\p{ID_Continue}$.]+(?<!${mutator}))\s*\(`;
/** What may stand before a statement, or before an operand that is run only for its effect. */
const beforeStatement = String.raw`(?:[;{})]|\belse|\bvoid|\bcase\b[^:]*:|\bdefault:|&&|\|\||[\w\]"+-](?=\s*\n))`;

/** Places where the result of a call may be dropped, or only tested. */
const droppedCall = new RegExp(
  String.raw`${beforeStatement}\s*${aCall}|\.forEach\(|\bif\s*\(!?(?:not|once|ensure)\(`,
  "u",
);

/**
 * Catches a forgotten `yield*`: a body that returns while a program that it made was neither run nor
 * handed on. Only a body whose text may drop the result of a call is watched. The others cost nothing,
 * and are free to make programs and run only some.
 */
export function guarded(start: Procedure["start"], source: string, name: string): Procedure["start"] {
  const text = source.replace(commentsAndStrings, (found) => (found.startsWith("/") ? "" : '""'));
  if (!droppedCall.test(text)) return start;
  return (...args) => new WatchedFrame(start(...args), name);
}

class WatchedFrame implements Frame {
  private readonly frame: Frame;
  private readonly name: string;
  private readonly unused = new Set<Request>();

  constructor(frame: Frame, name: string) {
    this.frame = frame;
    this.name = name;
  }

  next(reply?: unknown): unknown {
    return this.watch(() => this.frame.next(reply));
  }

  throw(error: unknown): unknown {
    return this.watch(() => this.frame.throw(error));
  }

  private watch(resume: () => unknown): unknown {
    const outer = ambient.unused;
    ambient.unused = this.unused;
    try {
      const result = resume();
      handOn(result);
      const [forgotten] = this.unused;
      if (forgotten === undefined || result instanceof Request) return result;
      throw new ProgramError(
        `${this.name} made a program (${forgotten.operation.name}) and never ran it: is a yield* missing?`,
      );
    } finally {
      ambient.unused = outer;
    }
  }
}
