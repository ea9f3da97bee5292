import { holdsVariable, type Keys } from "../keys.ts";
import { Template } from "../logic/template.ts";
import type { Variable } from "../logic/variable.ts";
import type { Machine } from "../machine/machine.ts";
import type { Move } from "../machine/move.ts";
import type { Call, Procedure } from "../machine/position.ts";
import { fresh, touching, unify } from "../operators/logic.ts";
import { call, callDirectly, define, type Definition, nondet } from "../operators/procedure.ts";
import { type Body, operation, type Program, program, Request } from "../program.ts";
import type { Slot } from "../unknowns/registry.ts";
import { consume, Evaluation, type Then, threadedValues } from "./evaluation.ts";
import { checkForLoop } from "./loops.ts";
import { offer, ruledOut } from "./outermost.ts";
import { Table, Tables } from "./table.ts";

const mostUnseen = 48;

const tabledCall = operation<Procedure, readonly unknown[]>({
  name: "a tabled call",
  perform(machine, request) {
    if (!machine.settings.tables) {
      checkForLoop(machine);
      return call.perform(machine, request);
    }
    if (machine.at.scope.table !== null) return lookUp(machine, request, consume);
    if (ruledOut(machine, request)) return "backtrack";
    if (!machine.tables?.moveTo(machine.assumptions))
      machine.tables = new Tables(machine.assumptions, machine.model);
    return lookUp(machine, request, offer);
  },
  isInline: ({ settings, at }) => settings.tables && at.scope.table !== null,
  // Left recursion is looked for among the calls that the machine has seen.
  direct: (direct, request, rest, depth, room) =>
    !direct.machine.settings.tables && depth < mostUnseen
      ? callDirectly(direct, request, rest, depth, room)
      : direct.suspend(request, rest, depth),
  member: ({ first: procedure, second: args }) => callVariant(procedure, args) as unknown as Request,
  // Every caller gets the same answer, so each gets an array of its own.
  read: (_, value) => (Array.isArray(value) ? value.slice() : value),
});

/**
 * Like `nondet`, but the body runs once for each distinct list of arguments, so left recursion ends.
 * A call gives each distinct pair of value and assumptions once. With `keep`, the weighted learner may drop all but
 * so many of the heaviest answers of a call when it looks for a meaning.
 */
export function tabled<A extends unknown[], T>(
  definition: Definition<A, T>,
  name?: string,
  { keep }: { readonly keep?: number } = {},
): (...args: A) => Program<T> {
  return define(tabledCall, definition, name, keep);
}

/** Finds the table for a call, running its body if it is new. */
export function lookUp(machine: Machine, request: Call, then: Then): Move {
  const tables = machine.tables!;
  const { first: procedure, second: args } = request;
  const { nesting } = machine.at.scope;
  let node = (nesting > 0 ? tables.nestedCalls : tables.calls).child(procedure);
  for (const arg of args) {
    const key = tables.keys.of(arg);
    if (typeof key === "object" && holdsVariable(key))
      return machine.settled((machine) => machine.runMember(0));
    node = node.child(key);
  }
  for (const proposition of threadedValues(machine)) node = node.child(proposition);
  if (node.value !== undefined) {
    machine.stats.tableHits++;
    return then(machine, node.value);
  }
  const table = (node.value = new Table(detached(request, tables.keys), nesting, tables.incomplete.length));
  return machine.settled((machine) => new Evaluation(machine, table, then).start(machine));
}

/** A table may replay its body after the caller has gone on to change an array that it passed. */
function detached(request: Call, keys: Keys): Call {
  const { operation, size, first, second: args } = request;
  if (!args.some(Array.isArray)) return request;
  return new Request(
    operation,
    size,
    first,
    args.map((arg) => (Array.isArray(arg) ? keys.keep(arg) : arg)),
  );
}

/** Starts the outermost tabled call again, with one more unknown threaded through it. */
export function restartThreading(machine: Machine, slot: Slot): Move {
  const { threaded, evaluation } = machine.tables!;
  let outermost = evaluation!;
  while (outermost.parent !== null) outermost = outermost.parent;
  machine.stack.length = outermost.stackHeight;
  outermost.restore(machine);
  machine.tables = new Tables(machine.assumptions, machine.model, [...threaded, slot]);
  return lookUp(machine, outermost.table.call, outermost.then);
}

const numbering = operation({
  name: "resolve",
  perform(machine, { first: value }) {
    const variables = new Map<Variable, symbol>();
    const pattern = Template.number(machine.bindings, value, variables, touching(machine));
    return machine.reply([pattern, [...variables.keys()]]);
  },
});

/** Calls that differ only in the names of their logic variables share a table, whose answers bind copies. */
const callVariant = nondet(function* (procedure: Procedure, args: readonly unknown[]): Body<unknown> {
  const [pattern, variables] = yield* program<[unknown[], Variable[]], unknown, unknown>(
    numbering,
    0,
    args,
    undefined,
  );
  if (variables.length === 0) return yield* program(tabledCall, 0, procedure, pattern);
  const [value, copies] = yield* variant(procedure, pattern, variables.length);
  yield* unify(variables, copies);
  return value;
}, "a tabled call with logic variables");

const variant = tabled(function* (
  procedure: Procedure,
  pattern: unknown[],
  count: number,
): Body<[unknown, Variable[]]> {
  const copies = yield* fresh(count);
  return [yield* program(call, 0, procedure, Template.fill(pattern, copies) as unknown[]), copies];
}, "a tabled call with logic variables");
