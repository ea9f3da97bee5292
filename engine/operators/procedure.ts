import { ProgramError } from "../errors.ts";
import type { Take } from "../machine/continuation.ts";
import { Procedure } from "../machine/position.ts";
import { type Body, operation, type Operation, type Program, program, requestOf } from "../program.ts";
import { guarded } from "./forgotten.ts";

/** A generator function, or a plain function that returns a program. */
export type Definition<A extends unknown[], T> = (...args: A) => Body<T> | Program<T>;

/** Deep recursion pauses at multiples of this depth, so that it cannot starve a fair strategy. */
const fairDepth = 4096;
const enter: Take = (machine) => machine.call();

export const call = operation<Procedure, readonly unknown[]>({
  name: "a call",
  perform(machine) {
    if ((machine.at.depth + 1) % fairDepth !== 0 || machine.frontier === undefined) return machine.call();
    machine.depth++;
    return machine.pause(enter);
  },
});

/** Wraps a definition as a function whose calls are programs that ask for an operation. */
export function define<A extends unknown[], T>(
  kind: Operation<Procedure, readonly unknown[]>,
  definition: Definition<A, T>,
  name: string | undefined,
): (...args: A) => Program<T> {
  if (typeof definition !== "function") throw new ProgramError("nondet and tabled need a generator function");
  const label = name ?? (definition.name || "an unnamed body");
  const source = String(definition);
  const start =
    definition.constructor.name === "GeneratorFunction"
      ? definition
      : (...args: unknown[]) => frameOf(definition(...(args as A)), label);
  const procedure = new Procedure(label, guarded(start as Procedure["start"], source, label));
  const fingerprint = source.length;
  return (...args) => program(kind, fingerprint, procedure, args);
}

function frameOf(result: unknown, name: string): unknown {
  const isGenerator = Object.prototype.toString.call(result) === "[object Generator]";
  return isGenerator ? result : requestOf(result, `${name} is not a generator function, so it`);
}

/**
 * Turns a generator function into a function that gives programs. To backtrack, the engine runs the body
 * again, so it must be deterministic and change nothing that it did not create. The name appears in
 * events and errors.
 */
export function nondet<A extends unknown[], T>(
  definition: Definition<A, T>,
  name?: string,
): (...args: A) => Program<T> {
  return define(call, definition, name);
}
