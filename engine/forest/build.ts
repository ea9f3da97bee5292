import { Machine, type Settings } from "../machine/machine.ts";
import { Thrown } from "../machine/move.ts";
import type { Call } from "../machine/position.ts";
import { type Body, handOn, operation, type Program, Request, requestOf } from "../program.ts";
import { type SearchOptions, settingsOf } from "../search.ts";
import { Tables } from "../tabling/table.ts";
import { lookUp, tabled } from "../tabling/tabled.ts";
import { inOrder } from "../unknowns/registry.ts";
import type { Unknown } from "../unknowns/unknown.ts";
import type { Answer, Forest } from "./forest.ts";
import { outcomesOf } from "./unfold.ts";

const whole = tabled(function* (program: Program<unknown>): Body<unknown> {
  return yield* program;
}, "the program");

const building = operation<Call>({
  name: "forest",
  perform(machine, { first: call }) {
    machine.tables = new Tables(null, machine.model);
    return lookUp(machine, call, (machine, table) => machine.reply(table.answers));
  },
});

/** The forest of a program under the values still possible. An exception is thrown unless every way to it contradicts itself. */
export function buildForest(
  program: Program<unknown>,
  settings: Settings,
  mostCost: number = Infinity,
): Forest {
  const request = new Request(building, 0, whole(program) as unknown as Call, undefined) as Request;
  handOn(request);
  const machine = new Machine(request, settings);
  machine.cut.most = mostCost;
  machine.advance();
  const answers = machine.value as Answer[];
  const thrown = answers.filter(({ value }) => value instanceof Thrown);
  if (thrown.length > 0)
    for (const { answer } of outcomesOf(thrown, { assumes: true, costs: false }, settings.budget))
      throw (answer.value as Thrown).error;
  const { size, isCertain } = machine.tables!;
  return {
    roots: answers.filter(({ value }) => !(value instanceof Thrown)),
    size,
    isCertain,
    wholeBelow: machine.cut.least,
  };
}

export interface ForestOptions extends Pick<SearchOptions, "limits" | "model" | "hints" | "observe"> {
  /** The only values that some unknowns may take. */
  readonly possible?: Iterable<readonly [Unknown, readonly unknown[]]>;
}

/** Runs a program to its end, and packs all its derivations into a forest, to be folded. */
export function forestOf(
  program: Program<unknown>,
  { limits, model, hints, observe, possible = [] }: ForestOptions = {},
): Forest {
  requestOf(program, "forestOf");
  const settings = settingsOf({ limits, model, hints, observe });
  for (const [unknown, values] of possible) {
    const slot = settings.registry.slotOf(unknown);
    slot.restrict(inOrder(new Set(values.flatMap((value) => slot.propose(value) ?? []))));
  }
  return buildForest(program, settings);
}
