import { InputError, ProgramError } from "../engine/errors.ts";
import { LimitError } from "../engine/limits.ts";
import { placeIn } from "./modules.ts";
import { CommandError, cutShort } from "./status.ts";

/** What to tell the user about an error. A fault of ambling's own is thrown again, with its stack. */
export function explained(error: unknown): CommandError {
  if (error instanceof CommandError) return error;
  // A RangeError is one of JavaScript's own limits: the size of a Map, of a string or of the stack.
  if (error instanceof LimitError || error instanceof RangeError) return cutShort(error.message);
  const place = placeIn(error);
  const message = error instanceof Error ? error.message : String(error);
  if (place !== undefined) return new CommandError(`${place}: ${message}`);
  if (error instanceof InputError || error instanceof ProgramError) return new CommandError(message);
  throw error;
}
