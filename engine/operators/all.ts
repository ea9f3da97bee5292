import { Barrier } from "../machine/backjumping.ts";
import { type Rest, restOf, type Step } from "../machine/rest.ts";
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

interface Whole {
  readonly members: readonly Request[];
  readonly rest: Rest;
  readonly depth: number;
}

/** In compiled code, what follows a member. It has its index, what followed the member before, and that one's answer. */
type After = Rest<Whole, number, After | null, unknown>;

const afterDirectly: Step<After> = (after, answer, direct, room) => {
  const { a: whole, b: index } = after;
  const { members, rest, depth } = whole;
  if (index + 1 < members.length)
    return direct.run(
      members[index + 1],
      restOf(afterDirectly, whole, index + 1, after, answer),
      depth,
      room - 1,
    );
  const answers = new Array<unknown>(members.length);
  answers[index] = answer;
  for (let link = after; link.c !== null; link = link.c) answers[link.b - 1] = link.d;
  return direct.give(rest, answers, room);
};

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
  direct(direct, request, rest, depth, room) {
    if (request.size === 0 || jumps(direct.machine)) return direct.suspend(request, rest, depth);
    direct.budget.step();
    return direct.run(
      request.first[0],
      restOf(afterDirectly, { members: request.first, rest, depth }, 0, null),
      depth,
      room - 1,
    );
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
