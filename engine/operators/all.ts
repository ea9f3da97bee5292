import { Barrier } from "../machine/backjumping.ts";
import type { Machine } from "../machine/machine.ts";
import { type Move, Thrown } from "../machine/move.ts";
import type { Position } from "../machine/position.ts";
import { type AnswerOf, operation, type Program, program, type Request, requestOf } from "../program.ts";

/** Barriers go only where the search is for answers one by one: not into tables or nested searches. */
function jumps(machine: Machine): boolean {
  return machine.settings.strategy.backjumps === true && machine.at.scope.origin === null;
}

function start(machine: Machine, previous: Position | null): Move {
  const index = previous === null ? 0 : previous.member + 1;
  if (!jumps(machine)) return machine.runMember(index, previous);
  const barrier = new Barrier(machine, previous?.scope.barrier ?? null);
  machine.stack.push(barrier);
  return machine.runMember(index, previous, { ...machine.at.scope, barrier });
}

const conjunction = operation<readonly Request[]>({
  name: "all",
  perform: (machine, { size }) => (size === 0 ? machine.reply([]) : start(machine, null)),
  member: ({ first: programs }, index) => programs[index],
  read: (_, answers) => (answers as unknown[]).slice(),
  afterMember(machine, { size }) {
    const { at: last, value } = machine;
    machine.leave();
    if (!(value instanceof Thrown) && last.member + 1 < size) return start(machine, last);
    if (jumps(machine)) last.scope.barrier!.pass();
    if (value instanceof Thrown) return "reply";
    const answers = [value];
    for (let at = last; at.previous !== null; at = at.previous) answers.push(at.reply);
    return machine.reply(answers.reverse());
  },
});

/** Runs each program in turn and gives their answers. They share only unknowns, so backjumping can skip some. */
export function all<const P extends readonly Program<unknown>[]>(
  programs: P,
): Program<{ -readonly [I in keyof P]: AnswerOf<P[I]> }>;
export function all<T>(programs: Iterable<Program<T>>): Program<T[]>;
export function all(programs: Iterable<Program<unknown>>): Program<unknown[]> {
  const members = Array.from(programs, (member) => requestOf(member, "all"));
  return program(conjunction, members.length, members, undefined);
}
