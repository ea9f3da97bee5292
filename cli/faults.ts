import { inspect } from "node:util";
import { InputError, ProgramError } from "../engine/errors.ts";
import { LimitError } from "../engine/limits.ts";
import { placeIn } from "./modules.ts";
import { isThrownByUser, placeOf, printPlace, readPlace } from "./places.ts";
import { CommandError, cutShort } from "./status.ts";

/** What to tell the user about an error. A fault of ambling's own is thrown again, with its stack. */
export function explained(error: unknown): CommandError {
  if (error instanceof CommandError) return error;
  if (error instanceof LimitError) return cutShort(error.message);
  const message = messageOf(error);
  if (error instanceof RangeError) {
    if (/call stack/.test(message) && placeOf(error))
      return new CommandError(`${placeIn(error)}: a function calls itself without end, or too deeply`);
    // JavaScript's own limits: the size of a Map, of a string or of the stack.
    if (!isThrownByUser(error)) return cutShort(message);
  }
  // The compiler puts the place of a forgotten yield* in the message.
  const [, start = "", rest] = (error instanceof ProgramError && /^(.+?:\d+): (.*)$/.exec(message)) || [];
  const given = readPlace(start);
  if (given !== undefined) return new CommandError(`${printPlace(given)}: ${rest}`);
  const place = placeIn(error);
  if (place !== undefined) return new CommandError(`${place}: ${message}`);
  if (error instanceof InputError || error instanceof ProgramError) return new CommandError(message);
  throw error;
}

export function messageOf(error: unknown): string {
  const text =
    error instanceof Error ? error.message || error.name : typeof error === "string" ? error : inspect(error);
  return text.trim().replace(/\s*\n\s*/g, " ");
}
