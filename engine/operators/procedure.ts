import { ProgramError } from "../errors.ts";
import type { Take } from "../machine/continuation.ts";
import type { Direct } from "../machine/direct.ts";
import type { Rest } from "../machine/rest.ts";
import { type Code, Procedure } from "../machine/position.ts";
import {
  ambient,
  type Body,
  operation,
  type Operation,
  type Program,
  program,
  Request,
  requestOf,
} from "../program.ts";
import type { Runtime } from "./compiled.ts";
import { guarded } from "./forgotten.ts";

/** A generator function, or a plain function that returns a program. */
export type Definition<A extends unknown[], T> = (...args: A) => Body<T> | Program<T>;

/** What the compiler adds to a generator function. `needs` lists callees that must not be plain generators. */
interface Compiled {
  readonly $compiled?: Code;
  readonly $needs?: () => readonly ({ readonly $procedure?: Procedure } | undefined)[];
}

/** Deep recursion pauses at multiples of this depth, so that it cannot starve a fair strategy. */
const fairDepth = 4096;
const enter: Take = (machine) => machine.call();

export function callDirectly(
  direct: Direct,
  request: Request<Procedure, readonly unknown[]>,
  rest: Rest,
  depth: number,
  room: number,
): boolean {
  const { first: procedure, second: args } = request;
  const code = procedure.code;
  if (code === undefined || !direct.enters(depth, room))
    return direct.suspend(request as Request, rest, depth);
  // Spreading an array is several times slower.
  if (args.length === 1) return code(direct, rest, depth + 1, room - 1, args[0]);
  if (args.length === 2) return code(direct, rest, depth + 1, room - 1, args[0], args[1]);
  if (args.length === 3) return code(direct, rest, depth + 1, room - 1, args[0], args[1], args[2]);
  return code(direct, rest, depth + 1, room - 1, ...args);
}

export const call = operation<Procedure, readonly unknown[]>({
  name: "a call",
  perform(machine) {
    if ((machine.at.depth + 1) % fairDepth !== 0 || machine.frontier === undefined) return machine.call();
    machine.depth++;
    return machine.pause(enter);
  },
  direct: callDirectly,
});

/** Wraps a definition as a function whose calls are programs that ask for an operation. */
export function define<A extends unknown[], T>(
  kind: Operation<Procedure, readonly unknown[]>,
  definition: Definition<A, T>,
  name: string | undefined,
  keeps?: number,
): (...args: A) => Program<T> {
  if (typeof definition !== "function") throw new ProgramError("nondet and tabled need a generator function");
  const label = name ?? (definition.name || "an unnamed body");
  const source = String(definition);
  const isGenerator = definition.constructor.name === "GeneratorFunction";
  const body = (
    isGenerator ? definition : (...args: A) => frameOf(definition(...args), label)
  ) as Procedure["start"];
  let start: Procedure["start"] | undefined;
  const guard = (): Procedure["start"] => (start ??= guarded(body, source, label));
  const findCode = (): Code | undefined => {
    const code = isGenerator
      ? compiledFrom(definition)
      : guard() === body
        ? forwarding(definition, label)
        : undefined;
    if (kind === call) wrapper.$code = code;
    return code;
  };
  // A definition that a replayed body makes may close over objects that only a replay would set back.
  const procedure: Procedure = new Procedure(
    label,
    (...args) => (procedure.start = guard())(...args),
    ambient.isReplayable ? undefined : findCode,
  );
  procedure.keeps = keeps;
  const fingerprint = source.length;
  const wrapper = (...args: A): Program<T> => program(kind, fingerprint, procedure, args);
  wrapper.$procedure = procedure;
  // Compiled code calls this without making a program.
  wrapper.$code = undefined as Code | undefined;
  return wrapper;
}

function compiledFrom(definition: object): Code | undefined {
  const { $compiled: code, $needs: needs } = definition as Compiled;
  return (needs?.() ?? []).every((callee) => callee?.$procedure !== undefined) ? code : undefined;
}

/** A plain function has nothing left to do after its program, so it needs no compiler. */
function forwarding<A extends unknown[]>(definition: Definition<A, unknown>, name: string): Code {
  const again = (args: readonly unknown[]) => (): unknown => frameOf(definition(...(args as A)), name);
  return (direct, rest, depth, room, ...args) => {
    const made: unknown = definition(...(args as A));
    return made instanceof Request
      ? direct.run(made, rest, depth, room)
      : (direct as Runtime).delegate(frameOf(made, name), rest, depth, room, again(args));
  };
}

function frameOf(result: unknown, name: string): unknown {
  if (result instanceof Request) return result;
  const isGenerator = Object.prototype.toString.call(result) === "[object Generator]";
  return isGenerator ? result : requestOf(result, `${name} is not a generator function, so it`);
}

/**
 * Turns a generator function into a function that gives programs. To backtrack, the engine may run the body
 * again, so it must be deterministic and change nothing that it did not create. The name appears in
 * events and errors.
 */
export function nondet<A extends unknown[], T>(
  definition: Definition<A, T>,
  name?: string,
): (...args: A) => Program<T> {
  return define(call, definition, name);
}
