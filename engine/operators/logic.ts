import { ProgramError } from "../errors.ts";
import type { Bindings } from "../logic/bindings.ts";
import type { Touch } from "../logic/substitution.ts";
import type { Variable } from "../logic/variable.ts";
import { Barrier } from "../machine/backjumping.ts";
import type { Machine } from "../machine/machine.ts";
import type { Move } from "../machine/move.ts";
import { operation, type Program, program } from "../program.ts";

/** What the machine must check and note whenever the current branch looks at a variable. */
export function touching({ at: { scope } }: Machine): Touch {
  if (scope.table === null && scope.barrier === null) return checkHome;
  return (variable) => {
    checkHome(variable, scope.table);
    Barrier.blameAll(scope.barrier);
  };
}

function checkHome(variable: Variable, table: object | null = null): void {
  if (variable.home !== table)
    throw new ProgramError(
      "a tabled call can use a logic variable from outside only if it is passed as an argument",
    );
}

const creation = operation<boolean>({
  name: "fresh",
  isInline: true,
  perform(machine, { size, first: single }) {
    const [variables, bindings] = machine.bindings.fresh(size, machine.at.scope.table);
    machine.bindings = bindings;
    return machine.reply(single ? variables[0] : variables);
  },
});

/** Makes a logic variable, or an array of them. */
export function fresh(): Program<Variable>;
export function fresh(count: number): Program<Variable[]>;
export function fresh(count?: number): Program<Variable | Variable[]> {
  if (count !== undefined && !(Number.isInteger(count) && count >= 0))
    throw new ProgramError(`fresh needs a number of variables, not ${count}`);
  return program(creation, count ?? 1, count === undefined, undefined);
}

function settle(machine: Machine, bindings: Bindings | undefined, reason: string): Move {
  if (bindings === undefined) return machine.fail(reason);
  machine.bindings = bindings;
  return machine.reply();
}

const unification = operation({
  name: "unify",
  isInline: true,
  perform: (machine, { first, second }) =>
    settle(machine, machine.bindings.unify(first, second, touching(machine)), "the values do not unify"),
});

/** Binds variables so that two values are equal, or fails. No variable is bound to a value that holds it. */
export function unify(a: unknown, b: unknown): Program<void> {
  return program(unification, 0, a, b);
}

const disequality = operation({
  name: "differ",
  isInline: true,
  perform: (machine, { first, second }) =>
    settle(machine, machine.bindings.differ(first, second, touching(machine)), "the values are equal"),
});

/** Fails if two values are equal, now or when later bindings make them so. */
export function differ(a: unknown, b: unknown): Program<void> {
  return program(disequality, 0, a, b);
}

const resolution = operation({
  name: "resolve",
  isInline: true,
  perform: (machine, { first }) => machine.reply(machine.bindings.resolve(first, touching(machine))),
});

/** The value with its bound variables replaced. `search` does this to each answer. */
export function resolve<T = unknown>(value: unknown): Program<T> {
  return program(resolution, 0, value, undefined);
}
