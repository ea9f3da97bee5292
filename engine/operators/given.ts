// What `interpret` and `express` may ask of the model that they run under. To `explain` it is the prior.
import { operation, type Program, program } from "../program.ts";
import { Spelling } from "../unknowns/model.ts";
import type { Unknown } from "../unknowns/unknown.ts";

const lookUp = operation<Unknown>({
  name: "givenValue",
  perform(machine, { first: unknown }) {
    const value = machine.settings.registry.slotOf(unknown).given?.value;
    return machine.reply(value instanceof Spelling ? value.text : value);
  },
});

/** The value that the search's `model` gives an unknown, if it gives one. It assumes nothing. */
export function givenValue<T>(unknown: Unknown<T>): Program<T | undefined> {
  return program(lookUp, 0, unknown as Unknown, undefined);
}

const listing = operation({
  name: "givenWords",
  perform(machine) {
    const words = new Set<string>();
    for (const { given, unknown } of machine.settings.registry.slots)
      if (given !== undefined && typeof unknown.subject === "string") words.add(unknown.subject);
    return machine.reply([...words]);
  },
});

/** The words that the search's `model` says something of, in its order. */
export function givenWords(): Program<readonly string[]> {
  return program(listing, 0, undefined, undefined);
}
